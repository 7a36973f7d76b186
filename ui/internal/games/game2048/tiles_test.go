package game2048

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/uitest"
)

func TestEveryNumberFitsItsTile(t *testing.T) {
	numbers := "2,64,128,1024,16384,131072/1048576,16777216,134217728,1073741824,137438953472,0" +
		strings.Repeat("/0,0,0,0,0,0", 4)
	a := start(t, "board: {size: 6}", playtest.Typed(t, numbers))
	a.Resize(fyne.NewSize(360, 640))
	require.Equal(t, numbers, a.Drawn())
	var tile uitest.Placed
	for _, part := range a.Find(a.Game().Board).Tree() {
		switch object := part.CanvasObject.(type) {
		case *canvas.Image:
			tile = part
		case *canvas.Text:
			assert.True(t, tile.Holds(part), object.Text)
			if object.Text == "16384" || object.Text == "1048" {
				assert.GreaterOrEqual(t, object.TextSize, float32(13), object.Text)
			}
		}
	}
}

func TestATileTooSmallForItsNumberHasItInThousands(t *testing.T) {
	numbers := "512,2048,16384,1048576,0,0" + strings.Repeat("/0,0,0,0,0,0", 5)
	a := start(t, "board: {size: 6}", playtest.Typed(t, numbers))
	a.Game().Board.Resize(fyne.NewSquareSize(132))
	assert.Contains(t, a.Drawn(), "512,2k,16k,1M,0,0/")
}
