package review

import (
	"math/rand/v2"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/wideboard"
)

const (
	// Once a table's merge is made, even the model player must finish in leastFinishes of so many trials,
	// within so many moves. Otherwise the table's chance is no bound on the goal's.
	trials, leastFinishes, finishingMoves = 24, 16, 60
	// doubt is how far an estimate must lie above a computed chance to show that the large tiles had
	// better move. Less may be the estimate's own error.
	doubt = 10
)

// computeEndgame puts computed chances in place of the estimates, for the moves that keep a formation.
func (j *Judge) computeEndgame(board *grid.Board, c *Choices) {
	position, found := endgame.Find(board)
	if !found || !j.mergeMakesGoal(board, uint8(position.Target())) {
		j.endgames.Leave()
		return
	}
	table := j.endgames.Chances(&position)
	if slices.Max(c.Chances[:]) >= percentOf(table.Best())+doubt {
		return
	}
	for dir, isKnown := range table.Known {
		if isKnown {
			c.Chances[dir], c.Exact[dir] = percentOf(table.Of[dir]), true
		}
	}
}

func percentOf(c endgame.Chance) float32 { return 100 * float32(c) / float32(endgame.Sure) }

// mergeMakesGoal reports whether the held tiles add up to the goal, and lie so that they will merge.
func (j *Judge) mergeMakesGoal(board *grid.Board, target uint8) bool {
	var merged wideboard.Board
	for cell, piece := range board.All {
		switch tile := uint8(piece); {
		case tile == target:
			merged.Set(int(cell.Row), int(cell.Col), tile+1)
		case tile > target:
			merged.Set(int(cell.Row), int(cell.Col), tile)
		}
	}
	if merged.Sum() != 1<<j.estimator.goal.Tile {
		return false
	}
	merged = merged.Canonical(j.estimator.Size)
	if _, isKnown := j.finishes[merged]; !isKnown {
		j.finishes[merged] = j.countFinishes(merged) >= leastFinishes
	}
	return j.finishes[merged]
}

// countFinishes has dice of its own, so that a formation always gets the same answer.
func (j *Judge) countFinishes(merged wideboard.Board) (finishes int) {
	t := trial{j.estimator, chance.NewModel(j.estimator.Size), rand.New(rand.NewPCG(trials, finishingMoves))}
	for range trials {
		if t.play(merged, finishingMoves) == 100 {
			finishes++
		}
	}
	return finishes
}
