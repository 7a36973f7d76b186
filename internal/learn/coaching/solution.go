package coaching

import (
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

// Answers returns the directions that count as right: all that are no fault.
func Answers(choices *review.Choices) (answers []grid.Direction) {
	for dir := range choices.Directions {
		if choices.GradeOf(dir) <= review.Good {
			answers = append(answers, dir)
		}
	}
	return answers
}

// Solution is the coach's word on each legal direction of a position.
type Solution struct {
	review.Check
	// Verdicts have the chances too. They are nil in a basic lesson, where no move costs much.
	Verdicts [4]*review.Move
	// Lines play each direction out with the best moves after it. A slip gets the worst new tile first,
	// which shows what it risks. All other tiles are neither lucky nor unlucky.
	Lines [4][]*grid.Transition
}

// Solve judges each legal direction, and plays it out. It can be slow, as an endgame may have to be computed.
func Solve(asked puzzle.Puzzle, fourChance float64) *Solution {
	board, judge := asked.Board, review.NewJudge(fourChance)
	choices := judge.Weigh(board.Grid())
	if choices.GradeOf(asked.Fault) <= review.Good { // It is from a drill, where a small loss is a fault.
		judge = review.NewStrictJudge(fourChance)
		choices = judge.Weigh(board.Grid())
	}
	solution := &Solution{Check: review.Check{Best: choices.Best}}
	for dir := range choices.Directions {
		verdict := judge.Verdict(board.Grid(), dir)
		solution.Verdicts[dir], solution.Slips[dir] = &verdict, verdict.Why
		// The line is going to end in that death, so no other reason would be believed.
		isRiskier := choices.Risks[dir] > choices.Risks[choices.Best]
		if isRiskier && verdict.Why.Reason != review.RisksDeath {
			solution.Slips[dir] = new(
				review.ExplainBreach(board.Grid(), fourChance, habit.Room, dir, choices.Best),
			)
		}
		solution.playOut(judge, board, dir)
	}
	return solution
}

// SolveBy is Solve for a basic lesson. Each line is one move, as a beginner could follow no more.
func SolveBy(board twenty48.Board, watch review.Watch) *Solution {
	judge := review.NewJudge(twenty48.StandardFourChance)
	solution := &Solution{Check: *judge.Check(board.Grid(), watch)}
	for dir := grid.Up; dir <= grid.Right; dir++ {
		if slid, _ := board.Slide(dir); slid != board {
			solution.playOut(judge, board, dir)
			solution.Lines[dir] = solution.Lines[dir][:1]
		}
	}
	return solution
}

func (s *Solution) playOut(judge *review.Judge, board twenty48.Board, dir grid.Direction) {
	if why := s.Slips[dir]; why != nil && why.Reason == review.ForcesMove {
		if turn, isFound := blockingTurn(board, dir); isFound {
			s.Lines[dir] = []*grid.Transition{turn.Transition(board)}
			return
		}
	}
	luck := review.WorstLuck
	if s.IsRight(dir) {
		luck = review.UsualLuck
	}
	for _, outcome := range judge.LikelyLine(board, dir, luck) {
		s.Lines[dir] = append(s.Lines[dir], outcome.Transition(board))
		board = outcome.Board
	}
}

// blockingTurn returns a move with a new tile after which the corner has to be given up.
func blockingTurn(board twenty48.Board, dir grid.Direction) (turn given.Turn, isFound bool) {
	for _, piece := range []grid.Piece{given.Two, given.Four} {
		for cell := range new(board.Grid()).All {
			turn = given.Turn{Dir: dir, Tile: given.Tile{At: cell, Piece: piece}}
			if after, _, fault := turn.Play(board); fault == nil && review.IsForcedOut(after.Grid()) {
				return turn, true
			}
		}
	}
	return turn, false
}

// IsRight reports whether the coach has nothing against a legal direction.
func (s *Solution) IsRight(dir grid.Direction) bool { return s.Slips[dir] == nil }
