package main

import (
	"cmp"
	"maps"
	"slices"

	"tilewise/logic/bank"
	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
)

// largestLasting is the largest tile of the puzzles that dates are drawn from, which must never change.
const largestLasting = 2048

// renew keeps the puzzles that still hold, and mines as many as are then lacking.
func renew(old []bank.Puzzle, wanted quotas) []bank.Puzzle {
	kept, lacking := stillHolding(old), maps.Clone(wanted)
	for _, c := range kept {
		lacking[c.topTile()]--
	}
	maps.DeleteFunc(lacking, func(_ int64, count int) bool { return count <= 0 })
	var puzzles []bank.Puzzle
	for _, c := range kept {
		puzzles = append(puzzles, c.Puzzle)
	}
	if len(lacking) > 0 {
		puzzles = append(puzzles, mine(lacking, kept)...)
	}
	slices.SortStableFunc(puzzles, func(a, b bank.Puzzle) int {
		return cmp.Compare(slices.Max(a.Tiles[:]), slices.Max(b.Tiles[:]))
	})
	return puzzles
}

func stillHolding(puzzles []bank.Puzzle) (kept []candidate) {
	holds := make([]bool, len(puzzles))
	newWorkers(newReferee).do(len(puzzles), func(r *referee, i int) {
		holds[i] = r.upholds(candidateOf(puzzles[i]))
	})
	for i, p := range puzzles {
		if holds[i] {
			kept = append(kept, candidateOf(p))
		}
	}
	return kept
}

func candidateOf(p bank.Puzzle) candidate {
	board := wideboard.Of(new(mirror.Board(p.Board().Grid())))
	return candidate{Puzzle: p, board: board, wrong: []grid.Direction{p.Fault}}
}

// upholds reports whether a puzzle would be mined today, or must be kept anyway.
func (r *referee) upholds(c candidate) bool {
	if c.topTile() <= largestLasting {
		return true
	}
	today, isPuzzle := examine(r.judge, c.board)
	return isPuzzle && today.Answer == c.Answer && r.isFair(&today)
}
