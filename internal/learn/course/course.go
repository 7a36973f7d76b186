// Package course is one player's way through Learn: the habits in their order, what has changed, and the one
// thing to do next.
package course

import (
	"cmp"
	"slices"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/verdict"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/review"
)

// Games is what a player's games say of them.
type Games struct {
	// TopTiles are those of their games of 4×4, and Kept how many times in a hundred each one without help kept
	// a habit. The oldest come first.
	TopTiles []int64
	Kept     [habit.Count][]int64
	// Costliest is the reason that has cost the recent games most, or "".
	Costliest review.Reason
	// WasHelped is true if the latest game had help.
	WasHelped bool
}

// BestTile returns 0 if there is no game.
func (g *Games) BestTile() int64 { return slices.Max(append([]int64{0}, g.TopTiles...)) }

// Goal returns the tile that the player is on the way to.
func (g *Games) Goal() int64 { return max(play.WinningTile, 2*g.BestTile()) }

// UsualTile compares the first games with the latest.
func (g *Games) UsualTile() Change { return changeIn(g.TopTiles) }

// Change is a figure as it was at first, and as it is. With only one game the two are the same.
type Change struct {
	Before, Now int64
	IsKnown     bool
}

// changeIn takes the median of a few games at each end, so that one bad game changes nothing.
func changeIn(figures []int64) Change {
	const mostGames = 5
	if len(figures) == 0 {
		return Change{}
	}
	count := min(mostGames, max(1, len(figures)/2))
	median := func(some []int64) int64 { return slices.Sorted(slices.Values(some))[(len(some)-1)/2] }
	return Change{median(figures[:count]), median(figures[len(figures)-count:]), true}
}

// Standing is how far a player is with a habit.
type Standing int

// The standings, in the order of the path.
const (
	Learned Standing = iota
	Focus
	Ahead
)

// Step is a habit on the path.
type Step struct {
	Habit    habit.Habit
	Standing Standing
	// Kept is in hundredths.
	Kept Change
}

// Lesson returns the one that teaches it.
func (s Step) Lesson() *lesson.Lesson { return lesson.Named(s.Habit.String()) }

// Path returns all habits: those that are learned, the focus, and then the rest with the most useful first.
func Path(plan verdict.Plan, games *Games) (steps []Step) {
	for _, h := range plan.Order {
		step := Step{Habit: h, Standing: Ahead, Kept: changeIn(games.Kept[h])}
		if plan.Focus.Has(h) {
			step.Standing = Focus
		} else if plan.Learned.Has(h) {
			step.Standing = Learned
		}
		steps = append(steps, step)
	}
	slices.SortStableFunc(steps, func(a, b Step) int { return cmp.Compare(a.Standing, b.Standing) })
	return steps
}

// Activity is something to do.
type Activity int

// The activities.
const (
	// Unknown is for until the games have been read.
	Unknown Activity = iota
	TakeLesson
	SolveOwn
	PlayCoached
	PlayAlone
	SolveRated
)

// Next is the one thing to do. Only TakeLesson has a Lesson.
type Next struct {
	Activity Activity
	Lesson   *lesson.Lesson
}

// beginnersTile is the largest that a player can have made, and still be sent to the first lesson.
const beginnersTile = 256

// NextFor goes round from a habit's lesson to a game with the coach, and from that to one alone, as only such a
// game shows that the habit is learned. Puzzles that are due come between.
func NextFor(log progress.Log, games *Games, due int) Next {
	isOpen := func(l *lesson.Lesson) bool { return l != nil && !l.IsFinished(log) }
	var focus *lesson.Lesson
	for h := range verdict.PlanOrFirst(log).Focus.Each {
		focus = lesson.Named(h.String())
	}
	first, remedy := lesson.All()[0], lesson.For(games.Costliest)
	switch {
	case games.BestTile() <= beginnersTile && isOpen(first) && isOpen(focus):
		return Next{TakeLesson, first}
	case due > 0:
		return Next{Activity: SolveOwn}
	case isOpen(focus):
		return Next{TakeLesson, focus}
	case focus != nil && games.WasHelped:
		return Next{Activity: PlayAlone}
	case focus != nil:
		return Next{Activity: PlayCoached}
	case isOpen(remedy):
		return Next{TakeLesson, remedy}
	}
	return Next{Activity: SolveRated}
}
