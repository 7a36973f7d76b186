package config

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestWatchSeesEveryWayOfSaving(t *testing.T) {
	source := NewSource(filepath.Join(t.TempDir(), "app", FileName), nil)
	path, elsewhere := source.Path(), filepath.Join(t.TempDir(), "dotfile.yaml")
	write(t, path, "")
	mustLoad(t, source)
	changed := make(chan struct{}, 100)
	stop, err := source.Watch(func() { changed <- struct{}{} })
	require.NoError(t, err)
	defer stop()

	await := func(seen func(Settings) bool) {
		t.Helper()
		for {
			select {
			case <-changed:
				if settings, _ := source.Load(); seen(settings) {
					return
				}
			case <-time.After(20 * time.Second):
				require.FailNow(t, "the change was not seen")
			}
		}
	}
	awaitPlayer := func(name string) {
		t.Helper()
		await(func(s Settings) bool { return s.Player == name })
	}

	write(t, path, "player: in place")
	awaitPlayer("in place")

	write(t, path+".tmp", "player: renamed")
	require.NoError(t, os.Rename(path+".tmp", path))
	awaitPlayer("renamed")

	require.NoError(t, os.RemoveAll(filepath.Dir(path)))
	awaitPlayer("")
	write(t, path, "player: new folder")
	awaitPlayer("new folder")

	for _, card := range []Colour{"#111111", "#222222"} {
		write(t, filepath.Join(source.themes().Path, "mine.yaml"), `card: "`+string(card)+`"`)
		await(func(s Settings) bool { return s.Themes["mine"].Card == card })
	}

	write(t, elsewhere, "player: linked")
	require.NoError(t, os.Remove(path))
	if os.Symlink(elsewhere, path) == nil {
		awaitPlayer("linked")
		write(t, elsewhere, "player: through the link")
		awaitPlayer("through the link")
	}
}
