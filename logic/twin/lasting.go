package twin

import (
	"context"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
)

// Start is a position, and the move to begin with.
type Start struct {
	Board grid.Board
	Dir   grid.Direction
}

// lastingMoves is how long a game must go on to have lasted.
const lastingMoves = 150

// Lasting returns how many games in a hundred last after each start, out of so many that it plays. They mean
// nothing once ctx has ended.
func (t *Twin) Lasting(ctx context.Context, starts []Start, games int) []float32 {
	shares := make([]float32, len(starts))
	inParallel(len(starts), func(job int) {
		p := t.newPlayer(uint64(games))
		from := turn{board: packed(starts[job].Board), played: starts[job].Dir}.mirrored(t.Corner)
		p.Look(from.board)
		after := p.After[from.played]
		for game := 0; game < games && ctx.Err() == nil; game++ {
			last := p.moves + lastingMoves
			_, isAlive := p.playOn(
				p.spawn(after),
				from.played,
				func(bitboard.Board) bool { return p.moves >= last },
			)
			shares[job] += 100 * oneIf(isAlive) / float32(games)
		}
	})
	return shares
}
