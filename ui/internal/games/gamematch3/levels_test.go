package gamematch3

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/match3"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest/gametest"
)

func openShelf(a *gametest.Stage) {
	a.Press(input.Levels)
	a.Tap("Your levels")
}

func TestALostLevelCanBeUndoneAndEarnsNothing(t *testing.T) {
	a := start(t, "", playtest.Level(t, gametest.TwoMatches, 1))
	a.PlayOut()
	assert.Contains(t, a.Said(), "Out of moves")
	assert.Zero(t, a.Latest().Best)
	a.Tap("Undo")
	assert.Contains(t, a.Said(), "MOVES 1")
}

func TestATapOnALevelsGoalsSaysThemInWords(t *testing.T) {
	a := start(t, "", nil)
	a.Resize(fyne.NewSize(360, 740))
	a.OpenLevel("2")
	for _, p := range a.Root().Spoken() {
		if p.Label() == "18 red to collect, 18 blue to collect" {
			a.TapAt(p.Centre())
		}
	}
	assert.True(t, a.Says("18 red to collect · 18 blue to collect") && len(a.Timers) > 0, a.Said())
}

func TestTheShelfOffersOwnLevelsAndNamesFaultyOnes(t *testing.T) {
	a := start(t, "match3: {rule: groups}", nil)
	a.Write("levels/good.yaml", "name: My level\nmoves: 7\nscore: 500")
	a.Write("levels/bad.yaml", "moves: 7\ncolours: 9")
	openShelf(a)
	assert.True(t, a.Says(`bad.yaml, line 2: colours is "9", but must be 4, 5 or 6`))
	a.Tap("My level, 0 of 3 stars")
	a.Tap("Play")
	assert.Subset(t, a.Said(), []string{"My level · Groups rule", "MOVES 7", "500 points to go"})
	assert.Equal(t, match3.Groups, a.Latest().Rules.Match3.Rule)

	a.Write("levels/good.yaml", "moves: 8\nscore: 500")
	a.Reopen()
	assert.Contains(t, a.Said(), "MOVES 8", "a game that has not begun follows its file")
}

func TestALevelThatGroupsCannotDealIsPlayedUnderLines(t *testing.T) {
	a := start(t, "match3: {rule: groups}", nil)
	a.Write(
		"levels/bent.yaml",
		"moves: 7\nscore: 500\nboard: R R . . . ./R . . . . ."+strings.Repeat("/. . . . . .", 4),
	)
	a.OpenLevel("bent")
	a.AwaitText("played under “lines”")
	assert.Contains(t, a.Said(), "bent · Lines rule")
}

func TestADoubtfulLevelIsNamedAndPlayed(t *testing.T) {
	a := start(t, "", nil)
	a.Write("levels/dots.yaml", "moves: 5\nscore: 4.000")
	a.OpenLevel("dots")
	assert.Equal(t, "dots", a.Latest().Rules.Match3.Level.ID)
	assert.True(t, a.Says(`line 2: score is "4.000"`), a.Said())
}

func TestEditingALevelSetsItsBestAsideUntilTheEditIsUndone(t *testing.T) {
	const first = "moves: 30\nscore: 60\n"
	a := start(t, "", nil)
	a.Write("levels/mine.yaml", first)
	a.OpenLevel("mine")
	a.PlayOut()
	for text, stars := range map[string]string{
		first + "name: mine\ntip: Go":          "3",
		first + "stars: [60, 70, 90000000]":    "2",
		"moves: 30\nscore: 80":                 "0",
		first + "rules: 2":                     "0",
		first + "rules: 1\n# As it was before": "3",
	} {
		a.Write("levels/mine.yaml", text)
		openShelf(a)
		assert.Contains(t, a.Said(), "mine, "+stars+" of 3 stars", text)
		a.Keys(fyne.KeyEscape, fyne.KeyEscape)
	}
}

func TestThePointerMayLeaveALevelWhoseFileHasGone(t *testing.T) {
	a := start(t, "", gametest.FirstLevel(t))
	a.Write("levels/mine.yaml", "moves: 7\nscore: 500")
	openShelf(a)
	hovered := a.Control("mine").CanvasObject.(desktop.Hoverable)
	a.Keys(fyne.KeyEscape, fyne.KeyEscape)
	a.Write("levels/mine.yaml", "moves: none")
	openShelf(a)
	assert.NotPanics(t, hovered.MouseOut)
}
