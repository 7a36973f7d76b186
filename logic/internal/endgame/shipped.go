package endgame

import (
	"io"

	"tilewise/internal/base/asset"
)

const (
	// A block that breaks while it is crowded is mended about half the time.
	hardToMend = Sure / 10 * 6
	// A snake is mended more easily. So is a block after its last merge, which mostly clears the board.
	easyToMend = Sure / 10 * 9
)

// alongTheSecondRow is the way that a merge runs in the solver's own block.
var alongTheSecondRow = []uint8{5, 4}

// Recipes are those of the digests that ship. The held tiles are only walls, so these serve every stretch of a
// game that has four or more large tiles.
var Recipes = []Recipe{
	{"block-4-128.bin", youngBlock(6), alongTheSecondRow[1:], hardToMend, 2e-8},
	{"block-5-128.bin", Block.Open(6), alongTheSecondRow, hardToMend, 2e-8},
	{"block-5-256.bin", Block.Open(7), alongTheSecondRow, hardToMend, 2e-8},
	{"block-6-256.bin", Block.Whole(8), alongTheSecondRow, hardToMend, 1e-8},
	{"block-6-512.bin", Block.Whole(9), nil, easyToMend, 1e-8},
	{"block-6-1024.bin", Block.Whole(10), nil, easyToMend, 3e-8},
	{"snake-5-256.bin", Snake.Open(7), nil, easyToMend, 5e-8},
	{"snake-6-256.bin", Snake.Whole(8), nil, easyToMend, 3e-8},
	{"snake-6-512.bin", Snake.Whole(9), nil, easyToMend, 3e-8},
}

// Shipped has the digests that are built in.
var Shipped = NewLibrary(Recipes, func(name string) (io.Reader, bool) {
	return asset.Try(asset.Digests + name)
})
