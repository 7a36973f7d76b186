package wideboard

import "tilewise/logic/internal/bitboard"

// Packed closes up the bytes of a 4×4 board whose exponents fit in four bits.
func (b *Board) Packed() (small bitboard.Board) {
	for row, cells := range b[:4] {
		pairs := (cells | cells>>4) & 0x00ff00ff
		small |= bitboard.Board(uint16(pairs|pairs>>8)) << (16 * row)
	}
	return small
}

// Unpack is the reverse of Packed.
func (b *Board) Unpack(small bitboard.Board) {
	for row := range 4 {
		cells := uint64(uint16(small >> (16 * row)))
		pairs := (cells | cells<<8) & 0x00ff00ff
		b[row] = (pairs | pairs<<4) & 0x0f0f0f0f
	}
}
