package review

import (
	"math/rand/v2"

	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

const (
	// Once a table's merge is made, even the model player must finish in leastFinishes of so many trials,
	// within so many moves. Otherwise the table's chance is no bound on the goal's.
	trials, leastFinishes, finishingMoves = 24, 16, 60
	// doubt is how far an estimate must lie above a table's chance to show that the large tiles had
	// better move. Less may be the estimate's own error, which falls to leastDoubt where it is all but sure.
	doubt, leastDoubt = 10, 3
	// A move that may be worth more than its table says is played out so often, and so far.
	mendingGames, mendingMoves = 64, 20
	// likenessError is about the most by which a learned chance is off. A computed one that lies further below it
	// holds a tile still that had better move.
	likenessError = 2
	// mostForLeaving is the highest share of a table's chance for a move that leaves it, unless its own is higher.
	mostForLeaving = 0.98
	// firstFinishedGoal is the first that only champions play for.
	firstFinishedGoal = 32768
)

// judgeEndgame puts the chances of perfect play in place of the model player's, once the large tiles add up
// to a late goal. They are computed if at most eight cells are free, and learned for ten in a snake or a block.
func (j *Judge) judgeEndgame(board *grid.Board, c *Choices) {
	table, computed := j.learnedChances(board), j.computedChances(board)
	var exact [4]bool
	for dir, isKnown := range computed.Known {
		if isKnown && percentOf(computed.Of[dir]) >= percentOf(table.Of[dir])-likenessError {
			table.Of[dir], table.Known[dir], exact[dir] = computed.Of[dir], true, true
		}
	}
	j.holdToMending(board, &table, c)
	c.takeFrom(&table, exact)
	j.judgeFinish(board, c)
}

// judgeFinish credits the moves that give up a formation to clear the board, which no table sees and the model
// player seldom carries through.
func (j *Judge) judgeFinish(board *grid.Board, c *Choices) {
	if c.Goal.Tile < firstFinishedGoal {
		return
	}
	finish, isFinish := j.solver.Finish(*board)
	if !isFinish {
		return
	}
	for dir := range c.Directions {
		found := float32(100 * finish[dir])
		if !c.IsForPerfectPlay && !c.MakesGoal[dir] || found >= c.Chances[dir]+doubt {
			c.Chances[dir], c.Exact[dir] = found, false
		}
	}
	c.IsForPerfectPlay = true
}

func (j *Judge) learnedChances(board *grid.Board) endgame.Chances {
	isWorthLoading := j.isStrict || j.estimator.goal.Subject() == chance.Late
	if j.odds != twenty48.StandardOdds || !isWorthLoading {
		return endgame.Chances{}
	}
	position, shape, found := endgame.FindWide(board)
	if !found || !j.mergeMakesGoal(board, &position) {
		return endgame.Chances{}
	}
	return j.likeness.Chances(&position, shape)
}

func (j *Judge) computedChances(board *grid.Board) endgame.Chances {
	position, found := endgame.Find(board)
	if !found || !j.mergeMakesGoal(board, &position) {
		j.endgames.Leave()
		return endgame.Chances{}
	}
	return j.endgames.Chances(&position)
}

// holdToMending lowers each estimate that would overrule a table to what the solver makes of that move. The late
// network has seldom met the boards on which large tiles must slide, and can be 50 points too high there. From
// firstFinishedGoal on, it errs less than such a trial does.
func (j *Judge) holdToMending(board *grid.Board, table *endgame.Chances, c *Choices) {
	if j.estimator.goal.Subject() != chance.Late || c.Goal.Tile >= firstFinishedGoal {
		return
	}
	for dir, after := range j.estimator.After(wideboard.Of(board)) {
		if table.Known[dir] && isClearlyAbove(c.Chances[dir], percentOf(table.Of[dir])) {
			c.Chances[dir] = min(c.Chances[dir], j.mostByMending(after))
		}
	}
}

// mostByMending has dice of its own and turns the board one way, so that a position always gets the same answer.
func (j *Judge) mostByMending(after wideboard.Board) float32 {
	t := trial{j.estimator, j.mender, rand.New(rand.NewPCG(mendingGames, mendingMoves))}
	after = after.Canonical(t.Size)
	var left tally
	for range mendingGames {
		left.add(t.play(after, mendingMoves))
	}
	return float32(left.mean() + left.standardError())
}

// takeFrom sets the chances that a table knows. Those hold the large tiles still to the end, so a move keeps the
// model player's chance where even that is higher.
//
// A move that leaves the table keeps the share of the best one's chance that it has for the model player, or it
// would be blamed for all that a fallible player loses later on.
func (c *Choices) takeFrom(table *endgame.Chances, exact [4]bool) {
	var modelsBest, best float32
	for dir, isKnown := range table.Known {
		if !isKnown {
			continue
		}
		modelsBest = max(modelsBest, c.Chances[dir])
		if still := percentOf(table.Of[dir]); !isClearlyAbove(c.Chances[dir], still) {
			c.Chances[dir], c.Exact[dir], c.IsForPerfectPlay = still, exact[dir], true
		}
		best = max(best, c.Chances[dir])
	}
	for dir := range c.Directions {
		if own := c.Chances[dir]; !table.Known[dir] && modelsBest > 0 {
			c.Chances[dir] = max(own, min(mostForLeaving, own/modelsBest)*best)
		}
	}
}

func isClearlyAbove(estimate, still float32) bool {
	return estimate >= still+min(doubt, leastDoubt*max(1, 100-estimate))
}

func percentOf(c endgame.Chance) float32 { return 100 * float32(c) / float32(endgame.Sure) }

// mergeMakesGoal reports whether the held tiles add up to the goal, and lie so that they will merge.
func (j *Judge) mergeMakesGoal(board *grid.Board, position *endgame.Position) bool {
	var merged wideboard.Board
	target := uint8(position.Target())
	for cell, piece := range board.All {
		switch tile := uint8(piece); {
		case cell == position.MergeCell():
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
