package review

import (
	"cmp"
	"slices"

	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// lineTurns is how many new tiles a line is followed past.
const lineTurns = 3

// Luck says which new tile a line begins with.
type Luck uint8

const (
	// UsualLuck is a tile that is neither lucky nor unlucky, as all the later ones are.
	UsualLuck Luck = iota
	// WorstLuck shows what a move risks.
	WorstLuck
)

// Outcome is a turn, and the position that it leads to.
type Outcome struct {
	given.Turn
	Board twenty48.Board
	// next has no legal direction if the game is over, or the goal is made.
	next Choices
}

// LikelyLine plays a legal direction, and then the best moves after it. It ends early with the game, or
// once the goal is made.
func (j *Judge) LikelyLine(board twenty48.Board, dir grid.Direction, first Luck) (line []Outcome) {
	for len(line) < lineTurns {
		outcomes := j.outcomes(board, dir)
		chosen := outcomes[len(outcomes)/2]
		if first == WorstLuck && line == nil {
			chosen = outcomes[0]
		}
		line = append(line, chosen)
		if chosen.next.IsOver() {
			break
		}
		board, dir = chosen.Board, chosen.next.Best
	}
	return line
}

// outcomes tries the commoner tile on each empty cell, and the rarer one where it ends the game.
// The worst comes first.
func (j *Judge) outcomes(board twenty48.Board, dir grid.Direction) (outcomes []Outcome) {
	commoner := given.Two
	if j.odds.Fours() > j.odds.Twos() {
		commoner = given.Four
	}
	slid, _ := board.Slide(dir)
	cells := slid.Grid()
	isGoalOpen := GoalOf(cells) == GoalOf(board.Grid())
	for cell := range cells.All {
		for _, piece := range []grid.Piece{given.Two, given.Four} {
			turn := given.Turn{Dir: dir, Tile: given.Tile{At: cell, Piece: piece}}
			after, taken := turn.Put(slid)
			isWorthTrying := taken == nil && (piece == commoner || after.Over())
			if !isWorthTrying {
				continue
			}
			outcome := Outcome{Turn: turn, Board: after}
			if isGoalOpen {
				outcome.next = j.Estimate(after.Grid())
			}
			outcomes = append(outcomes, outcome)
		}
	}
	byChance := func(a, b Outcome) int { return cmp.Compare(a.next.Chance(), b.next.Chance()) }
	slices.SortStableFunc(outcomes, byChance)
	return outcomes
}
