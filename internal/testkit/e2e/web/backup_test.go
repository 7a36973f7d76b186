//go:build linux && !ci

package web

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/records"
	"tilewise/internal/saves/backup"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
)

// The places of the items for backups, counted in presses of Tab.
const backupItem, saveBackupItem, openBackupItem = 8, 1, 2

func (t *tab) pickBackupItem(item int) {
	t.tb.Helper()
	t.press(slices.Concat([]string{"m"}, pick(backupItem), pick(item))...)
}

// desktopWith returns what a new desktop has after a backup.
func desktopWith(t *testing.T, path string) (records.Table, config.Settings) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	opened, err := backup.Open(data)
	require.NoError(t, err)
	st, source := store.Open(&storage.Memory{}, "data", nil), config.NewSource(filepath.Join(t.TempDir(), "c.yaml"), nil)
	defer func() { require.NoError(t, st.Close()) }()
	result, err := opened.MergeInto(t.Context(), backup.Home{Games: st.NewBatch(), Config: source, Adopts: true})
	require.NoError(t, err)
	require.Equal(t, 1, result.Answers)
	require.Equal(t, 1, result.Levels)
	settings, _ := source.Load()
	return records.Load(t.Context(), st), settings
}

func TestABackupGoesFromTheDesktopThroughABrowserAndBack(t *testing.T) {
	needChromium(t)
	sample, err := filepath.Abs("../../../saves/backup/testdata/format-1.zip")
	require.NoError(t, err)
	tab := newBrowser(t).visit(newHost(t, packagedSite(t)).address, laptop)
	call(tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	tab.pickBackupItem(openBackupItem)
	tab.await(`chooser.onchange != null`)
	tab.do(chromedp.SetUploadFiles(chromedp.CSS("#chooser"), []string{sample}))
	tab.awaitGame(playtest.PlayOn(t, playtest.Dealt(t, 4, 2), 20))
	tab.awaitScreens(1)
	tab.press(pick(2)...) // Use its settings
	tab.awaitBackground("#301020")
	tab.await(`probe.files().then((all) => all["/tilewise/config.yaml"].includes("Zoë"))`)

	tab.reload()
	awaitFile := tab.expectDownload("tilewise-backup-*.zip")
	tab.pickBackupItem(saveBackupItem)
	table, settings := desktopWith(t, awaitFile())
	wantedTable, wantedSettings := desktopWith(t, sample)
	assert.Equal(t, wantedTable, table)
	assert.Equal(t, wantedSettings, settings)
}

func TestLastingStorageIsAskedForAfterAGameAndElseABackupIsOffered(t *testing.T) {
	needChromium(t)
	const oneMoveFromTheEnd = "2,4,8,16/16,8,4,2/2,4,8,16/0,32,64,128"
	h := newHost(t, packagedSite(t))
	tab := newBrowser(t).visit(h.address, laptop,
		`globalThis.asked = 0; navigator.storage.persist = async () => { asked++; return false }`)
	tab.allowClipboard()
	tab.run(`await navigator.clipboard.writeText("` + oneMoveFromTheEnd + `")`)
	assert.Zero(t, evaluate[int](tab, "asked"))
	for _, counted := range []string{`"finished":1`, `"finished":2`, `"finished":0`} {
		tab.press("Ctrl+v")
		tab.awaitUnplayed(oneMoveFromTheEnd)
		tab.press("ArrowLeft")
		tab.until("the move is saved", func() bool { return tab.saved().Cursor == 1 })
		tab.await(`probe.files().then((all) => all["/tilewise/reminder.json"].includes('` + counted + `'))`)
	}
	tab.await("asked == 2")
	tab.awaitRest()
	awaitFile := tab.expectDownload("tilewise-backup-*.zip")
	tab.drag(point{706, 34})
	assert.NotEmpty(t, awaitFile())
}
