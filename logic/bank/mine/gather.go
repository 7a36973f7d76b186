package main

import (
	"maps"
	"math/rand/v2"
	"slices"

	"tilewise/logic/bank"
	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

const (
	// With only two legal moves, the answer is too easily guessed.
	leastDirections = 3
	// restMoves part two puzzles of one game, which would otherwise be the same incident.
	restMoves  = 40
	batchGames = 64
)

// isQuiet spares the judge the boards on which no move can cost much. Smaller tiles need a fuller board for that.
func isQuiet(board *wideboard.Board) bool {
	const allowance = 5 // One empty cell with a 64, and two with a 128.
	return board.Empties(side) > int(board.Top())-allowance
}

// candidate is a position with one right move.
type candidate struct {
	bank.Puzzle
	// board has its large tiles toward the top left, where scripted players keep them. The puzzle is its mirror.
	board wideboard.Board
	// wrong are the other legal moves of the puzzle, with the one that loses least first.
	wrong []grid.Direction
}

// mirror turns a scripted player's corner into a puzzle's, and back.
const mirror = grid.FlipRows

func (c *candidate) topTile() int64 { return 1 << c.board.Top() }

type prospector struct {
	*team
	judge *review.Judge
}

// gather plays games until it has enough new candidates with each largest tile.
func gather(wanted quotas, known []candidate) (candidates []candidate) {
	lacking, isKnown := quotas{}, map[wideboard.Board]bool{}
	for _, c := range known {
		isKnown[c.board] = true
	}
	for tile, count := range wanted {
		lacking[tile] = max(fewestCandidates, oversupply*count)
	}
	prospectors := newWorkers(func() *prospector {
		return &prospector{newTeam(sources), review.NewJudge(twenty48.StandardFourChance)}
	})
	for first := 0; len(lacking) > 0; first += batchGames {
		var found [batchGames][]candidate
		prospectors.do(
			batchGames,
			func(p *prospector, game int) { found[game] = p.search(first+game, lacking) },
		)
		for _, c := range slices.Concat(found[:]...) {
			if lacking[c.topTile()] > 0 && !isKnown[c.board] {
				candidates, isKnown[c.board] = append(candidates, c), true
				lacking[c.topTile()]--
			}
		}
		maps.DeleteFunc(lacking, func(_ int64, count int) bool { return count == 0 })
	}
	return candidates
}

// search plays one game, for as long as it may come to a tile that is lacking.
func (p *prospector) search(game int, lacking quotas) (found []candidate) {
	random, player := rand.New(rand.NewPCG(uint64(game), 1)), p.players[game%len(p.players)]
	largest := slices.Max(slices.Collect(maps.Keys(lacking)))
	var board wideboard.Board
	board.Spawn(side, twenty48.StandardOdds, random)
	for rest, isAlive := 0, true; isAlive && 1<<board.Top() <= largest; rest-- {
		board.Spawn(side, twenty48.StandardOdds, random)
		if rest <= 0 && lacking[1<<board.Top()] > 0 {
			if c, isPuzzle := examine(p.judge, board.Canonical(side)); isPuzzle {
				found, rest = append(found, c), restMoves
			}
		}
		_, board, isAlive = player.Move(board, random)
	}
	return found
}

// examine asks that all moves but one are mistakes, each for a reason that the coach can name. It passes over a
// board whose tiles add up to the goal, which could take an endgame's table to judge.
func examine(judge *review.Judge, board wideboard.Board) (c candidate, isPuzzle bool) {
	c.board = board
	for i := range c.Tiles {
		c.Tiles[mirror.Index(i, side)] = grid.Piece(board.At(i/side, i%side))
	}
	position := c.Board().Grid()
	if isQuiet(&board) || board.Sum() >= review.GoalOf(position).Tile {
		return c, false
	}
	choices := judge.Estimate(position)
	c.Answer = choices.Best
	for dir := range choices.Directions {
		if dir != c.Answer {
			c.wrong = append(c.wrong, dir)
		}
	}
	const leastLoss = 10
	isSound := func(dir grid.Direction) bool { return choices.ChanceLost(dir) < leastLoss }
	if len(c.wrong)+1 < leastDirections || slices.ContainsFunc(c.wrong, isSound) {
		return c, false
	}
	slices.SortStableFunc(c.wrong, func(a, b grid.Direction) int {
		return int(choices.ChanceLost(a) - choices.ChanceLost(b))
	})
	hasNoReason := func(dir grid.Direction) bool {
		why := judge.Verdict(position, dir).Why
		return why == nil || why.Reason == ""
	}
	return c, !slices.ContainsFunc(c.wrong, hasNoReason)
}
