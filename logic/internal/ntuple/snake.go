package ntuple

import "tilewise/logic/internal/bitboard"

// SnakeShare is what a board counts for, of its value, if a move toward it would begin a snake.
//
// The network learns from play with no search, to which a snake is the safer way for most of a game. But a block
// makes the last tiles far more often. A cost on every move of a snake would have the solver break up a player's
// own, so only beginning one has a cost.
const SnakeShare = 0.75

// IsSnake reports whether a game past 8192 has its four largest tiles along an edge, and none of them under 128.
func IsSnake(b bitboard.Board) bool {
	const top, left bitboard.Board = 0xffff, 0x000f_000f_000f_000f
	const lowBits, leastSum = 0x1111_1111_1111_1111, 8192
	large := (b>>3 | b>>2&(b>>1)&b) & lowBits * 0xf
	for _, edge := range [...]bitboard.Board{top, top << 48, left, left << 12} {
		if large&edge == edge && b.Sum() >= leastSum {
			along := (b & edge).Present() &^ 1
			smallest := along & -along
			if (b&^edge).Present()>>1 < smallest {
				return true
			}
		}
	}
	return false
}
