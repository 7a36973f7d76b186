package review

import (
	"tilewise/internal/pause"
	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/odds"
	"tilewise/logic/internal/search"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// Judge weighs the positions of 2048. It is for one goroutine. The first position of a kind loads a
// network or computes an endgame, which takes a moment.
type Judge struct {
	odds      odds.Odds
	estimator *estimator
	search    *search.Search[wideboard.Board]
	endgames  endgame.Reader
	// finishes says of each chain of large tiles that was met whether it will merge.
	finishes map[wideboard.Board]bool
}

// NewJudge returns a judge for games in which a new tile is a 4 with a chance from 0 to 1.
func NewJudge(fourChance float64) *Judge {
	o := odds.Of(fourChance)
	return &Judge{
		odds:     o,
		endgames: endgame.Reader{Shelf: &endgame.Shared, Odds: o},
		finishes: map[wideboard.Board]bool{},
	}
}

// GoalOf returns the next goal of a position.
func GoalOf(board grid.Board) Goal {
	goal := chance.GoalOf(new(wideboard.Of(&board)), int(board.Rows))
	return Goal{Tile: twenty48.Value(grid.Piece(goal.Tile)), Moves: int32(goal.Moves)}
}

// Weigh returns the chance of the next goal after each direction.
func (j *Judge) Weigh(board grid.Board) Choices {
	b, c := wideboard.Of(&board), Choices{Goal: GoalOf(board)}
	j.aimAt(chance.GoalOf(&b, int(board.Rows)))
	for dir, after := range j.estimator.After(b) {
		if after != b {
			c.Legal[dir] = true
			c.Risks[dir] = j.risk(after)
		}
	}
	j.estimate(b, &c)
	j.computeEndgame(&board, &c)
	c.chooseBest()
	return c
}

// aimAt begins a new search for a new goal, as the old one's cache holds the chances of another.
func (j *Judge) aimAt(goal chance.Goal) {
	const cacheBits = 12
	if j.estimator == nil || j.estimator.goal != goal {
		j.estimator = newEstimator(goal, j.odds)
		j.search = search.New(j.estimator, j.odds, search.Margins{Inner: sure / 20}, cacheBits)
	}
}

// estimate fills in the chances. It looks past a new tile or two, which evens out the network's errors
// and sees a death for what it is. But a search plays better than the model player does, so it is only
// trusted with how the moves differ. How high they lie on the whole is left to the network.
func (j *Judge) estimate(b wideboard.Board, c *Choices) {
	const mostOptimism = 3
	var seen, searched [4]float64
	var searchedSum, seenSum, count float64
	options, lowest := j.estimator.After(b), 1.0
	for dir := range c.Directions {
		seen[dir] = float64(j.search.Expect(options[dir], 0)) / sure
		lowest = min(lowest, seen[dir])
	}
	depth := depthFor(b.Empties(j.estimator.Size), lowest)
	for dir := range c.Directions {
		searched[dir] = seen[dir]
		if seen[dir] < 1 {
			searched[dir] = float64(j.search.Expect(options[dir], depth)) / sure
		}
		searchedSum, seenSum, count = searchedSum+searched[dir], seenSum+seen[dir], count+1
	}
	// It is a ratio of odds, and so leaves what is sure or hopeless as it is.
	optimism := 1.0
	if searchedSum > seenSum {
		optimism = min(mostOptimism, searchedSum/(count-searchedSum)*(count-seenSum)/seenSum)
	}
	for dir := range c.Directions {
		levelled := searched[dir] / (searched[dir] + (1-searched[dir])*optimism)
		c.Chances[dir] = float32(100 * j.temper(levelled, seen[dir], searched[dir]))
	}
}

// temper gives the network a say of its own on larger boards. The model player hardly looks ahead there,
// so the search mends much that it would not. That same search is still the most that can be hoped for.
func (j *Judge) temper(levelled, seen, searched float64) float64 {
	const networkShare = 1.0 / 3
	if j.estimator.Size == 4 {
		return levelled
	}
	return levelled + networkShare*(min(seen, searched)-levelled)
}

// depthFor spends the search on crowded boards, where one tile matters most and costs least to look past.
// It spends none where even the lowest chance is all but sure, as in most of a game on a larger board.
func depthFor(empties int, lowest float64) int {
	const crowded, roomy, allButSure = 3, 14, 0.99
	switch {
	case empties <= crowded:
		return 2
	case empties <= roomy && lowest < allButSure:
		return 1
	default:
		return 0
	}
}

// risk returns the chance that the new tile leaves no move.
func (j *Judge) risk(after wideboard.Board) float32 {
	if after.Empties(j.estimator.Size) > 1 {
		return 0
	}
	return j.chanceThat(after, func(b wideboard.Board) bool {
		return j.estimator.After(b) == [4]wideboard.Board{b, b, b, b}
	})
}

// chanceThat returns how likely it is that something holds once a board has its new tile.
func (j *Judge) chanceThat(after wideboard.Board, holds func(wideboard.Board) bool) float32 {
	return j.average(after, func(b wideboard.Board) float32 {
		if holds(b) {
			return 100
		}
		return 0
	})
}

// average weighs a figure over the new tiles.
func (j *Judge) average(after wideboard.Board, figure func(wideboard.Board) float32) float32 {
	pause.Offer()
	var sum float64
	weights := [...]int64{j.odds.Twos(), j.odds.Fours()}
	spawns := j.estimator.Spawns(after, nil)
	for i, b := range spawns {
		sum += float64(weights[i%2]) * float64(figure(b))
	}
	return float32(sum / float64(odds.Whole*len(spawns)/2))
}

// sure is the search's value for a goal that is reached.
const sure = 1 << 20

// estimator is a network as a search.Model.
type estimator struct {
	wideboard.Rules
	goal    chance.Goal
	odds    odds.Odds
	network chance.Network
	pass    chance.Pass
}

func newEstimator(goal chance.Goal, o odds.Odds) *estimator {
	return &estimator{
		Rules:   wideboard.Rules{Size: goal.Size},
		goal:    goal,
		odds:    o,
		network: chance.Shipped(goal.Subject()),
	}
}

func (e *estimator) Value(after wideboard.Board) int64 {
	if e.goal.IsReached(&after) {
		return sure
	}
	pause.Offer()
	return min(sure-1, int64(sure*e.network.Estimate(&e.pass, &after, e.goal, e.odds)))
}

func (*estimator) Lost() int64 { return 0 }
