package ntuple

import "tilewise/logic/internal/bitboard"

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
