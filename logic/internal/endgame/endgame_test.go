package endgame

import (
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

func positionOf(t *testing.T, board grid.Board) *Position {
	t.Helper()
	position, found := Find(&board)
	require.True(t, found)
	return &position
}

func newReader(odds twenty48.Odds) *Reader { return &Reader{Shelf: &Shelf{}, Odds: odds} }

func share(chance Chance) float64 { return float64(chance) / float64(Sure) }

func TestFindHoldsTheFewestTilesThatLeaveEightCellsFree(t *testing.T) {
	for text, want := range map[string]int{
		"8192,4096,2048,1024/64,128,256,512/2,0,0,0/0,0,0,0":          64,
		"16384,4096,2048,1024/64,128,256,512/32,0,0,0/0,0,0,0":        64,
		"65536,32768,16384,8192/512,1024,2048,4096/256,0,0,0/0,0,0,2": 256,
	} {
		position := positionOf(t, playtest.Board(t, text))
		assert.Equal(t, want, 1<<position.Target(), text)
	}
	for why, text := range map[string]string{
		"too much room":      "8192,4096,2048,1024/0,128,256,512/2,0,0,0/0,0,0,0",
		"a pair of walls":    "8192,4096,2048,1024/64,128,256,512/512,0,0,0/0,0,0,0",
		"the merge is there": "8192,4096,2048,1024/64,128,256,512/64,0,0,0/0,0,0,0",
		"a search sees it":   "2048,1024,512,256/16,32,64,128/2,0,0,0/0,0,0,0",
		"another size":       "8192,4096,2048,1024,0/64,128,256,512,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,2",
	} {
		_, found := Find(new(playtest.Board(t, text)))
		assert.False(t, found, why)
	}
}

// plainChance is expectimax by the game's own rules, with none of the table's packing.
type plainChance struct {
	start      grid.Board
	target     grid.Piece
	fourChance float64
	known      map[twenty48.Board]float64
}

func (p *plainChance) of(board twenty48.Board, dir grid.Direction) float64 {
	after, _ := board.Slide(dir)
	if after == board {
		return 0
	}
	if chance, known := p.known[after]; known {
		return chance
	}
	tiles := after.Grid()
	if tiles.Count(p.target+1) > p.start.Count(p.target+1) {
		return 1
	}
	for cell, tile := range p.start.All {
		if tile >= p.target && tiles.At(cell) != tile {
			return 0
		}
	}
	var chance float64
	for cell, tile := range tiles.All {
		for dealt, weight := range []float64{1 - p.fourChance, p.fourChance} {
			if tile != grid.Empty || weight == 0 {
				continue
			}
			next := tiles
			next.Set(cell, grid.Piece(dealt+1))
			chance += weight * p.best(twenty48.BoardOf(next)) / float64(tiles.Count(grid.Empty))
		}
	}
	p.known[after] = chance
	return chance
}

func (p *plainChance) best(board twenty48.Board) (chance float64) {
	for dir := grid.Up; dir <= grid.Right; dir++ {
		chance = max(chance, p.of(board, dir))
	}
	return chance
}

func TestChancesAgreeWithPlainExpectimaxInAnyFormationAndAtAnyOdds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var unsure int
	for i := range 48 {
		// Crowded free cells keep the plain search short.
		digits := []byte("cba98765")
		for range mostFree {
			digits = append(digits, "01233444"[random.IntN(8)])
		}
		for range 1 + random.IntN(4) {
			a, b := random.IntN(cells), random.IntN(cells)
			digits[a], digits[b] = digits[b], digits[a]
		}
		board, err := twenty48.ParseBoard(string(digits))
		require.NoError(t, err)
		fourChance := []float64{0.1, 0, 0.5, 1}[i%4]
		plain := plainChance{board.Grid(), 5, fourChance, map[twenty48.Board]float64{}}
		chances := newReader(twenty48.OddsOf(fourChance)).Chances(positionOf(t, board.Grid()))
		for dir, chance := range chances.Of {
			require.InDelta(t, plain.of(board, grid.Direction(dir)), share(chance), 1e-5, "%s %d", board, dir)
			if chance > 0 && chance < Sure {
				unsure++
			}
		}
	}
	assert.Greater(t, unsure, 20, "positions that are won or lost show little")
}

const (
	snake = "4096,2048,1024,512/32,64,128,256/16,8,2,0/4,8,2,2"
	block = "4096,2048,256,2/1024,512,128,8/64,32,4,8/2,16,0,2"
)

func hasTable(r *Reader, f Formation) bool { return r.Shelf.indexOf(key{f, r.Odds}) >= 0 }

func TestMirroredBoardsShareATableAndGetMirroredChances(t *testing.T) {
	board, reader := playtest.Board(t, block), newReader(twenty48.StandardOdds)
	want := reader.Chances(positionOf(t, board))
	for s := range grid.Symmetries {
		position := positionOf(t, s.Board(board))
		assert.True(t, hasTable(reader, position.Formation))
		got := reader.Chances(position)
		for dir, chance := range want.Of {
			assert.Equal(t, chance, got.Of[s.Direction(grid.Direction(dir))])
		}
	}
}

func TestAnswersDoNotDependOnWhatWasAskedBeforeOrBeside(t *testing.T) {
	boards := []string{snake, "4096,2048,1024,512/32,64,128,256/16,4,8,0/2,8,2,4", block}
	shelf := &Shelf{MostBytes: 1}
	var readers sync.WaitGroup
	for first := range boards {
		readers.Go(func() {
			reader := &Reader{Shelf: shelf, Odds: twenty48.StandardOdds}
			for i := range boards {
				position := positionOf(t, playtest.Board(t, boards[(first+i)%len(boards)]))
				assert.Equal(t, newReader(twenty48.StandardOdds).Chances(position), reader.Chances(position))
			}
		})
	}
	readers.Wait()
}

func TestAShelfKeepsTheLatestTablesThatFit(t *testing.T) {
	first, second := positionOf(t, playtest.Board(t, snake)), positionOf(t, playtest.Board(t, block))
	for mostBytes, keepsBoth := range map[int]bool{1: false, 32 << 20: true} {
		reader := &Reader{Shelf: &Shelf{MostBytes: mostBytes}, Odds: twenty48.StandardOdds}
		assert.False(t, hasTable(reader, first.Formation))
		reader.Chances(first)
		reader.Chances(second)
		reader.Leave()
		assert.Equal(t, keepsBoth, hasTable(reader, first.Formation))
		assert.True(t, hasTable(reader, second.Formation))

		otherOdds := &Reader{Shelf: reader.Shelf, Odds: twenty48.WholeOdds / 2}
		assert.False(t, hasTable(otherOdds, second.Formation))
	}
}
