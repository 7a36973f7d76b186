// Package verdict is what the coach makes of a player: the one habit to work on, a move of theirs that shows it,
// and what has improved.
package verdict

import (
	"context"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/logic/twin"
)

// A verdict learns from the latest LearnedGames, and looks for progress over MostGames.
const (
	LearnedGames = 3
	MostGames    = 6
)

// IsPossible reports whether a game of so many moves, some of them the solver's, shows its player's habits.
func IsPossible(rules play.Rules, moves, solverMoves int) bool {
	const leastMoves = 40
	return twin.Plays(rules) && moves >= leastMoves && solverMoves == 0
}

// GoesWith is IsPossible for a record.
func GoesWith(record *play.Record) bool {
	return IsPossible(record.Rules, len(record.Moves), record.SolverMoves)
}

// Games are some of one player's on 4×4, the latest first.
type Games struct {
	// Latest are learned from. There must be one.
	Latest []*play.Game
	// Earlier show what has improved.
	Earlier []*play.Game
	// AreAided is true of games that had help, which cannot show that a habit is learned.
	AreAided bool
	// AreOwn is false of games that have no bearing on the plan of whoever is at the keys.
	AreOwn bool
}

// Has reports whether a game is among the latest.
func (g Games) Has(game *play.Game) bool {
	return slices.ContainsFunc(g.Latest, func(other *play.Game) bool { return isSame(game, other) })
}

// MeanScore returns that of the latest games.
func (g Games) MeanScore() (mean float64) {
	for _, game := range g.Latest {
		mean += float64(game.State().Score()) / float64(len(g.Latest))
	}
	return mean
}

// TwinFor returns the twin that gives a game its player's own chances. An old or a helped game was played at
// another level than the latest, so its twin is of that game alone. It fails only if ctx ends.
func (g Games) TwinFor(ctx context.Context, game *play.Game) (*twin.Twin, error) {
	if !g.Has(game) {
		g.Latest = []*play.Game{game}
	}
	return twin.Learn(ctx, g.Latest)
}

// Equal reports whether they would get the same verdict as others.
func (g Games) Equal(other Games) bool {
	return slices.EqualFunc(g.Latest, other.Latest, isSame) &&
		slices.EqualFunc(g.Earlier, other.Earlier, isSame)
}

func isSame(a, b *play.Game) bool {
	return a.Record().ID == b.Record().ID && slices.Equal(a.Record().Moves, b.Record().Moves)
}

// Verdict never changes.
type Verdict struct {
	Games Games
	Twin  *twin.Twin
	// Prospects are those of all the habits, the most useful first.
	Prospects []twin.Prospect
	// Focus is nil if no habit would help, and Example if no move shows it.
	Focus   *twin.Prospect
	Example *Example
	// Praise is nil unless a habit has improved.
	Praise *Praise

	// learnedBefore stand for as long as the games have help.
	learnedBefore habit.Set
}

// Example is one of the player's own moves that broke the focus.
type Example struct {
	// Game is an index of the latest games.
	Game int
	twin.Breach
	Why review.Explanation
}

// Reach tests each habit on the player's twin. It keeps to the focus of their plan for as long as that makes
// sense. It takes about half a second, and fails only if ctx ends.
func Reach(ctx context.Context, games Games, plan Plan) (*Verdict, error) {
	player, err := twin.Learn(ctx, games.Latest)
	if err != nil {
		return nil, err
	}
	v := &Verdict{Games: games, Twin: player}
	if v.Prospects, err = player.Prospects(ctx); err != nil {
		return nil, err
	}
	if !games.AreOwn {
		plan = Plan{}
	}
	v.learnedBefore = plan.Learned
	if v.Focus = v.chooseFocus(plan.Focus); v.Focus != nil {
		v.Example = v.findExample()
	}
	if !games.AreAided {
		v.Praise = v.findPraise(plan.Focus)
	}
	return v, nil
}

func (v *Verdict) chooseFocus(current habit.Set) *twin.Prospect {
	if v.Games.AreAided && current != 0 {
		return &v.Prospects[slices.IndexFunc(v.Prospects, func(p twin.Prospect) bool { return current.Has(p.Habit) })]
	}
	if focus, helps := twin.Focus(v.Prospects, current); helps {
		return &focus
	}
	return nil
}

func (v *Verdict) findExample() *Example {
	for i, game := range v.Games.Latest {
		if breach, isFound := v.Twin.PlainestBreach(game, v.Focus.Habit); isFound {
			return &Example{i, breach, v.explain(game.At(breach.Move).Board(), breach)}
		}
	}
	return nil
}

func (v *Verdict) explain(board grid.Board, breach twin.Breach) review.Explanation {
	fourChance := v.Games.Latest[0].Record().Rules.FourChance
	return review.ExplainBreach(board, fourChance, v.Focus.Habit, breach.Played, breach.Better)
}

// Plan returns what follows from the verdict.
func (v *Verdict) Plan() Plan {
	plan := Plan{Held: v.Twin.Held, Corner: v.Twin.Corner}
	if v.Focus != nil {
		plan.Focus = habit.SetOf(v.Focus.Habit)
	}
	for i, p := range v.Prospects {
		if plan.Order[i] = p.Habit; p.IsLearned() {
			plan.Learned |= habit.SetOf(p.Habit)
		}
	}
	if v.Games.AreAided {
		plan.Learned = v.learnedBefore
	}
	return plan
}

// KeptWithHelp returns how a game kept the focus, if that game had hints or the coach.
func (v *Verdict) KeptWithHelp(game *play.Game) (kept twin.Tally) {
	if v.Focus == nil || game.Record().Hints == 0 || !v.Games.AreOwn {
		return kept
	}
	return v.Twin.KeepingIn(game)[v.Focus.Habit]
}
