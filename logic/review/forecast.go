package review

import (
	"tilewise/internal/base/pause"
	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/search"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// sure is the search's value for a goal that is reached.
const sure = 1 << 20

// forecaster estimates the chance of one goal. It is the model of its own search, whose cache holds for no other.
type forecaster struct {
	wideboard.Rules
	goal    chance.Goal
	odds    twenty48.Odds
	network chance.Network
	pass    chance.Pass
	search  *search.Search[wideboard.Board]
}

func newForecaster(goal chance.Goal, odds twenty48.Odds) *forecaster {
	const cacheBits = 12
	f := &forecaster{goal: goal, odds: odds, network: chance.Shipped(goal.Subject())}
	f.Size = goal.Size
	f.search = search.New(f, odds, search.Margins{Inner: sure / 20}, cacheBits)
	return f
}

func (f *forecaster) Value(after wideboard.Board) int64 {
	if f.goal.IsReached(&after) {
		return sure
	}
	pause.Offer()
	return min(sure-1, int64(sure*f.network.Estimate(&f.pass, &after, f.goal, f.odds)))
}

func (*forecaster) Lost() int64 { return 0 }

// chances estimates some directions. It looks past a new tile or two, which evens out the network's errors
// and sees a death for what it is. But a search plays better than the model player does, so it is only
// trusted with how the moves differ. How high they lie on the whole is left to the network.
func (f *forecaster) chances(b wideboard.Board, dirs []grid.Direction) (chances [4]float32) {
	const mostOptimism = 3
	var seen, searched [4]float64
	var searchedSum, seenSum float64
	options, lowest, count := f.After(b), 1.0, float64(len(dirs))
	for _, dir := range dirs {
		seen[dir] = float64(f.search.Expect(options[dir], 0)) / sure
		lowest = min(lowest, seen[dir])
	}
	depth := depthFor(b.Empties(f.Size), lowest)
	for _, dir := range dirs {
		searched[dir] = seen[dir]
		if seen[dir] < 1 {
			searched[dir] = float64(f.search.Expect(options[dir], depth)) / sure
		}
		searchedSum, seenSum = searchedSum+searched[dir], seenSum+seen[dir]
	}
	// It is a ratio of odds, and so leaves what is sure or hopeless as it is.
	optimism := 1.0
	if searchedSum > seenSum {
		optimism = min(mostOptimism, searchedSum/(count-searchedSum)*(count-seenSum)/seenSum)
	}
	for _, dir := range dirs {
		levelled := searched[dir] / (searched[dir] + (1-searched[dir])*optimism)
		chances[dir] = float32(100 * f.temper(levelled, seen[dir], searched[dir]))
	}
	return chances
}

// temper gives the network a say of its own on larger boards. The model player hardly looks ahead there,
// so the search mends much that it would not. That same search is still the most that can be hoped for.
func (f *forecaster) temper(levelled, seen, searched float64) float64 {
	const networkShare = 1.0 / 3
	if f.Size == 4 {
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
