package ui

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/config"
	"tilewise/internal/cli/startup"
)

// heldThread runs nothing while the window opens.
type heldThread chan func()

func (h heldThread) Do(action func()) { h <- action }

func (heldThread) RunNext() bool { return false }

func TestTheFirstGameLoadsWithoutWaitingForTheWindow(t *testing.T) {
	a, held := newFolder(t), make(heldThread, 100)
	launch := startup.Launch{Config: config.NewSource(a.SettingsPath(), nil), Files: a.files, DataDir: a.Dir}
	opened := newApp(a.NewApp(), launch, held)
	t.Cleanup(func() { _ = opened.close() })
	opened.tasks.Wait()
	for range len(held) {
		deliver := <-held
		deliver()
	}
	assert.NotNil(t, opened.window.Top())
}
