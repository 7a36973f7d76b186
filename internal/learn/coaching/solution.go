package coaching

import (
	"cmp"
	"slices"

	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

// lineMoves is how far an answer is played out.
const lineMoves = 3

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

// Solve takes a moment where an endgame has to be computed.
func Solve(board twenty48.Board, fourChance float64) *Solution {
	s := lineMaker{judge: review.NewJudge(fourChance), usualTile: given.Two}
	if fourChance > 0.5 {
		s.usualTile = given.Four
	}
	solution := &Solution{Choices: s.judge.Weigh(board.Grid())}
	s.goal = solution.Goal
	for dir := range solution.Directions {
		solution.Verdicts[dir] = s.judge.Verdict(board.Grid(), dir)
		solution.Lines[dir] = s.line(board, dir, !solution.IsRight(dir))
	}
	return solution
}

// IsRight reports whether a direction is one of the Answers.
func (s *Solution) IsRight(dir grid.Direction) bool { return slices.Contains(Answers(&s.Choices), dir) }

type lineMaker struct {
	judge     *review.Judge
	goal      review.Goal
	usualTile grid.Piece
}

// outcome is a move with one of its new tiles.
type outcome struct {
	turn  given.Turn
	board twenty48.Board
	// next has no legal direction if the game is over, or the goal is made.
	next review.Choices
}

func (s lineMaker) line(board twenty48.Board, dir grid.Direction, isUnlucky bool) (line []*grid.Transition) {
	for len(line) < lineMoves {
		outcomes := s.outcomes(board, dir)
		chosen := outcomes[len(outcomes)/2]
		if isUnlucky && line == nil {
			chosen = outcomes[0]
		}
		line = append(line, chosen.turn.Transition(board))
		if !chosen.next.Legal[chosen.next.Best] {
			break
		}
		board, dir = chosen.board, chosen.next.Best
	}
	return line
}

// outcomes has the usual tile on each empty cell, and the rarer one where it ends the game.
// The worst is first.
func (s lineMaker) outcomes(board twenty48.Board, dir grid.Direction) (outcomes []outcome) {
	slid, _ := board.Slide(dir)
	cells := slid.Grid()
	for cell := range cells.All {
		for _, piece := range []grid.Piece{given.Two, given.Four} {
			turn := given.Turn{Dir: dir, Tile: given.Tile{At: cell, Piece: piece}}
			after, taken := turn.Put(slid)
			if taken != nil || piece != s.usualTile && !after.Over() {
				continue
			}
			o := outcome{turn: turn, board: after}
			if review.GoalOf(after.Grid()) == s.goal {
				o.next = s.judge.Estimate(after.Grid())
			}
			outcomes = append(outcomes, o)
		}
	}
	byChance := func(a, b outcome) int { return cmp.Compare(a.next.Chance(), b.next.Chance()) }
	slices.SortStableFunc(outcomes, byChance)
	return outcomes
}
