package solver

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/internal/endgame"
	"tilewise/resources"
)

func TestWhatIsEmbeddedKeepsToItsBudget(t *testing.T) {
	paths, err := fs.Glob(resources.Learned, "*/*")
	require.NoError(t, err)
	var size int64
	for _, path := range paths {
		file, err := fs.Stat(resources.Learned, path)
		require.NoError(t, err)
		size += file.Size()
	}
	assert.Positive(t, size)
	assert.Less(t, size, int64(20_000_000))
}

func TestDigestsPlayABlockAndASnakeAtTheStandardOddsOnly(t *testing.T) {
	for _, text := range []string{
		"16384,8192,4096,2/512,8,4,2/4,2,0,0/2,0,0,0",
		"16384,8192,4096,2/512,256,4,2/4,2,8,2/2,0,0,0",
		"8192,4096,512,2/2048,1024,256,4/8,2,4,2/0,0,0,2",
		"16384,8192,1024,2/4096,2048,512,2/4,2,8,2/2,0,0,0",
		"32768,16384,8192,2/4096,2048,1024,4/8,2,4,2/0,0,0,2",
		"16384,8192,4096,1024/2,4,8,512/0,0,2,4/0,0,0,2",
		"16384,8192,4096,2048/4,8,256,1024/2,4,2,0/2,0,0,0",
		"16384,8192,4096,2048/4,8,512,1024/2,4,2,0/2,0,0,0",
	} {
		board := playtest.Board(t, text)
		chances, found := endgame.Shipped.Chances(&board)
		assert.True(t, found, text)
		for _, advice := range []Advice{New(Normal).Choose(board), New(Deep).Advise(board)} {
			assert.Equal(t, chances.Best(), chances.Of[advice.Best], text)
		}
		_, found = NewForOdds(Normal, 0.5).findWide(&board)
		assert.False(t, found, text)
	}
}

// The network sees next to no chance on these boards, or more in giving up the block, and some have a merge on offer.
func TestTheLastStretchBefore65536IsPlayedByItsTableAlone(t *testing.T) {
	for _, text := range []string{
		"32768,16384,2048,2/8192,4096,1024,4/64,64,128,2/4,4,2,0",
		"32768,16384,2048,2/8192,4096,1024,8/256,128,128,4/2,4,4,0",
		"32768,16384,2048,8/8192,4096,1024,4/512,256,16,2/2,16,0,2",
		"32768,16384,2048,2/8192,4096,1024,2/32,8,8,8/8,2,512,2",
		"32768,16384,2048,2/8192,4096,1024,2/512,256,128,32/4,8,16,16",
	} {
		board := playtest.Board(t, text)
		chances, found := New(Normal).findWide(&board)
		require.True(t, found, text)
		for _, advice := range []Advice{New(Normal).Choose(board), New(Deep).Advise(board)} {
			assert.Equal(t, chances.Best(), chances.Of[advice.Best], text)
		}
	}
}

func TestABlockThatNoDigestKnowsIsPlayedByItsLikeness(t *testing.T) {
	board := playtest.Board(t, "16384,8192,4096,4/2048,1024,512,2/2,16,128,2/2,0,4,4")
	_, isDigested := endgame.Shipped.Chances(&board)
	require.False(t, isDigested)
	chances, found := New(Normal).findWide(&board)
	require.True(t, found)
	assert.Equal(t, chances.Best(), chances.Of[New(Normal).Choose(board).Best])
}

func TestTheSearchIsCreditedWithoutChangingTheOrderOfValues(t *testing.T) {
	assert.Zero(t, withSearch(0))
	assert.EqualValues(t, safe, withSearch(safe))
	const step = safe / 1000
	for value := int64(0); value < safe+20*step; value += step {
		assert.Less(t, withSearch(value), withSearch(value+step))
	}
}
