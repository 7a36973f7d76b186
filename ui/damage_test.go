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

	"tilewise/internal/learn/puzzle"
	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

// Whichever file is cut, and wherever, the window opens on a position that the player had or says why not.
func TestEachSavedFileCutShortInTurn(t *testing.T) {
	gametest.SkipUnderRace(t)
	original := start(t, "theme: mine\nplayer: \"Zoë\"\n", playtest.Dealt(t, 4, 1))
	original.Write("themes/mine.yaml", "extends: dark\naccent: \"#ff8800\"\n")
	original.Write("levels/mine.yaml", "moves: 9\nscore: 500\n")
	original.Keys(fyne.KeyLeft, fyne.KeyDown)
	original.library.KeepReview(original.library.InPlay(), 50, &puzzle.Findings{})
	original.tutor.Note("hold", "a task", true)
	original.FinishJobs()
	original.OpenLevel("")
	original.Begin(playtest.Dealt(t, 4, 2))
	had := []string{original.Drawn()}
	for range 10 {
		for _, key := range uitest.Arrows {
			original.Keys(key)
			had = append(had, original.Latest().State.String())
		}
	}
	best := original.Latest().Best
	original.quit()

	files := os.DirFS(original.Dir)
	names, _ := fs.Glob(files, "*.*")
	nested, _ := fs.Glob(files, "*/*")
	names = append(names, nested...)
	require.Len(t, names, 13)
	for _, name := range names {
		whole, err := fs.ReadFile(files, name)
		require.NoError(t, err)
		for _, length := range []int{0, len(whole) / 2, len(whole) - 20, len(whole) - 2} {
			cut := string(whole[:max(0, length)])
			t.Run(fmt.Sprint(path.Dir(name), path.Ext(name), length), func(t *testing.T) {
				a := newFolder(t)
				require.NoError(t, os.CopyFS(a.Dir, files))
				a.Write(name, cut)
				a.open(nil)
				if a.Latest().State.String() != had[len(had)-1] {
					a.AwaitText("damaged")
					kept, _ := filepath.Glob(filepath.Join(a.Dir, "damaged", path.Base(name)+"*"))
					require.Len(t, kept, 1)
					text, _ := os.ReadFile(kept[0])
					assert.Equal(t, cut, string(text))
				}
				if a.Latest().Moves > 0 {
					assert.Contains(t, had, a.Latest().State.String())
				}
				assert.Equal(t, best, a.Latest().Best)
				a.openTable()
				a.Press(input.Learn)
				a.FinishJobs()
				a.OpenLevel("")
				a.Press(input.Levels)
				assert.True(t, a.Says("Endless"))
			})
		}
	}
}
