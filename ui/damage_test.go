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
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/input"
)

// Whichever file is cut, and wherever, the window opens on a position that the player had or says why not.
func TestEachSavedFileCutShortInTurn(t *testing.T) {
	skipUnderRace(t)
	original := start(t, "theme: mine\nplayer: \"Zoë\"\n", playtest.Dealt(t, 4, 1))
	original.write("themes/mine.yaml", "extends: dark\naccent: \"#ff8800\"\n")
	original.write("levels/mine.yaml", "moves: 9\nscore: 500\n")
	original.key(fyne.KeyLeft, fyne.KeyDown)
	original.library.KeepReview(original.library.InPlay(), 50, &puzzle.Findings{})
	original.tutor.Note("hold", "a task", true)
	original.finishJobs()
	original.openLevel("")
	original.begin(playtest.Dealt(t, 4, 2))
	had := []string{original.drawn()}
	for range 10 {
		for _, key := range arrows {
			original.key(key)
			had = append(had, original.latest().State.String())
		}
	}
	best := original.latest().Best
	original.quit()

	files := os.DirFS(original.dir)
	names, _ := fs.Glob(files, "*.*")
	nested, _ := fs.Glob(files, "*/*")
	names = append(names, nested...)
	require.Len(t, names, 12)
	for _, name := range names {
		whole, err := fs.ReadFile(files, name)
		require.NoError(t, err)
		for _, length := range []int{0, len(whole) / 2, len(whole) - 20, len(whole) - 2} {
			cut := string(whole[:max(0, length)])
			t.Run(fmt.Sprint(path.Dir(name), path.Ext(name), length), func(t *testing.T) {
				a := newFolder(t)
				require.NoError(t, os.CopyFS(a.dir, files))
				a.write(name, cut)
				a.open(nil)
				if a.latest().State.String() != had[len(had)-1] {
					a.awaitText("damaged")
					kept, _ := filepath.Glob(filepath.Join(a.dir, "damaged", path.Base(name)+"*"))
					require.Len(t, kept, 1)
					text, _ := os.ReadFile(kept[0])
					assert.Equal(t, cut, string(text))
				}
				if a.latest().Moves > 0 {
					assert.Contains(t, had, a.latest().State.String())
				}
				assert.Equal(t, best, a.latest().Best)
				a.openTable()
				a.press(input.Learn)
				a.finishJobs()
				a.openLevel("")
				a.press(input.Levels)
				assert.True(t, a.Says("Endless"))
			})
		}
	}
}

func TestARecordOfAnotherSizeInASlotIsPlayedOn(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	small := a.savedRecord().ID
	a.tap("5×5")
	large := a.savedRecord().ID
	a.tap("4×4")
	a.quit()
	text, err := os.ReadFile(filepath.Join(a.dir, "games", string(large)+recordfile.Extension))
	require.NoError(t, err)
	a.write(filepath.Join("games", string(small)+recordfile.Extension), string(text))

	a.open(nil)
	a.key(arrows...)
	assert.Positive(t, a.moves())
}
