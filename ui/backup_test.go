package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/exchange"
	"tilewise/internal/levels"
	"tilewise/internal/records"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/app/shell"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
	"tilewise/ui/internal/widgets/kit"
)

// savedBy returns the one file that an item of the screen on show saves.
func (a *testApp) savedBy(item string) string {
	dir := a.TB.TempDir()
	a.transfer.Dialogs = pickingDialogs{a.window, dir}
	a.Tap(item)
	a.AwaitText("Saved tilewise-")
	paths, err := filepath.Glob(filepath.Join(dir, "*"))
	require.NoError(a.TB, err)
	require.Len(a.TB, paths, 1)
	text, err := os.ReadFile(paths[0])
	require.NoError(a.TB, err)
	return string(text)
}

func TestABackupFromTheMenuOpensOnANewDeviceAndAsksBeforeItTakesTheSettings(t *testing.T) {
	a := newFolder(t)
	a.Write("themes/dusk.yaml", `background: "#301020"`)
	a.Write(config.FileName, "theme: dusk\nplayer: Zoë")
	a.open(playtest.PlayOn(t, playtest.Dealt(t, 4, 1), grid.MaxMoves))
	a.Begin(playtest.PlayOn(t, playtest.Dealt(t, 4, 2), 9))
	board, best := a.Latest().State.String(), a.Latest().Best
	a.choose("Backup")
	saved := a.savedBy("Save a backup")
	a.quit()

	a = start(t, "# As it was\n", nil)
	a.drop(saved)
	assert.Subset(
		t,
		a.Said(),
		[]string{"NEW 2", "REFUSED 0", "Use its settings too?, That replaces 2 of yours"},
	)
	assert.Equal(t, "# As it was\n", a.SettingsFile())
	a.Tap("Use its settings too?")
	assert.Equal(t, "# As it was\ntheme: dusk\nplayer: \"Zoë\"\n", a.SettingsFile())
	assert.Equal(t, "dusk", a.settings.Now().Theme)
	a.Keys(fyne.KeyEscape)
	a.Settle()
	assert.Equal(t, board, a.Drawn())
	assert.Equal(t, best, a.Latest().Best)

	a.drop(saved[:len(saved)/2])
	assert.True(t, a.Says("in the backup could not be taken whole, because"), a.Said())
	assert.False(t, a.Says("Use its settings"))
}

func TestARecordThatIsClaimedCountsForTheBestAndTheStars(t *testing.T) {
	a := start(t, "", gametest.FirstLevel(t))
	a.PlayOut()
	level, err := exchange.Export(a.library.InPlay(), "")
	require.NoError(t, err)
	a.quit()
	game := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), grid.MaxMoves)
	record, err := exchange.Export(game, "")
	require.NoError(t, err)

	a = start(t, "", nil)
	stars := func() int { return a.store.Index().StarsOf(levels.BuiltIn()[0], "lines") }
	a.drop(string(record), string(level))
	assert.Zero(t, a.Latest().Best)
	a.Tap("I played these")
	assert.Equal(t, game.Best(), a.Latest().Best)
	assert.Positive(t, stars())
	assert.Len(t, records.Load(t.Context(), a.store).Only(records.Real), 2)
	a.reopen()
	a.store.Refresh()
	assert.Positive(t, stars())

	for _, entry := range records.Load(t.Context(), a.store) {
		a.library.Read(entry.ID, a.openReplay)
		a.AwaitText("I played this game, chosen")
		a.Keys(fyne.KeyO, fyne.KeyEscape)
	}
	assert.Zero(t, a.Latest().Best)
	assert.Zero(t, stars())
}

func TestTheSavedGameIsTheOneThatTheRecordsShow(t *testing.T) {
	a := start(t, "player: Old", playtest.Dealt(t, 4, 1))
	a.choose("Share or open a game")
	assert.True(t, a.Says("Save the game, Not before its first move"), a.Said())
	a.Keys(fyne.KeyEscape, fyne.KeyEscape)
	a.Keys(uitest.Arrows...)
	a.settings.Change(config.KeyPlayer, "New")
	a.Keys(uitest.Arrows...)
	moves := a.Moves()
	for a.Moves() > 0 {
		a.Press(input.Undo)
	}
	a.choose("Share or open a game")
	received, err := exchange.NewReader(a.settings.Now()).Parse([]byte(a.savedBy("Save the game")))
	require.NoError(t, err)
	assert.Len(t, received.Game.Record().Moves, moves)
	assert.Equal(t, "New", received.Game.Record().Player)
}

func TestALevelsBoardIsPastedUnderTheRulesThatItWasCopiedUnder(t *testing.T) {
	a := start(t, "", gametest.FirstLevel(t))
	a.Press(input.Copy)
	a.pasteText(a.fyne.Clipboard().Content())
	assert.Equal(t, play.Typed, a.Latest().Origin)
	assert.Equal(t, 2, a.Latest().Rules.Version)
}

func TestANoticesButtonActsAndClosesIt(t *testing.T) {
	a, pressed := start(t, "", nil), 0
	action := shell.Action{Icon: kit.IconSave, Label: kit.Fixed("Do it"), Do: func() { pressed++ }}
	a.window.Offer("test", kit.Fixed("An offer"), action)
	a.Tap("Do it")
	assert.Equal(t, 1, pressed)
	assert.False(t, a.ShowsNotice())
}

// damagedBackup has other settings, and is cut short after those.
func damagedBackup(tb testing.TB) string {
	data, err := os.ReadFile("../internal/saves/backup/testdata/format-1.zip")
	require.NoError(tb, err)
	beforeGames, _, _ := strings.Cut(string(data), "index.json")
	return beforeGames
}
