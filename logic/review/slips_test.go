package review

import (
	"testing"

	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/wideboard"
)

// slip is a move that its player would not have made.
type slip struct {
	board        grid.Board
	usual, wrong grid.Direction
}

// plantSlips tries other moves in a player's games. It returns those that cost that player 20 points of
// the goal, and after which it can be sure of five more moves. The judge has no say in this.
func (s *subject) plantSlips(tb testing.TB, games int) (slips []slip) {
	tb.Helper()
	const safeMoves, leastCost = 5, 20
	triesPerGame := [...]int{4: 12, 5: 30, 6: 30}[s.size]
	for seed := range games {
		game := s.playGame(tb, firstSeed+seed)
		moves := game.Record().Moves
		for range triesPerGame {
			at := s.random.IntN(len(moves))
			if s.size > 4 {
				at = max(0, len(moves)-1-at%chance.Horizon) // Before that, nothing costs so much.
			}
			planted := slip{game.At(at).Board(), moves[at].Dir, grid.Direction(s.random.IntN(4))}
			_, isLegal := game.At(at).Next(grid.Move{Dir: planted.wrong})
			if !isLegal || planted.wrong == planted.usual ||
				!isSafe(planted.board, planted.wrong, safeMoves) {
				continue
			}
			// Each round plays new games, so that the last figure owes nothing to the luck of the first.
			if s.cost(planted, 12) >= leastCost/2 && s.cost(planted, 40) >= leastCost*3/4 &&
				s.cost(planted, 250) >= leastCost {
				slips = append(slips, planted)
			}
		}
	}
	return slips
}

func (s *subject) cost(planted slip, games int) float64 {
	goal := chance.GoalOf(new(wideboard.Of(&planted.board)), s.size)
	usually := s.rate(planted.board, planted.usual, goal, games)
	return usually - s.rate(planted.board, planted.wrong, goal, games)
}

// isSafe reports whether some way of playing on lasts so many moves, whatever tiles come.
func isSafe(board grid.Board, dir grid.Direction, moves int) bool {
	rules := &wideboard.Rules{Size: int(board.Rows)}
	var lasts func(after wideboard.Board, moves int) bool
	lasts = func(after wideboard.Board, moves int) bool {
		if moves == 0 || after.Empties(rules.Size) > moves {
			return true
		}
		for _, b := range rules.Spawns(after, nil) {
			var options [4]wideboard.Board
			rules.Push(b, &options)
			found := false
			for _, next := range options {
				found = found || next != b && lasts(next, moves-1)
			}
			if !found {
				return false
			}
		}
		return true
	}
	return lasts(afterMove(board, dir), moves)
}
