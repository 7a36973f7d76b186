package search

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

const (
	lost = -5000
	// noMargin is so wide that no move ever lags too far behind.
	noMargin = 1 << 40
)

// plainModel plays by the game's own rules, and likes large tiles near the bottom right.
type plainModel struct{ valued int }

func (*plainModel) Push(b twenty48.Board, into *[4]twenty48.Board) {
	for dir := range into {
		into[dir], _ = b.Slide(grid.Direction(dir))
	}
}

func (*plainModel) Spawns(b twenty48.Board, into []twenty48.Board) []twenty48.Board {
	cells := b.Grid()
	for cell, piece := range cells.All {
		if piece == grid.Empty {
			two, four := cells, cells
			two.Set(cell, 1)
			four.Set(cell, 2)
			into = append(into, twenty48.BoardOf(two), twenty48.BoardOf(four))
		}
	}
	return into
}

func (m *plainModel) Value(b twenty48.Board) (value int64) {
	m.valued++
	for cell, piece := range new(b.Grid()).All {
		value += twenty48.Value(piece) * int64(3*cell.Row+cell.Col)
	}
	return value
}

func (*plainModel) Lost() int64 { return lost }

func (*plainModel) Hash(b twenty48.Board) (hash uint64) {
	for _, piece := range new(b.Grid()).All {
		hash = Mix(hash + uint64(piece) + 1)
	}
	return hash
}

// expectimax has no cache and skips no move.
type expectimax struct {
	plainModel
	odds twenty48.Odds
}

func (e *expectimax) root(b twenty48.Board, depth int) (values [4]int64) {
	for dir := range values {
		values[dir] = Blocked
		if after, _ := b.Slide(grid.Direction(dir)); after != b {
			values[dir] = e.expect(after, depth)
		}
	}
	return values
}

func (e *expectimax) expect(after twenty48.Board, depth int) (sum int64) {
	if depth <= 0 {
		return e.Value(after)
	}
	spawns := e.Spawns(after, nil)
	for i, b := range spawns {
		weight := [...]int64{e.odds.Twos(), e.odds.Fours()}[i%2]
		left := depth - 1
		if isRare := weight < twenty48.WholeOdds/4; isRare {
			left--
		}
		best := Highest(e.root(b, left))
		if best == Blocked {
			best = lost
		}
		sum += weight * best
	}
	return sum / (twenty48.WholeOdds * int64(len(spawns)/2))
}

func crowded(random *rand.Rand) twenty48.Board {
	return twenty48.BoardOf(playtest.Crowded(random, 4, 8))
}

func TestItAgreesWithAPlainExpectimaxWhateverItsCacheHolds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, fourChance := range []float64{0, 0.1, 0.25, 0.9, 1} {
		plain := expectimax{odds: twenty48.OddsOf(fourChance)}
		tiny := New(&plainModel{}, plain.odds, Margins{noMargin, noMargin}, 1)
		roomy := New(&plainModel{}, plain.odds, Margins{noMargin, noMargin}, 12)
		for range 10 {
			b := crowded(random)
			for _, depth := range []int{2, 0, 3, 1} {
				want := plain.root(b, depth)
				require.Equal(t, want, tiny.Root(b, depth, AllDirections), "%s at depth %d", b, depth)
				require.Equal(t, want, roomy.Root(b, depth, AllDirections), "%s at depth %d", b, depth)
			}
		}
	}
}

func TestAMoveThatLagsGetsOneLookAndSparesWork(t *testing.T) {
	const depth, margin = 3, 200
	random, plain := rand.New(rand.NewPCG(2, 2)), expectimax{odds: twenty48.StandardOdds}
	var brief, thorough plainModel
	for range 30 {
		b, margins := crowded(random), Margins{Inner: noMargin, Root: margin}
		New(&thorough, plain.odds, margins, 12).Root(b, depth, AllDirections)
		got := New(&brief, plain.odds, margins, 12).Root(b, depth, Contenders)
		once, twice, thrice := plain.root(b, 1), plain.root(b, 2), plain.root(b, depth)
		var contenders, searchedInFull int
		for dir, value := range got {
			require.Contains(t, []int64{once[dir], twice[dir], thrice[dir]}, value, b)
			if value != Blocked && value >= Highest(got)-margin {
				contenders++
				if value == thrice[dir] {
					searchedInFull++
				}
			}
		}
		if contenders > 1 {
			require.Equal(t, contenders, searchedInFull, "close moves are searched in full: %s", b)
		}
	}
	assert.Less(t, brief.valued, thorough.valued)
}

func TestABoardWithNoMoveIsBlockedAndASureDeathIsLost(t *testing.T) {
	s := New(&plainModel{}, twenty48.StandardOdds, Margins{}, 4)
	over := twenty48.BoardOf(playtest.Board(t, "8,16,8,16/16,8,16,8/8,16,8,16/16,8,16,8"))
	assert.Equal(t, [4]int64{Blocked, Blocked, Blocked, Blocked}, s.Root(over, 2, Contenders))
	doomed := twenty48.BoardOf(playtest.Board(t, "0,16,8,16/16,8,16,8/8,16,8,16/16,8,16,8"))
	assert.Equal(t, int64(lost), s.Expect(doomed, 1))
}

func TestAChanceNodeIsTheWeightedMeanOfItsNewTiles(t *testing.T) {
	after := twenty48.BoardOf(playtest.Board(t, "1024,512,256,128/8,16,32,64/4,8,2,0/2,4,0,0"))
	valueAt := func(fourChance float64) float64 {
		return float64(New(&plainModel{}, twenty48.OddsOf(fourChance), Margins{}, 8).Expect(after, 1))
	}
	require.NotEqual(t, valueAt(0), valueAt(1))
	for _, fourChance := range []float64{0.1, 0.25, 0.9} {
		assert.InDelta(t, (1-fourChance)*valueAt(0)+fourChance*valueAt(1), valueAt(fourChance), 2)
	}
}
