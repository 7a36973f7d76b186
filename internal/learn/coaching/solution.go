package coaching

import (
	"slices"

	"tilewise/logic/grid"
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
	review.Choices
	Verdicts [4]review.Move
	// Lines play each direction out with the best moves after it. A fault gets the worst new tile first,
	// which shows what it risks. All other tiles are neither lucky nor unlucky.
	Lines [4][]*grid.Transition
}

// Solve judges each legal direction, and plays it out. It can be slow, as an endgame may have to be computed.
func Solve(board twenty48.Board, fourChance float64) *Solution {
	judge := review.NewJudge(fourChance)
	solution := &Solution{Choices: judge.Weigh(board.Grid())}
	for dir := range solution.Directions {
		solution.Verdicts[dir] = judge.Verdict(board.Grid(), dir)
		luck := review.WorstLuck
		if solution.IsRight(dir) {
			luck = review.UsualLuck
		}
		before := board
		for _, outcome := range judge.LikelyLine(board, dir, luck) {
			solution.Lines[dir] = append(solution.Lines[dir], outcome.Transition(before))
			before = outcome.Board
		}
	}
	return solution
}

// IsRight reports whether a direction is one of the Answers.
func (s *Solution) IsRight(dir grid.Direction) bool { return slices.Contains(Answers(&s.Choices), dir) }
