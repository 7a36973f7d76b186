package ui

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/internal/store"
	"tilewise/logic/play"
	"tilewise/ui/internal/cli"
	"tilewise/ui/internal/input"
)

// Whichever file is cut, and wherever, the window opens on a position that the player had or says why not.
func TestEachSavedFileCutShortInTurn(t *testing.T) {
	original := sitDown(t, "theme: mine\nplayer: \"Zoë\"\n", playtest.Dealt(t, 4, 1))
	original.write("themes/mine.yaml", "extends: dark\naccent: \"#ff8800\"\n")
	original.write("levels/mine.yaml", "moves: 9\nscore: 500\n")
	original.key(fyne.KeyLeft, fyne.KeyDown)
	require.NoError(t, original.store.PutReview(original.game.session.Game().Record().ID, store.Review{Accuracy: 50}))
	original.openGame(cli.Launch{Kind: play.Match3})
	original.openGame(cli.Launch{Game: playtest.Dealt(t, 4, 2)})
	had := []string{original.drawn()}
	for range 10 {
		for _, key := range arrows {
			original.key(key)
			had = append(had, original.game.latest().State.String())
		}
	}
	best := original.game.latest().Best
	original.quit()

	files := os.DirFS(original.dir)
	names, _ := fs.Glob(files, "*.*")
	nested, _ := fs.Glob(files, "*/*")
	names = append(names, nested...)
	require.Len(t, names, 9)
	for _, name := range names {
		whole, err := fs.ReadFile(files, name)
		require.NoError(t, err)
		for _, length := range []int{0, len(whole) / 2, len(whole) - 20, len(whole) - 2} {
			cut := string(whole[:max(0, length)])
			t.Run(fmt.Sprint(path.Dir(name), path.Ext(name), length), func(t *testing.T) {
				d := &desk{t: t, dir: t.TempDir()}
				require.NoError(t, os.CopyFS(d.dir, files))
				d.write(name, cut)
				d.open(nil)
				if d.game.latest().State.String() != had[len(had)-1] {
					d.await("a notice", func() bool { return d.says("damaged") })
					kept, _ := filepath.Glob(filepath.Join(d.dir, "damaged", path.Base(name)+"*"))
					require.Len(t, kept, 1)
					text, _ := os.ReadFile(kept[0])
					assert.Equal(t, cut, string(text))
				}
				if d.game.latest().Moves > 0 {
					assert.Contains(t, had, d.game.latest().State.String())
				}
				assert.Equal(t, best, d.game.latest().Best)
				d.openTable()
				d.openGame(cli.Launch{Kind: play.Match3})
				d.ask(input.Levels)
				assert.True(t, d.says("Endless"))
			})
		}
	}
}
