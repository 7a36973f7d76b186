package ui

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/kit"
)

// assertLegible checks that no words are too small to read, and that only a line of details or a text of
// the player's own is cut short.
func assertLegible(t testing.TB, a *testApp, stop string) {
	t.Helper()
	where := fmt.Sprint(stop, " ", a.Root().Size(), " ", a.settings.Now().Language)
	ownLevelsRow := a.kit.Words.Fill("record.not_cleared", words.Args{"Name": "mine"})
	for _, p := range a.Root().Texts() {
		text := p.CanvasObject.(*canvas.Text)
		if !tileNumber.MatchString(text.Text) {
			assert.GreaterOrEqual(t, text.TextSize, float32(kit.LeastText), "%s: %q", where, text.Text)
		}
		if !rowOfDetails.MatchString(text.Text) && !strings.HasPrefix(text.Text, ownLevelsRow) {
			assert.NotContains(t, text.Text, "…", where)
		}
	}
}

var tileNumber, rowOfDetails = regexp.MustCompile(`^\d+k?$`), regexp.MustCompile(`20\d\d| ·.* ·`)

// assertNoneStranded checks that no sentence leaves one word for its last line.
func assertNoneStranded(t testing.TB, a *testApp, stop string) {
	t.Helper()
	for _, p := range a.Visible() {
		if _, wraps := p.CanvasObject.(*kit.Paragraph); !wraps {
			continue
		}
		if lines := p.Texts(); len(lines) > 1 {
			assert.NotRegexp(t, loneWord, lines[len(lines)-1].Text(), "%s %v", stop, a.Root().Size())
		}
	}
}

// A Chinese word has up to four characters.
var loneWord = regexp.MustCompile(`^[\p{Latin}\p{Cyrillic}]+[.?!]$|^\p{Han}{1,4}[。？！]$`)

// assertWorded checks that no message shows as its ID.
func assertWorded(t testing.TB, a *testApp) {
	t.Helper()
	for _, label := range a.Said() {
		assert.NotRegexp(t, `^[a-z0-9]+([._][a-z0-9]+)+($|:)|<no value>`, label)
	}
}

func (a *testApp) assertFitsIn(stop string, sizes []fyne.Size) {
	a.TB.Helper()
	assertWorded(a.TB, a)
	for _, size := range sizes {
		a.Resize(size)
		a.AssertFits()
		assertLegible(a.TB, a, stop)
		assertNoneStranded(a.TB, a, stop)
	}
}

var (
	allLanguages  = flag.Bool("languages", false, "take the tour in every language")
	pictureFolder = flag.String("pictures", "", "a folder for a picture of each screen in each language")
)

// savePicture shows a translator a screen in the smallest window.
func (a *testApp) savePicture(name string) {
	a.Resize(uitest.WindowSizes[0])
	var picture bytes.Buffer
	require.NoError(a.TB, png.Encode(&picture, a.Canvas.Capture()))
	require.NoError(a.TB, os.WriteFile(filepath.Join(*pictureFolder, name+".png"), picture.Bytes(), 0o666))
}

// Without its flag, it has a language of long words and one with no spaces, in the smallest window.
func TestEveryScreenFitsEveryWindowInEveryLanguage(t *testing.T) {
	for _, language := range words.Languages() {
		t.Run(language, func(t *testing.T) {
			sizes := uitest.WindowSizes
			switch {
			case *allLanguages, language == "en":
			case language == "de", language == "zh-CN":
				sizes = sizes[:1]
			default:
				t.Skip("it needs -languages")
			}
			a := start(t, "language: "+language, nil)
			stops := 0
			a.tour(func(stop string) {
				if stops++; *pictureFolder != "" {
					a.savePicture(fmt.Sprintf("%s %02d %s", language, stops, stop))
				}
				a.assertFitsIn(stop, sizes)
			})
		})
	}
}

func TestTheBoardIsSquareAndLarge(t *testing.T) {
	a := start(t, "", nil)
	for _, size := range uitest.WindowSizes {
		a.Resize(size)
		board := a.Find(a.Game().Board)
		assert.InDelta(t, board.Size().Width, board.Size().Height, 0.01, size)
		assert.GreaterOrEqual(t, board.Size().Width, 0.55*min(size.Width, size.Height), size)
		for _, p := range a.Visible() {
			_, tappable := p.CanvasObject.(fyne.Tappable)
			_, isSurface := p.CanvasObject.(*input.Surface)
			if tappable && !isSurface {
				assert.False(t, p.Overlaps(board), "%v: %q lies on the board", size, p.Label())
			}
		}
	}
}

func TestEveryScreenLivesThroughAWindowWithNoRoom(t *testing.T) {
	a := start(t, "", nil)
	a.tour(func(name string) {
		a.window.Notify("long", kit.Fixed(strings.Repeat("a long path ", 60)))
		for _, size := range []fyne.Size{{}, {Width: 1, Height: 1}, {Width: 300, Height: 280}, {}} {
			a.Root().Resize(size)
			a.Settle()
			a.Root().Refresh()
			assert.Positive(t, a.window.Top().View().Size().Height, name)
		}
		a.window.Withdraw("long")
		a.Root().Resize(fyne.NewSize(800, 800))
	})
}
