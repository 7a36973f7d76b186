package ntuple

import (
	"math/bits"

	"tilewise/logic/internal/bitboard"
)

// Stage says how crowded the game has to be: it counts the tiles of 256 and up that the sum of the tiles
// calls for. All moves from a board have the same sum, so no choice is between two stages' values.
type Stage int

const (
	// Stages counts them.
	Stages Stage = 4
	// roomyWalls is the most large tiles of the first stage.
	roomyWalls = 4

	// StretchSum is the sum of tiles over which a stage holds.
	StretchSum = 256
	// MergeSum is about how far past a round sum a game is when its merge is done.
	MergeSum = 48
)

// StretchOf numbers the parts of a game. Each begins just after a merge, when the board is at its roomiest.
func StretchOf(sum int64) int64 { return max(0, sum-MergeSum) / StretchSum }

// Stretch returns the stretch that a board is in.
func Stretch(b bitboard.Board) int { return int(StretchOf(int64(b.Sum()))) }

// StageOf returns the stage of a stretch.
func StageOf(stretch int) Stage {
	walls := bits.OnesCount(uint(stretch))
	return min(Stages-1, Stage(max(0, walls-roomyWalls)))
}

// Locate finds the weights of a board.
func (s Stage) Locate(b bitboard.Board, into *Places) { layouts[s].locate(b, into) }
