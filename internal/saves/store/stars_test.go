package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/levels"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// firstRelease returns a folder as that left it: three stars in level 1, and three in level 2 under groups.
func firstRelease(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/format-1-levels")))
	return dir
}

// starsIn opens a folder, lets the records correct its index, and returns the stars of the first three levels.
func starsIn(t *testing.T, dir string, rule match3.Rule) (stars []int) {
	t.Helper()
	st := store.Open(storage.System(), dir, nil)
	st.Refresh()
	for _, level := range levels.BuiltIn()[:3] {
		stars = append(stars, st.Index().StarsOf(level, rule))
	}
	require.NoError(t, st.Close())
	return stars
}

func TestTheStarsOfTheFirstReleaseAreStoredAndOutlastTheirRecords(t *testing.T) {
	dir := firstRelease(t)
	for _, rule := range []match3.Rule{match3.Lines, match3.Groups} {
		assert.Equal(t, []int{3, 3, 0}, starsIn(t, dir, rule), "they were shared by both rules")
	}
	require.NoError(t, os.RemoveAll(filepath.Join(dir, "games")))
	assert.Equal(t, []int{3, 3, 0}, starsIn(t, dir, match3.Lines))
}

func TestWithNoIndexEachRecordGivesTheStarsOfItsOwnEditionAndRule(t *testing.T) {
	dir := firstRelease(t)
	require.NoError(t, os.Remove(filepath.Join(dir, "index.json")))
	assert.Equal(t, []int{3, 0, 0}, starsIn(t, dir, match3.Lines))
	assert.Equal(t, []int{0, 3, 0}, starsIn(t, dir, match3.Groups))
}

func TestAReissuedLevelHasABestOfItsOwn(t *testing.T) {
	const firstBest = 5480
	dir, level := firstRelease(t), levels.BuiltIn()[0]
	w := openWith(t, storage.System(), dir, playtest.Level(t, level.Level, 1))
	require.EqualValues(t, firstBest, w.Snapshot().Best, "the old game is resumed, with its best")
	firstRules := w.Snapshot().Rules
	w.Begin(playtest.Level(t, level.Level, 1))
	assert.Zero(t, w.Snapshot().Best)
	for !w.Snapshot().Over {
		best, _ := match3.BestMove(w.Snapshot().State)
		require.NoError(t, w.Play(best, playtest.Pace))
	}
	won, rules, id := w.Snapshot().Score, w.Snapshot().Rules, w.ID()
	require.Equal(t, won, w.Snapshot().Best)
	w.Close()
	w.store.Refresh()
	entry := func() index.Entry { return w.store.Index().Slots[play.LevelSlot("1")] }
	assert.Equal(t, won, entry().Under(rules))
	assert.EqualValues(t, firstBest, entry().Under(firstRules), "the first edition keeps its own")

	require.NoError(t, w.store.Delete(id))
	assert.Zero(t, entry().Under(rules))
	assert.Equal(t, 3, w.store.Index().StarsOf(level, match3.Lines))
}
