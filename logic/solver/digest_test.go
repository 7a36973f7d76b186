package solver

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
	"tilewise/resources"
)

func TestWhatIsEmbeddedKeepsToItsBudget(t *testing.T) {
	assert.Less(t, len(resources.Weights)+len(resources.Digests), 16_000_000)
}

func TestDigestsPlayASnakeAtTheStandardOddsOnly(t *testing.T) {
	for _, text := range []string{
		"8192,4096,2048,1024/2,4,8,32/0,0,2,4/0,0,0,2",
		"8192,4096,2048,1024/2,4,8,128/0,0,2,4/0,0,0,2",
		"16384,8192,4096,1024/2,4,8,512/0,0,2,4/0,0,0,2",
		"16384,8192,4096,2048/4,8,256,1024/2,4,2,0/2,0,0,0",
		"16384,8192,4096,2048/4,8,512,1024/2,4,2,0/2,0,0,0",
	} {
		board := playtest.Board(t, text)
		chances, found := New(Normal).findDigested(&board)
		assert.True(t, found, text)
		for _, advice := range []Advice{New(Normal).Choose(board), New(Deep).Advise(board)} {
			assert.Equal(t, chances.Best(), chances.Of[advice.Best], text)
		}
		_, found = NewForOdds(Normal, 0.5).findDigested(&board)
		assert.False(t, found, text)
	}
}

func TestTheSearchIsCreditedWithoutChangingTheOrderOfValues(t *testing.T) {
	assert.Zero(t, withSearch(0))
	assert.EqualValues(t, safe, withSearch(safe))
	const step = safe / 1000
	for value := int64(0); value < safe+20*step; value += step {
		assert.Less(t, withSearch(value), withSearch(value+step))
	}
}
