//go:build linux && !ci

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
)

func TestARecordIsSavedThroughTheDialogWhichLetsNoMoveThrough(t *testing.T) {
	h, model := newDisplay(t).newHome(), playtest.Dealt(t, 4, 1)
	a := h.open("--seed", "1")
	a.play(model, "D")
	undimmed := a.backgroundColour()
	awaitDialog := func(open bool) {
		a.await("the dialog", func() bool { return open == (a.backgroundColour() != undimmed) })
	}
	a.keys(toSaveRecord)
	awaitDialog(true)
	a.keys("Escape") // The name field has the focus.
	awaitDialog(false)
	a.keys("Return")
	awaitDialog(true)
	a.keys("Return")
	saved := filepath.Join(strings.TrimPrefix(h.env[1], "HOME="), "tilewise-2048-4.tilewise")
	h.await("the file", func() bool {
		game, err := playtest.Read(saved)
		return err == nil && assert.Equal(t, model.Record().Board, game.Record().Board)
	})

	awaitDialog(false)
	a.keys(onToOpenFile)
	awaitDialog(true)
	a.keys("Left Right Escape Escape Escape")
	a.play(model, "R")
	h.expect(model)
}
