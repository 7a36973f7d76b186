//go:build linux && !ci

package web

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/packaging/website"
)

// siteOf builds a program as fyne package would, and gives it the app's page and a script of its own.
func siteOf(tb testing.TB, script string, goArguments ...string) website.Site {
	tb.Helper()
	_, runtime := unpack(tb, packagedSite(tb))
	path := filepath.Join(tb.TempDir(), "program.wasm")
	command := exec.CommandContext(
		tb.Context(),
		"go",
		append(goArguments, "-o", path, "-trimpath", "-ldflags", "-s -w")...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := command.CombinedOutput()
	require.NoError(tb, err, string(output))
	program, err := os.ReadFile(path)
	require.NoError(tb, err)
	return build(tb, program, append(runtime, script...))
}

func TestIndexedDBKeepsFilesAsADiskDoes(t *testing.T) {
	tab := newBrowser(t).newTab(laptop)
	tab.open(newHost(t, siteOf(t, "", "test", "-c", "tilewise/internal/base/storage")).address)
	tab.await(`message.textContent != ""`)
	assert.Equal(t, "PASS\n", evaluate[string](tab, "probe.log"))
}

func TestTwoTabsTakeUpEachOthersMovesAndSettings(t *testing.T) {
	h, game, b := newHost(t, packagedSite(t)), playtest.Dealt(t, 4, 7), newBrowser(t)
	first := b.visit(linkTo(h, game), laptop)
	first.awaitGame(game)
	first.pressMoves(playOn(t, game, 5))
	first.awaitGame(game)

	second := b.visit(h.address, laptop)
	second.pressMoves(playOn(t, game, 5))
	second.awaitGame(game)
	second.press("F2", "Tab", "ArrowRight", "ArrowRight", "Escape")
	second.awaitBackground(darkPaper)
	second.awaitScreens(0)
	dark := second.picture()

	first.comeToFront()
	first.until("it shows the same", func() bool { return difference(dark, first.picture()) < 0.002 })
	first.awaitBackground(darkPaper)
	first.pressMoves(playOn(t, game, 5))
	first.awaitGame(game)

	first.close()
	second.comeToFront()
	second.pressMoves(playOn(t, game, 5))
	second.awaitGame(game)
	assert.NotContains(t, evaluate[string](second, "probe.log"), "/tilewise")
}

func TestMovesThatWereStillBeingWrittenAreKeptWhenATabCloses(t *testing.T) {
	h, game, b := newHost(t, packagedSite(t)), playtest.Dealt(t, 4, 7), newBrowser(t)
	tab := b.visit(linkTo(h, game), laptop)
	for _, leave := range []func(){
		func() { tab.reload() },
		func() { tab.close(); tab = b.visit(h.address, laptop) },
	} {
		tab.awaitGame(game)
		// Keys wait for the jobs of a start and of a first focus, which must be over before the storage hangs.
		tab.pressMoves(playOn(t, game, 1))
		tab.awaitGame(game)
		tab.awaitRest()
		tab.run(`IDBDatabase.prototype.transaction = () => ({
			objectStore: () => ({get: () => new EventTarget()}), addEventListener() {}})`)
		tab.pressMoves(playOn(t, game, 10))
		tab.press("Backspace")
		game.Undo()
		tab.awaitRest()
		leave()
	}
	tab.pressMoves(playOn(t, game, 1))
	tab.awaitGame(game)
	assert.Equal(t, []string{"tilewise/language"}, evaluate[[]string](tab, "Object.keys(localStorage)"))
}

const leavingIsQuestioned = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`

func TestRefusedStorageGivesANoticeAndPlayGoesOn(t *testing.T) {
	t.Run("as Chromium refuses", func(t *testing.T) {
		profile := t.TempDir()
		const blocked = `{"profile": {"default_content_setting_values": {"cookies": 2}}}`
		require.NoError(t, os.Mkdir(filepath.Join(profile, "Default"), 0o700))
		require.NoError(
			t,
			os.WriteFile(filepath.Join(profile, "Default", "Preferences"), []byte(blocked), 0o600),
		)
		playUnsaved(t, newChromium(t, chromedp.UserDataDir(profile)))
	})
	t.Run("by throwing", func(t *testing.T) {
		playUnsaved(t, newBrowser(t), `Object.defineProperty(globalThis, "indexedDB", {
			configurable: true, get() { throw new DOMException("no", "SecurityError") }})`)
	})
}

func playUnsaved(t *testing.T, b *browser, scripts ...string) {
	t.Helper()
	h, game := newHost(t, packagedSite(t)), playtest.Dealt(t, 4, 7)
	tab := b.visit(linkTo(h, game), laptop, scripts...)
	tab.await(leavingIsQuestioned)
	noticed := tab.picture()
	tab.press("Escape")
	plain := tab.picture()
	assert.Greater(t, difference(noticed, plain), 0.05, "Esc has closed a notice")
	tab.pressMoves(playOn(t, game, 10))
	assert.Greater(t, difference(plain, tab.picture()), 0.05)
}

func TestFullStorageCatchesUpOnceThereIsRoom(t *testing.T) {
	needChromium(t)
	h, game := newHost(t, packagedSite(t)), playtest.Dealt(t, 4, 7)
	tab := newBrowser(t).newTab(laptop)
	quota := storage.OverrideQuotaForOriginParams{
		Origin:    strings.TrimSuffix(h.address, folder),
		QuotaSize: new(1.0),
	}
	call(tab, storage.OverrideQuotaForOrigin, quota)
	tab.open(linkTo(h, game))
	tab.awaitBoard()
	tab.await(leavingIsQuestioned)
	tab.awaitRest()
	tab.pressMoves(playOn(t, game, 10))

	quota.QuotaSize = nil
	call(tab, storage.OverrideQuotaForOrigin, quota)
	tab.awaitGame(game)
	tab.await("!" + leavingIsQuestioned)
}
