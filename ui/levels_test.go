package ui

import (
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest/gametest"
	"tilewise/ui/internal/widgets/gamecards"
)

func TestStarsUnderGroupsAreKeptApart(t *testing.T) {
	a := start(t, "match3: {rule: groups}", nil)
	a.OpenLevel("1")
	a.Keys(fyne.KeyEscape)
	assert.Contains(t, a.Said(), "Level 1 · Groups rule · First swaps")
	a.PlayOut()
	require.True(t, a.Latest().Won)
	a.Press(input.Levels)
	assert.NotContains(t, a.Said(), "Level 1 · First swaps, 0 of 3 stars")
	a.Press(input.Records)
	a.AwaitText("groups rule")

	a.Write(config.FileName, "match3: {rule: lines}")
	a.reopen()
	a.Press(input.Levels)
	assert.Contains(t, a.Said(), "Level 1 · First swaps, 0 of 3 stars")
	a.Keys(fyne.KeyDown, fyne.KeyReturn, fyne.KeyReturn)
	assert.Contains(t, a.Said(), "Level 1 · First swaps")
	assert.Zero(t, a.Latest().Best)
}

func TestTheDailyGameOfMatch3IsTodaysLevel(t *testing.T) {
	a := start(t, "match3: {rule: groups}", nil)
	a.Press(input.OtherGame)
	a.openMenu()
	a.Tap("Daily level")
	require.Equal(t, levels.DailySetup(levels.Daily(time.Now()).Level).Rules, a.Latest().Rules)
	dealt := a.Latest().State.String()
	a.Keys(fyne.KeyT, fyne.KeyReturn)
	played := a.Latest().State.String()

	a.OpenLevel("1")
	a.Press(input.Levels)
	a.Tap("Daily level")
	a.Tap("Continue")
	assert.Equal(t, played, a.Latest().State.String())
	a.reopen()
	assert.Equal(t, played, a.Latest().State.String())
	a.Tap("Retry")
	assert.Equal(t, dealt, a.Latest().State.String(), "only this deal is proven")
	assert.Equal(t, play.Branch, a.Latest().Origin)
	a.PlayOut()
	assert.True(t, a.Latest().Won)
	a.Press(input.Levels)
	a.Tap("Daily level")
	assert.True(t, a.Says("of 3 stars") && !a.Says("0 of 3 stars"), a.Said())
}

func TestTheRecordsOpenOnAllLevelsAndGoRoundThem(t *testing.T) {
	a := start(t, "", nil)
	for _, id := range []string{"10", "9"} {
		a.OpenLevel(id)
		a.Keys(fyne.KeyT, fyne.KeyReturn)
	}
	a.Press(input.Records)
	a.AwaitText("Level 9 not cleared")
	assert.True(t, a.Says("All levels") && a.Says("Level 10 not cleared"))
	a.Tap("The level after")
	assert.True(t, a.Says("Level 9 not cleared") && !a.Says("Level 10 not cleared"))
	a.Tap("The level after")
	assert.True(t, a.Says("Level 10 not cleared") && !a.Says("Level 9 not cleared"))
	a.Keys(fyne.KeyPlus)
	assert.True(t, a.Says("All levels") && a.Says("Level 10 not cleared") && a.Says("Level 9 not cleared"))
}

func TestAReplayShowsTheLevelItsGoalsItsMovesAndTheSwap(t *testing.T) {
	a := start(t, "", playtest.Level(t, gametest.ThreeWaves, 1))
	a.Drag(gametest.FirstWave)
	a.openReplay(a.library.InPlay())
	a.FinishJobs()
	assert.Subset(t, a.Said(), []string{"waves", "MOVES 0", "0 red to collect"})
	a.Keys(fyne.KeyHome)
	assert.Subset(t, a.Said(), []string{"waves", "MOVES 8", "SCORE 0", "3 red to collect"})
	assert.Len(t, a.Rings(), 1)
}

func TestACodesDealOrATypedBoardIsStillThereAtTheNextStart(t *testing.T) {
	for text, title := range map[string]string{
		"M15-2-N1": "Level 15 · First edition · The wall",
		"G2-2-98":  "Level 2 · Groups rule · First edition · Collector",
		"F,G,B,Y,P,O/R,B,G,P,O,P/R,Y,B,G,P,O/G,R,O,P,O,P/U,O,P,O,P,O/O,P,O,P,O,P": "Endless",
	} {
		a := start(t, "", nil)
		a.pasteText(text)
		a.FinishJobs()
		dealt := a.Latest().State.String()
		a.reopen()
		assert.Equal(t, dealt, a.Latest().State.String(), text)
		assert.Contains(t, a.Said(), title)
	}
}

// The folder is as the first release left it: level 1 won, level 2 won under groups, and level 15 in play.
func TestTheStarsAndGamesOfTheFirstReleaseStay(t *testing.T) {
	a := newFolder(t)
	require.NoError(t, os.CopyFS(a.Dir, os.DirFS("../internal/saves/store/testdata/format-1-levels")))
	a.open(nil)
	require.Equal(t, 1, a.Latest().Rules.Version)
	assert.Equal(t, play.LevelSlot("15"), a.Latest().Rules.Slot())
	assert.Equal(t, 3, a.Moves())
	a.Tap("Retry")
	assert.Equal(t, 2, a.Latest().Rules.Version)
	a.Press(input.Undo)
	assert.Equal(t, 3, a.Moves())

	a.store.Refresh()
	a.reopen()
	a.Press(input.Levels, input.PageUp)
	assert.Subset(t, a.Said(), []string{
		"Level 1 · First swaps, 3 of 3 stars",
		"Level 2 · Collector, 3 of 3 stars",
		"Level 3 · Stripes, 0 of 3 stars",
	})
}

func TestProgressAndTheLevelInPlaySurviveARestart(t *testing.T) {
	first := levels.BuiltIn()[0]
	a := start(t, "", gametest.FirstLevel(t))
	a.PlayOut()
	stars := gamecards.StarsLabel(a.kit.Words, first.Stars.For(a.Latest().Score), 3)
	require.Subset(t, a.Said(), []string{"Level cleared!", stars})
	a.Keys(fyne.KeyReturn)
	a.Settle()
	require.Subset(t, a.Said(), []string{"Level 2 · Collector", levels.BuiltIn()[1].TipIn(a.kit.Words)})
	best, _ := match3.BestMove(a.Latest().State)
	a.Drag(best)
	left := a.Latest().State.String()

	a.reopen()
	a.Tap("2048")
	a.Tap("Match-3")
	assert.Equal(t, left, a.Latest().State.String())
	a.Press(input.Levels)
	assert.Subset(
		t,
		a.Said(),
		[]string{"Level 1 · First swaps, " + stars, "Level 2 · Collector, 0 of 3 stars"},
	)
	a.Keys(fyne.KeyDown, fyne.KeyReturn, fyne.KeyReturn)
	assert.Contains(t, a.Said(), "Level 1 · First swaps")
	assert.Zero(t, a.Moves())
}

func TestTheCardsOfAReplayKeepPaceWithItsCascade(t *testing.T) {
	a := start(t, "", playtest.Level(t, gametest.ThreeWaves, 1))
	a.Drag(gametest.FirstWave)
	a.openReplay(a.library.InPlay())
	a.FinishJobs()
	a.Keys(fyne.KeyHome, fyne.KeyRight)
	var said []string
	for range 60 {
		said = append(said, a.Said()...)
		a.AdvanceClock(40 * time.Millisecond)
	}
	assert.Subset(
		t,
		said,
		[]string{"SCORE 0", "SCORE 60", "SCORE 180", "SCORE 360", "MOVES 7", "3 red to collect"},
	)
}
