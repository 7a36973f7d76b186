package practice

import (
	"slices"
	"strconv"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/puzzle"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/widgets/gamecards"
)

// round is the steps of a lesson, or some puzzles.
type round struct {
	title func() string
	// caption stands under the title while a step has nothing else to say there.
	caption func() string
	// reminder, which may be nil, keeps a lesson's idea in view.
	reminder func() string
	// end sums the round up after its last step.
	end func()

	steps []step
	at    int
	// results has a dot for each task.
	results    puzzle.Results
	fourChance float64
}

// noDot is for a step that is no task.
const noDot = -1

func (r *round) step() step     { return r.steps[r.at] }
func (r *round) isOnLast() bool { return r.at == len(r.steps)-1 }

// askAgain puts a question after the others, but before a finale.
func (r *round) askAgain(q *question) {
	end := len(r.steps)
	if _, hasFinale := r.steps[end-1].(*finale); hasFinale {
		end--
	}
	r.steps = slices.Insert(r.steps, end, step(q))
}

func outOf(count, total int) words.Args {
	return words.Args{"Count": strconv.Itoa(count), "Total": strconv.Itoa(total)}
}

func (r *round) score() words.Args { return outOf(r.results.Count(puzzle.Solved), len(r.results)) }

func (r *round) isPerfect() bool { return r.results.Count(puzzle.Solved) == len(r.results) }

// wentWell reports whether more than half was solved.
func (r *round) wentWell() bool { return 2*r.results.Count(puzzle.Solved) > len(r.results) }

// position says which task is on the board.
func (s *Screen) position() string {
	r := s.round
	return s.needs.Kit.Words.Fill("practice.position", outOf(r.step().dot()+1, len(r.results)))
}

func (s *Screen) choice(message string, do func()) gamecards.Choice {
	return gamecards.Choice{Label: s.needs.Kit.Words.Label(message), Do: do}
}

func (s *Screen) leave() gamecards.Choice { return s.choice("practice.stop", s.needs.Navigator.Back) }

// sumUp shows the last card of a round.
func (s *Screen) sumUp(message gamecards.Message) {
	s.stage.timers.Stop()
	s.stage.badges.Clear()
	s.overlay.Open(message, 0)
	s.update()
}

func (s *Screen) celebrate() {
	s.needs.Kit.Celebrate(s.stage.board)
	s.needs.Kit.Sound.Play(sound.Cue{Effect: sound.Win})
}

func (s *Screen) sound(isRight bool) {
	effect := sound.Wrong
	if isRight {
		effect = sound.Right
	}
	s.needs.Kit.Sound.Play(sound.Cue{Effect: effect})
}
