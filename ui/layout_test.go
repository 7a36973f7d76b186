package ui

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/kit"
)

// assertLegible checks that no words are too small to read, and that only a line of details or a text of
// the player's own is cut short.
func assertLegible(t *testing.T, a *testApp, stop string) {
	t.Helper()
	where := fmt.Sprint(stop, " ", a.Root().Size(), " ", a.settings.Now().Language)
	for _, p := range a.Root().Texts() {
		text := p.CanvasObject.(*canvas.Text)
		if !tileNumber.MatchString(text.Text) {
			assert.GreaterOrEqual(t, text.TextSize, float32(kit.LeastText), "%s: %q", where, text.Text)
		}
		if !rowOfDetails.MatchString(text.Text) {
			assert.NotContains(t, text.Text, "…", where)
		}
	}
}

var tileNumber, rowOfDetails = regexp.MustCompile(`^\d+k?$`), regexp.MustCompile(`20\d\d| ·.* ·|^(Level|关卡) `)

// assertNoneStranded checks that no sentence leaves one word for its last line.
func assertNoneStranded(t *testing.T, a *testApp, stop string) {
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
var loneWord = regexp.MustCompile(`^[A-Za-z]+[.?!]$|^\p{Han}{1,4}[。？！]$`)

// assertWorded checks that no message shows as its ID.
func assertWorded(t *testing.T, a *testApp) {
	t.Helper()
	for _, label := range a.Said() {
		assert.NotRegexp(t, `^[a-z0-9]+([._][a-z0-9]+)+($|:)|<no value>`, label)
	}
}

// loadChinese gives the app the fonts of the web build. A test has none of the system's, and would measure
// the narrow sign that stands for a missing one.
func (a *testApp) loadChinese() {
	load := func(weight string) fyne.Resource {
		font, err := fyne.LoadResourceFromPath("../resources/fonts/chinese-" + weight + ".otf")
		require.NoError(a.TB, err)
		return font
	}
	a.kit.Fonts = kit.Fonts{Regular: load("regular"), Bold: load("bold")}
	fyne.CurrentApp().Settings().SetTheme(a.kit.FyneTheme())
	require.InDelta(a.TB, 40, kit.BoldWidth("复盘", 20), 0.5)
}

func TestEveryScreenFitsEveryWindowInEveryLanguage(t *testing.T) {
	for _, language := range []string{"en", "zh-CN"} {
		t.Run(language, func(t *testing.T) {
			a := start(t, "language: "+language, nil)
			if language == "zh-CN" {
				a.loadChinese()
			}
			a.tour(func(stop string) {
				assertWorded(t, a)
				for _, size := range uitest.WindowSizes {
					a.Resize(size)
					a.AssertFits()
					assertLegible(t, a, stop)
					assertNoneStranded(t, a, stop)
				}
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

// A text with no font of its own has Fyne load all the system's, which takes 40 MB.
func TestEachTextOfAGameNamesItsFont(t *testing.T) {
	a := start(t, "", nil)
	for range allGames {
		a.Keys(fyne.KeyT)
		a.FinishJobs()
		for _, p := range a.Visible() {
			if text, isText := p.CanvasObject.(*canvas.Text); isText {
				assert.NotNil(t, text.FontSource, text.Text)
			}
		}
		a.Press(input.OtherGame)
	}
}
