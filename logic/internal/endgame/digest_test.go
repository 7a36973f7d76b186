package endgame

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// smallSnake has few enough positions to be distilled in a test.
const smallSnake = "4096,2048,1024,512/32,64,128,256/0,0,0,0/0,0,0,0"

func smallRecipe() *Recipe {
	board, _ := twenty48.ParseBoard(smallSnake)
	return &Recipe{Board: board.Grid(), Starts: 2000, Worth: 1e-6}
}

var smallDigest = sync.OnceValues(func() (*Digest, Yield) { return Distil(smallRecipe()) })

func TestElevenFreeCellsAgreeWithPlainExpectimax(t *testing.T) {
	recipe := &Recipe{Board: playtest.Board(t, "512,256,128,64/0,0,0,8/0,0,0,0/0,0,0,0")}
	// These two differ in little but the cell that a slot has no room for.
	for _, text := range []string{
		"512,256,128,64/4,2,4,8/2,4,2,4/4,2,0,2",
		"512,256,128,64/4,2,4,8/2,4,2,4/4,2,0,4",
	} {
		board := playtest.Board(t, text)
		c := takeCensus(&board)
		position, found := c.in(recipe.formation())
		require.True(t, found)
		require.Equal(t, widest, position.freeCells())
		plain := plainChance{board, 3, 0.1, map[twenty48.Board]float64{}}
		chances := newTable(position.Formation, twenty48.StandardOdds).chances(&position)
		for dir, chance := range chances.Of {
			assert.InDelta(t, plain.of(twenty48.BoardOf(board), grid.Direction(dir)), share(chance), 1e-5)
		}
	}
}

func TestADigestHasItsTablesChancesAndLosesAsLittleAsItSays(t *testing.T) {
	digest, yield := smallDigest()
	assert.Less(t, yield.Kept, yield.Positions/5)
	assert.Less(t, yield.Lost, 0.002)

	const games = 2000
	whole, random := smallRecipe().table(), rand.New(rand.NewPCG(2, 2))
	var lost float64
	for _, free := range whole.starts(games) {
		for {
			p := &Position{free: free, turned: [4]grid.Direction{0, 1, 2, 3}}
			exact, kept := whole.chances(p), digest.chances(p)
			for dir, known := range kept.Known {
				if want := exact.Of[dir] / step * step; known && kept.Of[dir] != want {
					t.Fatalf("the digest has %d for %x, and its table %d", kept.Of[dir], free, want)
				}
			}
			if kept.Best() == 0 {
				kept = exact
			}
			dir := slices.Index(kept.Of[:], kept.Best())
			lost += share(exact.Best() - exact.Of[dir])
			after := whole.outcomes(free)[dir]
			if exact.Of[dir] == 0 || after >= merged {
				break
			}
			dealt := whole.someEmpty(after.free(), random)
			if random.IntN(10) == 0 {
				dealt *= 2
			}
			free = after.free() | dealt
		}
	}
	assert.InDelta(t, yield.Lost, lost/games, 0.001)
}

func TestAMergeIsWorthLessIfItShiftsAHeldTileOrLeavesTrouble(t *testing.T) {
	recipe := &Recipe{Board: playtest.Board(t, "4096,2048,1024,512/0,32,64,128/256,8192,0,0/0,0,0,0")}
	c := takeCensus(new(playtest.Board(t, "4096,2048,1024,512/32,32,64,128/256,8192,2,4/2,4,8,16")))
	position, found := c.in(recipe.formation())
	require.True(t, found)

	for _, last := range []bool{true, false} {
		recipe.Last = last
		of := recipe.table().chances(&position).Of
		assert.Equal(t, untidyWorth, of[grid.Left])
		assert.GreaterOrEqual(t, of[grid.Right], untidyWorth)
		assert.Equal(t, last, of[grid.Right] == Sure)
	}
}

func TestDigestsAreReadAsTheyWereWrittenAndServeEveryMirrorImage(t *testing.T) {
	digest, _ := smallDigest()
	var file bytes.Buffer
	require.NoError(t, digest.Write(&file))
	require.NoError(t, digest.Write(&file))
	read, err := ReadDigests(bytes.NewReader(file.Bytes()))
	require.NoError(t, err)
	require.Len(t, read, 2)
	assert.True(t, slices.Equal(digest.entries, read[1].entries))
	_, err = ReadDigests(bytes.NewReader(file.Bytes()[:file.Len()-100]))
	require.Error(t, err)

	board := playtest.Board(t, "16384,8192,1024,512/32,64,128,256/4,2,0,0/2,0,0,2")
	want, found := read.Chances(&board)
	require.True(t, found)
	for s := range grid.Symmetries {
		got, _ := read.Chances(new(s.Board(board)))
		for dir, chance := range want.Of {
			assert.Equal(t, chance, got.Of[s.Direction(grid.Direction(dir))])
		}
	}
	for why, text := range map[string]string{
		"another formation":       block,
		"the merge leads nowhere": "16384,8192,1024,512/32,128,64,256/4,2,0,0/2,0,0,2",
		"two walls can merge":     "16384,8192,512,512/32,64,128,256/4,2,0,0/2,0,0,2",
	} {
		_, found = read.Chances(new(playtest.Board(t, text)))
		assert.False(t, found, why)
	}
}
