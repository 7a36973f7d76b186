package picture

import (
	"bytes"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/theme"
)

func TestAPictureSaysWhenItIsTheDailyAndWhatHelped(t *testing.T) {
	english := words.New("en")
	assert.Empty(t, remarks(english, playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 5).Record()))

	game := playtest.PlayOn(t, records.Daily(time.Now(), "名字"), 5)
	assert.Equal(t, "daily", remarks(english, game.Record()))
	game.CountHint()
	game.Undo()
	_, err := game.PlayForSolver(playtest.Legal(game.State())[0])
	require.NoError(t, err)
	assert.Equal(t, "daily · 1 move by Auto · 1 hint · 1 undo", remarks(english, game.Record()))
}

func TestHelpChangesThePicture(t *testing.T) {
	style := Style{
		Gap:  func(int) int { return 0 },
		Face: func(grid.Piece, *theme.Look, int) Face { return Face{Image: &image.RGBA{}} },
	}
	look := &theme.Look{}
	look.Accent.A = 0xff
	game := playtest.Dealt(t, 4, 1)
	plain, err := PNG(game, style, look, words.New("en"))
	require.NoError(t, err)
	game.CountHint()
	helped, err := PNG(game, style, look, words.New("en"))
	require.NoError(t, err)
	assert.False(t, bytes.Equal(plain, helped))
}
