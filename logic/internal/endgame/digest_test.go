package endgame

import (
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
)

// smallRecipe is a snake of eight tiles down to a 32, which has few enough positions to be distilled in a test.
var smallRecipe = Recipe{"small", Formation{held: 0x00ff, target: 5, targetCell: 4}, nil, easyToMend, 1e-6}

const fewStarts = 2000

var smallDigest = sync.OnceValues(func() (*Digest, Yield) { return Distil(&smallRecipe, fewStarts) })

func TestADigestHasItsTablesChancesAndLosesAsLittleAsItSays(t *testing.T) {
	digest, yield := smallDigest()
	assert.Less(t, yield.Kept, yield.Positions/50)
	assert.Less(t, yield.Lost, 0.002)

	whole, random := smallRecipe.table(), rand.New(rand.NewPCG(2, 2))
	var givenAway float64
	for _, free := range whole.starts(fewStarts) {
		for {
			p := &Position{free: free, turned: [4]grid.Direction{0, 1, 2, 3}}
			exact, kept := whole.chances(p), digest.chances(p)
			for dir, known := range kept.Known {
				if known {
					require.InDelta(t, share(exact.Of[dir]), share(kept.Of[dir]), step/float64(lost))
				}
			}
			if kept.Best() == 0 {
				kept = exact
			}
			dir := slices.Index(kept.Of[:], kept.Best())
			givenAway += share(exact.Best() - exact.Of[dir])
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
	assert.InDelta(t, yield.Lost, givenAway/fewStarts, 0.001)
}

func smallFile(t *testing.T) []byte {
	t.Helper()
	digest, _ := smallDigest()
	var file bytes.Buffer
	require.NoError(t, digest.Write(&file))
	return file.Bytes()
}

func TestADigestIsReadAsItWasWritten(t *testing.T) {
	digest, _ := smallDigest()
	file := smallFile(t)
	read, err := readDigest(smallRecipe.Formation, bytes.NewReader(file))
	require.NoError(t, err)
	assert.True(t, slices.Equal(digest.entries, read.entries))
	_, err = readDigest(smallRecipe.Formation, bytes.NewReader(file[:len(file)-100]))
	require.Error(t, err)
}

func TestALibraryServesEveryMirrorImageAndOpensOnlyWhatABoardNeeds(t *testing.T) {
	var opened []string
	library := NewLibrary([]Recipe{smallRecipe}, func(name string) (io.Reader, bool) {
		opened = append(opened, name)
		return bytes.NewReader(smallFile(t)), len(opened) > 1
	})
	for why, text := range map[string]string{
		"an opening":              "64,32,8,2/4,2,0,0/2,0,0,0/0,0,0,0",
		"another formation":       "16384,8192,1024,2/512,256,128,4/64,32,0,0/2,0,0,2",
		"the merge leads nowhere": "16384,8192,1024,512/32,128,64,256/4,2,0,0/2,0,0,2",
		"two walls can merge":     "16384,8192,512,512/32,64,128,256/4,2,0,0/2,0,0,2",
	} {
		_, found := library.Chances(new(playtest.Board(t, text)))
		assert.False(t, found, why)
	}
	assert.Empty(t, opened)

	board := playtest.Board(t, "16384,8192,1024,512/32,64,128,2048/4,2,0,0/2,0,0,2")
	_, found := library.Chances(&board)
	require.False(t, found, "the file cannot be had at first")
	want, found := library.Chances(&board)
	require.True(t, found)
	for s := range grid.Symmetries {
		got, _ := library.Chances(new(s.Board(board)))
		for dir, chance := range want.Of {
			assert.Equal(t, chance, got.Of[s.Direction(grid.Direction(dir))])
		}
	}
	assert.Equal(t, []string{smallRecipe.Name, smallRecipe.Name}, opened)
}

func TestEveryDigestThatShipsIsRead(t *testing.T) {
	for i, r := range Recipes {
		assert.Greater(t, len(Shipped.read(&Shipped.volumes[i]).entries), 100_000, r.Name)
	}
}
