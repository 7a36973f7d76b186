package ntuple

import "tilewise/logic/internal/bitboard"

// The stages' weights hold a corner at almost any risk, which suits only tiles too large to bring back. So an
// opening has weights of its own, for the shapes that go by stage.

const (
	// openingStretches reach well past the merge of 2048.
	openingStretches = 10
	// OpeningPlaces is how many of the places, from the first, count in an opening.
	OpeningPlaces = stagedShapes * symmetries
)

var openingLayout = layOut(OpeningStart)

// IsOpening reports whether a board is early enough for the opening's weights.
func IsOpening(b bitboard.Board) bool { return Stretch(b) < openingStretches }

// LocateOpening finds the opening's weights of a board.
func LocateOpening(b bitboard.Board, into *Places) { openingLayout.locate(b, into) }

// OpeningValue is Value for an opening. Its weights are risks, so a board that is new to them looks safe.
func (n *Network) OpeningValue(b bitboard.Board) int64 {
	var places Places
	n.opening.Do(func() { n.read(opening) })
	LocateOpening(b, &places)
	return Safe + n.weights.sum(places[:OpeningPlaces])
}
