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
	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/input"
)

func TestTheKeyboardAloneChangesEverySetting(t *testing.T) {
	a := start(t, config.FirstFile(), nil)
	const rows = 15
	a.key(fyne.KeyF2)
	for range rows {
		a.key(fyne.KeyDown)
		if name := a.Canvas.Focused(); name != nil {
			test.Type(name, "Zoë #1")
		} else {
			a.key(fyne.KeyRight)
		}
	}
	a.key(fyne.KeyEscape)
	assert.True(t, a.showsGame())

	want := strings.NewReplacer(
		"theme: auto",
		"theme: classic",
		"language: auto",
		"language: en",
		`player: ""`,
		`player: "Zoë #1"`,
		"scale: auto",
		"scale: 1",
		"size: 4",
		"size: 5",
		"goal: 2048",
		"goal: 4096",
		"four_chance: 0.1",
		"four_chance: 0.15",
		"enabled: true",
		"enabled: false",
		"slide: 100ms",
		"slide: 120ms",
		"pop: 120ms",
		"pop: 150ms",
		"pop_scale: 1.15",
		"pop_scale: 1.2",
		"volume: 0.5",
		"volume: 0.6",
		"swipe_distance: 20",
		"swipe_distance: 30",
		"key_repeat: false",
		"key_repeat: true",
		"rule: lines",
		"rule: groups",
	).Replace(config.FirstFile())
	assert.Equal(t, want, a.settingsFile())
}

func TestSavingAFileRestylesTheOpenWindow(t *testing.T) {
	a := start(t, "", nil)
	background := func() string {
		r, g, b, _ := fynetheme.Color(fynetheme.ColorNameBackground).RGBA()
		return string([]byte{byte(r), byte(g), byte(b)})
	}
	a.write("themes/mine.yaml", `background: "#010203"`)
	a.write(config.FileName, "theme: mine\nlanguage: zh-CN\nboard: {size: 6}")
	a.Await("the theme", func() bool { return background() == "\x01\x02\x03" })
	a.settle()
	assert.Contains(t, a.Said(), "撤销")
	assert.Len(t, strings.Split(a.drawn(), "/"), 6)

	a.write("themes/mine.yaml", `background: "#040506"`)
	a.Await("the edited theme", func() bool { return background() == "\x04\x05\x06" })
}

func TestABrokenFileGivesANoticeAndIsLeftAlone(t *testing.T) {
	a := start(t, "board: {size: 5}", nil)
	const broken = "board:\n\tsize: 6\n"
	a.write(config.FileName, broken)
	a.awaitText("line 2: the line is indented with a tab")
	assert.Equal(t, 5, a.settings.Now().Board.Size)

	a.tap("4×4")
	assert.Equal(t, 4, a.settings.Now().Board.Size)
	a.awaitText("lasts only until you quit")
	assert.Equal(t, broken, a.settingsFile())
}

func TestOddsAndGoalApplyFromTheNextGame(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "4,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))
	a.settings.Change(config.KeyGoal, "8")
	a.settings.Change(config.KeyFourChance, "1")
	a.key(fyne.KeyLeft)
	assert.False(t, a.game().Overlay.IsOpen())

	a.press(input.NewGame)
	a.settle()
	require.Equal(t, 2, strings.Count(a.drawn(), "4"))
	for i := 0; !a.game().Overlay.IsOpen(); i++ {
		a.key(arrows[i%len(arrows)])
	}
	a.settle()
	assert.Subset(t, a.Said(), []string{"You made 8!", "BEST 0"})
}

func TestValuesFromTheEnvironmentAreNeverWritten(t *testing.T) {
	t.Setenv("TILEWISE_THEME", "neon")
	a := start(t, "# mine\n", nil)
	a.tap("6×6")
	assert.Equal(t, "neon", a.settings.Now().Theme)
	assert.Equal(t, "# mine\nboard:\n  size: 6\n", a.settingsFile())
}
