package ui

import (
	"os"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
)

func TestATipNeverCoversItsPlantedMove(t *testing.T) {
	skipUnderRace(t)
	a := start(t, "", nil)
	for _, level := range levels.BuiltIn() {
		if level.Pointer == nil {
			continue
		}
		a.openLevel(level.ID)
		for _, size := range windowSizes {
			a.resize(size)
			assertFits(t, a)
			for _, cell := range []grid.Cell{level.Pointer.From, level.Pointer.To()} {
				a.openLevel(level.ID)
				require.Contains(t, a.Said(), level.NameIn(a.kit.Words))
				a.settle()
				a.touch(cell)
				assert.NotEmpty(t, a.rings()[1:], "level %s at %v: a tap picks the candy", level.ID, size)
			}
		}
	}
}

func TestEnterPutsATipAwayAndThenPlaysItsMove(t *testing.T) {
	a := start(t, "", nil)
	a.openLevel("3")
	a.key(fyne.KeyReturn)
	assert.NotContains(t, a.Said(), "Play")
	assert.Zero(t, a.moves())
	a.key(fyne.KeyReturn)
	assert.Equal(t, grid.Moves{*levels.BuiltIn()[2].Pointer}, a.savedRecord().Moves)
	assert.Zero(t, a.savedRecord().Hints)

	a.openLevel("4")
	a.key(fyne.KeyEscape, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	assert.Zero(t, a.moves(), "Enter is for the cursor of a player who steers it")
}

func TestAHintHasArrowsUnlessTheHandShowsTheWay(t *testing.T) {
	a := start(t, "", nil)
	a.openLevel("3")
	hasArrows := func() bool {
		a.settle()
		on := a.game().Board
		return slices.ContainsFunc(a.Find(on).Tree(), func(part uitest.Placed) bool {
			_, isPicture := part.CanvasObject.(*canvas.Image)
			return isPicture && part.Size().Width < 0.6*on.CellSide()
		})
	}
	assert.False(t, hasArrows())
	a.key(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyT)
	assert.True(t, hasArrows())
}

func TestEnterPlaysAHintAndSpaceStillPicks(t *testing.T) {
	a := start(t, "", playtest.Level(t, twoMatches, 1))
	best, _ := match3.BestMove(a.latest().State)
	a.key(fyne.KeyT, fyne.KeySpace)
	assert.Zero(t, a.moves())
	a.key(fyne.KeyReturn)
	assert.Equal(t, grid.Moves{best}, a.savedRecord().Moves)
}

func TestStarsUnderGroupsAreKeptApart(t *testing.T) {
	a := start(t, "match3: {rule: groups}", nil)
	a.openLevel("1")
	a.key(fyne.KeyEscape)
	assert.Contains(t, a.Said(), "Level 1 · Groups rule · First swaps")
	a.playOut()
	require.True(t, a.latest().Won)
	a.press(input.Levels)
	assert.NotContains(t, a.Said(), "Level 1 · First swaps, 0 of 3 stars")
	a.press(input.Records)
	a.awaitText("groups rule")

	a.write(config.FileName, "match3: {rule: lines}")
	a.reopen()
	a.press(input.Levels)
	assert.Contains(t, a.Said(), "Level 1 · First swaps, 0 of 3 stars")
	a.key(fyne.KeyReturn)
	assert.Zero(t, a.latest().Best)
}

func TestEditingALevelSetsItsBestAsideUntilTheEditIsUndone(t *testing.T) {
	const first = "moves: 30\nscore: 60\n"
	a := start(t, "", nil)
	a.write("levels/mine.yaml", first)
	a.openLevel("mine")
	a.playOut()
	for text, stars := range map[string]string{
		first + "name: mine\ntip: Go":          "3",
		first + "stars: [60, 70, 90000000]":    "2",
		"moves: 30\nscore: 80":                 "0",
		first + "rules: 2":                     "0",
		first + "rules: 1\n# As it was before": "3",
	} {
		a.write("levels/mine.yaml", text)
		a.press(input.Levels)
		assert.Contains(t, a.Said(), "mine, "+stars+" of 3 stars", text)
		a.key(fyne.KeyEscape)
	}
}

func TestTheDailyGameOfMatch3IsTodaysLevel(t *testing.T) {
	a := start(t, "match3: {rule: groups}", nil)
	a.press(input.OtherGame)
	a.openMenu()
	a.tap("Daily level")
	require.Equal(t, levels.DailySetup(levels.Daily(time.Now()).Level).Rules, a.latest().Rules)
	dealt := a.latest().State.String()
	a.key(fyne.KeyT, fyne.KeyReturn)
	played := a.latest().State.String()

	a.openLevel("1")
	a.press(input.Levels)
	a.tap("Daily level")
	assert.Equal(t, played, a.latest().State.String())
	a.reopen()
	assert.Equal(t, played, a.latest().State.String())
	a.tap("Retry")
	assert.Equal(t, dealt, a.latest().State.String(), "only this deal is proven")
	assert.Equal(t, play.Branch, a.latest().Origin)
	a.playOut()
	assert.True(t, a.latest().Won)
	a.press(input.Levels)
	assert.NotContains(t, a.Said(), "Daily level, 0 of 3 stars")
}

func TestTheRecordsOpenOnAllLevelsAndGoRoundThem(t *testing.T) {
	a := start(t, "", nil)
	for _, id := range []string{"10", "9"} {
		a.openLevel(id)
		a.key(fyne.KeyT, fyne.KeyReturn)
	}
	a.press(input.Records)
	a.awaitText("Level 9 not cleared")
	assert.True(t, a.Says("All levels") && a.Says("Level 10 not cleared"))
	a.tap("The level after")
	assert.True(t, a.Says("Level 9 not cleared") && !a.Says("Level 10 not cleared"))
	a.tap("The level after")
	assert.True(t, a.Says("Level 10 not cleared") && !a.Says("Level 9 not cleared"))
	a.key(fyne.KeyPlus)
	assert.True(t, a.Says("All levels") && a.Says("Level 10 not cleared") && a.Says("Level 9 not cleared"))
}

func TestAReplayShowsTheLevelItsGoalsItsMovesAndTheSwap(t *testing.T) {
	a := start(t, "", playtest.Level(t, threeWaves, 1))
	a.drag(firstWave)
	a.openReplay(a.library.InPlay())
	a.finishJobs()
	assert.Subset(t, a.Said(), []string{"waves", "MOVES 0", "0 red to collect"})
	a.key(fyne.KeyHome)
	assert.Subset(t, a.Said(), []string{"waves", "MOVES 8", "SCORE 0", "3 red to collect"})
	assert.Len(t, a.rings(), 1)
}

func TestACodesDealOrATypedBoardIsStillThereAtTheNextStart(t *testing.T) {
	for text, title := range map[string]string{
		"M15-2-N1": "Level 15 · First edition · The wall",
		"G2-2-98":  "Level 2 · Groups rule · First edition · Collector",
		"F,G,B,Y,P,O/R,B,G,P,O,P/R,Y,B,G,P,O/G,R,O,P,O,P/U,O,P,O,P,O/O,P,O,P,O,P": "Endless",
	} {
		a := start(t, "", nil)
		a.pasteText(text)
		a.finishJobs()
		dealt := a.latest().State.String()
		a.reopen()
		assert.Equal(t, dealt, a.latest().State.String(), text)
		assert.Contains(t, a.Said(), title)
	}
}

// The folder is as the first release left it: level 1 won, level 2 won under groups, and level 15 in play.
func TestTheStarsAndGamesOfTheFirstReleaseStay(t *testing.T) {
	a := newFolder(t)
	require.NoError(t, os.CopyFS(a.dir, os.DirFS("../internal/saves/session/testdata/format-1-levels")))
	a.open(nil)
	require.Equal(t, 1, a.latest().Rules.Version)
	assert.Equal(t, play.LevelSlot("15"), a.latest().Rules.Slot())
	assert.Equal(t, 3, a.moves())
	a.tap("Retry")
	assert.Equal(t, 2, a.latest().Rules.Version)
	a.press(input.Undo)
	assert.Equal(t, 3, a.moves())

	a.store.Refresh()
	a.reopen()
	a.press(input.Levels)
	assert.Subset(t, a.Said(), []string{
		"Level 1 · First swaps, 3 of 3 stars",
		"Level 2 · Collector, 3 of 3 stars",
		"Level 3 · Stripes, 0 of 3 stars",
	})
}
