package twin

import (
	"math"
	"math/bits"
	"sync"

	"tilewise/internal/base/pause"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/hunch"
	"tilewise/logic/internal/scripted"
)

// The features are what a player may like or dislike in a move. Boards are turned so that the player's corner
// is the top left.
const (
	merges = iota
	largestMerge
	pairsLinedUp
	largestLinedUp
	noRoom
	littleRoom
	risk
	roughness
	rowsUphill
	columnsUphill
	disorder
	inOwnCorner
	inAnyCorner
	// judgement is the hunch. It stands for all that a player sees and the rest do not.
	judgement
	// care is the hunch again on a crowded board, where many players think harder.
	care
	// foresight is the room that is sure after the next tile and move.
	foresight

	featureCount
)

// features are scaled so that two moves differ by about 1 in each.
type features [featureCount]float32

func (f *features) dot(weights *features) (sum float32) {
	for i, weight := range weights {
		sum += weight * f[i]
	}
	return sum
}

// slope is how a line rises and falls.
type slope struct{ roughness, uphill, disorder float32 }

var slopes = sync.OnceValue(func() *[1 << 16]slope {
	const roughnessScale, uphillScale, linesInPause = 4, 30, 1024
	all := new([1 << 16]slope)
	forward, backward := scripted.Line{
		Tiles: make([]float64, side),
	}, scripted.Line{
		Tiles: make([]float64, side),
	}
	for line := range all {
		if line%linesInPause == 0 {
			pause.Offer()
		}
		for i := range side {
			tile := float64(bitboard.Board(line).At(i))
			forward.Tiles[i], backward.Tiles[side-1-i] = tile, tile
		}
		uphill, downhill := forward.Uphill(2)/uphillScale, backward.Uphill(2)/uphillScale
		all[line] = slope{
			roughness: float32(forward.Roughness() / roughnessScale),
			uphill:    float32(uphill),
			disorder:  float32(min(uphill, downhill)),
		}
	}
	return all
})

// sight is an eye that also sees the features. It is for one goroutine.
type sight struct {
	*habit.Eye[bitboard.Board]
	slopes *[1 << 16]slope
	hunch  *hunch.Network
}

func (t *Twin) newSight() sight {
	eye := habit.NewQuickEye()
	eye.Odds = t.odds
	return sight{eye, slopes(), hunch.Shipped()}
}

func (s sight) see(dir grid.Direction, into *features) {
	// Beyond mostJudgement every board is safe, and the hunch has learned little about them.
	const tileScale, riskScale, mostJudgement, crowded = 2, 4, 12, 2
	after := s.After[dir]
	made, linedUp := s.Merged(dir), s.Pairs(after)
	into[merges], into[largestMerge] = float32(made.Count), float32(made.Top)/tileScale
	into[pairsLinedUp], into[largestLinedUp] = float32(linedUp.Count), float32(linedUp.Top)/tileScale
	into[noRoom], into[littleRoom] = oneIf(linedUp.Room() <= 1), oneIf(linedUp.Room() <= 2)
	into[risk] = 0
	if linedUp.Room() <= 1 {
		into[risk] = riskScale * float32(s.Risk(after).FourChance())
	}

	rows, columns := s.slopeOfRows(after), s.slopeOfRows(after.Transpose())
	into[roughness], into[disorder] = rows.roughness+columns.roughness, rows.disorder+columns.disorder
	into[rowsUphill], into[columnsUphill] = rows.uphill, columns.uphill

	top := topOf(after)
	into[inOwnCorner] = oneIf(after.At(0) == top)
	into[inAnyCorner] = oneIf(topInCorners(after) == top)
	into[judgement] = min(mostJudgement, s.hunch.Value(after))
	into[care] = into[judgement] * oneIf(made.Free <= crowded)
	into[foresight] = float32(s.SureRoom(after))
}

func (s sight) slopeOfRows(b bitboard.Board) (sum slope) {
	for range side {
		line := &s.slopes[uint16(b)]
		sum.roughness += line.roughness
		sum.uphill += line.uphill
		sum.disorder += line.disorder
		b >>= 16
	}
	return sum
}

func topOf(b bitboard.Board) uint8 { return uint8(bits.Len16(b.Present()) - 1) }

func topInCorners(b bitboard.Board) uint8 { return max(b.At(0), b.At(3), b.At(12), b.At(15)) }

func oneIf(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}

// taste is how a player chooses among the moves that their habits leave: a conditional logit.
type taste struct {
	weights features
	// keys is the liking for each direction, and rhythm for each one after each other.
	keys   [4]float32
	rhythm [4][4]float32
}

func (t *taste) liking(last, dir grid.Direction, seen *features) float32 {
	return t.keys[dir] + t.rhythm[last][dir] + seen.dot(&t.weights)
}

// shares turns the likings for some moves into how often each is chosen.
func shares(likings *[4]float32, among habit.Moves) (of [4]float32) {
	highest := float32(-math.MaxFloat32)
	for dir := range among.Each {
		highest = max(highest, likings[dir])
	}
	var sum float32
	for dir := range among.Each {
		of[dir] = float32(math.Exp(float64(likings[dir] - highest)))
		sum += of[dir]
	}
	for dir := range among.Each {
		of[dir] /= sum
	}
	return of
}
