package practice

import (
	"tilewise/internal/learn/puzzle"
	"tilewise/ui/internal/widgets/gamecards"
)

// roundLength is the most puzzles from games that are asked without a break.
const roundLength = 10

// OpenPuzzles asks some puzzles from games, of which there must be one.
func (s *Screen) OpenPuzzles(set puzzle.Set) { s.open(s.puzzleRound(set)) }

// puzzleRound may mirror a puzzle that returns, so that remembering its direction does not solve it.
func (s *Screen) puzzleRound(set puzzle.Set) *round {
	count := min(roundLength, len(set.Puzzles))
	rest := set
	rest.Puzzles, rest.Returning = set.Puzzles[count:], set.Returning-count
	r := &round{
		title:      s.needs.Kit.Words.Label("practice.title"),
		caption:    s.position,
		end:        func() { s.endPuzzles(rest) },
		results:    make(puzzle.Results, count),
		fourChance: set.FourChance,
	}
	for i, asked := range set.Puzzles[:count] {
		q := &question{screen: s, shown: asked, index: i, ask: "practice.how_game"}
		if i < set.Returning && s.random.IntN(2) == 0 {
			q.shown = asked.Mirrored()
		}
		q.onFirstTry = func(isFound bool) {
			r.results[i] = puzzle.ResultOf(isFound)
			if set.IsOwn {
				s.needs.Tutor.Note("", asked.String(), isFound)
			}
		}
		r.steps = append(r.steps, q)
	}
	return r
}

func (s *Screen) endPuzzles(rest puzzle.Set) {
	text, r := s.needs.Kit.Words, s.round
	detail := "practice.result"
	if rest.IsOwn && !r.isPerfect() {
		detail = "practice.result_returning"
	}
	message := gamecards.Message{
		Title:     text.Label("practice.done"),
		Detail:    text.Filled(detail, r.score()),
		IsGood:    r.wentWell(),
		Primary:   s.leave(),
		Secondary: s.choice("practice.look", s.lookBack),
	}
	if len(rest.Puzzles) > 0 {
		message.Secondary = message.Primary
		message.Primary = s.choice("practice.more", func() { s.start(s.puzzleRound(rest)) })
	}
	s.sumUp(message)
}

func (s *Screen) lookBack() {
	s.overlay.Dismiss()
	s.update()
}
