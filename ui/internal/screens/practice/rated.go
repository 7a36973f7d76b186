package practice

import (
	"fmt"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/learn/rated"
	"tilewise/internal/learn/verdict"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
)

// OpenRated asks built-in puzzles that suit the player, who has made a tile and may have a home.
func (s *Screen) OpenRated(tile int64, home *puzzle.Home) {
	today := bound.Now(s.needs.Date).Noon()
	s.needs.Tasks.Await(func() func() {
		log := s.needs.Tutor.Progress()
		plan := verdict.PlanOrFirst(log)
		l := &ladder{screen: s, player: rated.PlayerOf(log), home: home.OrFirst()}
		l.wish = rated.Wish{Focus: plan.Focus, Tile: tile}
		for _, daily := range rated.OfDate(today) {
			l.wish.Spared = append(l.wish.Spared, daily.Puzzle)
		}
		return func() { s.open(l.newRound()) }
	})
}

// ladder is rated puzzles, each of which is picked once the last has been answered.
type ladder struct {
	screen *Screen
	player *rated.Player
	wish   rated.Wish
	home   puzzle.Home
	// posedAt is the rating before the puzzle on the board.
	posedAt int
}

func (l *ladder) newRound() *round {
	s, before := l.screen, l.player.Rating()
	r := &round{
		title:      s.needs.Kit.Words.Label("practice.title"),
		results:    make(puzzle.Results, rated.DayLength),
		fourChance: lesson.FourChance,
	}
	r.caption = func() string { return l.rating(l.posedAt) }
	r.end = func() { l.end(r, before) }
	for i := range r.results {
		q := &question{screen: s, index: i, ask: "practice.how"}
		q.pose = func() { l.pose(q, r) }
		r.steps = append(r.steps, q)
	}
	return r
}

func (l *ladder) pose(q *question, r *round) {
	s := l.screen
	l.posedAt = l.player.Rating()
	picked := l.player.Pick(l.wish, s.random)
	home := l.home ^ puzzle.Home(s.random.IntN(2))*puzzle.InColumn
	q.shown = picked.Turned(home.Symmetry())
	q.onFirstTry = func(isFound bool) {
		r.results[q.index] = puzzle.ResultOf(isFound)
		l.player.Answer(picked, isFound)
		s.needs.Tutor.Note(rated.Lesson, picked.Task, isFound)
	}
}

// rating also says how far it has moved.
func (l *ladder) rating(before int) string {
	text, now := l.screen.needs.Kit.Words, l.player.Rating()
	args := words.Args{"Value": text.Number(int64(now)), "Count": fmt.Sprintf("%+d", now-before)}
	if now == before {
		return text.Fill("practice.rating", args)
	}
	return text.Fill("practice.rating_moved", args)
}

func (l *ladder) end(r *round, before int) {
	s := l.screen
	s.sumUp(gamecards.Message{
		Title:     s.needs.Kit.Words.Filled("practice.score", r.score()),
		Detail:    func() string { return l.rating(before) },
		IsGood:    r.wentWell(),
		Primary:   s.choice("practice.more", func() { s.start(l.newRound()) }),
		Secondary: s.leave(),
	})
	if r.isPerfect() {
		s.celebrate()
	}
}
