package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	fynetheme "fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"tilewise/config"
)

func TestTheKeyboardAloneChangesEverySetting(t *testing.T) {
	a := start(t, config.FirstFile(), nil)
	const rows = 19
	a.Keys(fyne.KeyF2)
	for range rows {
		a.Keys(fyne.KeyDown)
		if name := a.Canvas.Focused(); name != nil {
			test.Type(name, "Zoë #1")
		} else {
			a.Keys(fyne.KeyRight)
		}
		if isInAList := a.window.Depth() > 1; isInAList {
			a.Keys(fyne.KeyTab, fyne.KeyTab, fyne.KeyReturn)
		}
	}
	a.Keys(fyne.KeyEscape)
	assert.True(t, a.ShowsGame())

	want := strings.NewReplacer(
		"theme: auto",
		"theme: classic",
		"language: auto",
		"language: en",
		`player: ""`,
		`player: "Zoë #1"`,
		"clock: false",
		"clock: true",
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
		"arrows: false",
		"arrows: true",
		"live: false",
		"live: true",
		"rule: lines",
		"rule: groups",
		"nudge: false",
		"nudge: true",
	).Replace(config.FirstFile())
	assert.Equal(t, want, a.SettingsFile())
}

func TestSavingAFileRestylesTheOpenWindow(t *testing.T) {
	a := start(t, "", nil)
	background := func() string {
		r, g, b, _ := fynetheme.Color(fynetheme.ColorNameBackground).RGBA()
		return string([]byte{byte(r), byte(g), byte(b)})
	}
	a.Write("themes/mine.yaml", `background: "#010203"`)
	a.Write(config.FileName, "theme: mine\nlanguage: zh-CN\nboard: {size: 6}")
	a.Await("the theme", func() bool { return background() == "\x01\x02\x03" })
	a.FinishTurn()
	a.Settle()
	assert.Contains(t, a.Said(), "撤销")
	assert.Len(t, strings.Split(a.Drawn(), "/"), 6)

	a.Write("themes/mine.yaml", `background: "#040506"`)
	a.Await("the edited theme", func() bool { return background() == "\x04\x05\x06" })
}
