package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	fynetheme "fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/playtest"
	"tilewise/resources"
	"tilewise/ui/internal/input"
)

func TestTheKeyboardAloneChangesEverySetting(t *testing.T) {
	d := sitDown(t, string(resources.Config), nil)
	d.key(fyne.KeyF2, fyne.KeyDown)
	first := d.frame.Canvas().Focused()
	for {
		if entry, isName := d.frame.Canvas().Focused().(*nameEntry); isName {
			test.Type(entry, "Zoë #1")
		} else {
			d.key(fyne.KeyRight)
		}
		if d.key(fyne.KeyDown); d.frame.Canvas().Focused() == first {
			break
		}
	}
	d.key(fyne.KeyEscape)
	assert.Nil(t, d.sheet)

	want := strings.NewReplacer(
		"theme: auto", "theme: classic", "language: auto", "language: en", `player: ""`, `player: "Zoë #1"`,
		"size: 4", "size: 5", "goal: 2048", "goal: 4096", "four_chance: 0.1", "four_chance: 0.15",
		"enabled: true", "enabled: false", "slide: 100ms", "slide: 120ms", "pop: 120ms", "pop: 150ms", "pop_scale: 1.15", "pop_scale: 1.2",
		"swipe_distance: 20", "swipe_distance: 30", "key_repeat: false", "key_repeat: true", "rule: lines", "rule: groups",
	).Replace(string(resources.Config))
	assert.Equal(t, want, d.settingsFile())
}

func TestSavingAFileRestylesTheOpenWindow(t *testing.T) {
	d := sitDown(t, "", nil)
	background := func() string {
		r, g, b, _ := fynetheme.Color(fynetheme.ColorNameBackground).RGBA()
		return string([]byte{byte(r), byte(g), byte(b)})
	}
	d.write("themes/mine.yaml", `background: "#010203"`)
	d.write(config.FileName, "theme: mine\nlanguage: zh-CN\nboard: {size: 6}")
	d.await("the theme", func() bool { return background() == "\x01\x02\x03" })
	d.settle()
	assert.Contains(t, d.said(), "撤销")
	assert.Len(t, strings.Split(d.drawn(), "/"), 6)

	d.write("themes/mine.yaml", `background: "#040506"`)
	d.await("the edited theme", func() bool { return background() == "\x04\x05\x06" })
}

func TestABrokenFileGivesANoticeAndIsLeftAlone(t *testing.T) {
	d := sitDown(t, "board: {size: 5}", nil)
	const broken = "board:\n\tsize: 6\n"
	d.write(config.FileName, broken)
	d.await("the notice", func() bool { return d.says("line 2: the line is indented with a tab") })
	assert.Equal(t, 5, d.settings.Board.Size)

	d.tap("4×4")
	assert.Equal(t, 4, d.settings.Board.Size)
	assert.True(t, d.says("lasts only until you quit"))
	assert.Equal(t, broken, d.settingsFile())
}

func TestOddsAndGoalApplyFromTheNextGame(t *testing.T) {
	d := sitDown(t, "", playtest.Typed(t, "4,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))
	d.change(config.KeyGoal, "8")
	d.change(config.KeyFourChance, "1")
	d.key(fyne.KeyLeft)
	assert.False(t, d.game.overlay.Visible())

	d.ask(input.NewGame)
	d.settle()
	require.Equal(t, 2, strings.Count(d.drawn(), "4"))
	for i := 0; !d.game.overlay.Visible(); i++ {
		d.key(arrows[i%len(arrows)])
	}
	d.settle()
	assert.Subset(t, d.said(), []string{"You made 8!", "BEST 0"})
}

func TestValuesFromTheEnvironmentAreNeverWritten(t *testing.T) {
	t.Setenv("TILEWISE_THEME", "neon")
	d := sitDown(t, "# mine\n", nil)
	d.tap("6×6")
	assert.Equal(t, "neon", d.settings.Theme)
	assert.Equal(t, "# mine\nboard:\n  size: 6\n", d.settingsFile())
}
