//go:build linux && !ci

package web

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/rated"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// The places of the items for sharing, counted in presses of Tab.
const (
	shareItem                               = 7
	copyItem, saveItem, openItem, pasteItem = 1, 4, 6, 7
)

func pick(item int) []string { return append(slices.Repeat([]string{"Tab"}, item), "Enter") }

// expectDownload returns what waits for a file whose name has a pattern.
func (t *tab) expectDownload(pattern string) (await func() (path string)) {
	downloads := t.tb.TempDir()
	_, err := chromedp.CallBrowser(
		t.devTools(),
		cdpbrowser.SetDownloadBehavior,
		cdpbrowser.SetDownloadBehaviorParams{
			Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads,
		},
	)
	require.NoError(t.tb, err)
	return func() string {
		var saved []string
		t.until("it is downloaded", func() bool {
			saved, _ = filepath.Glob(filepath.Join(downloads, pattern))
			return saved != nil
		})
		return saved[0]
	}
}

func (t *tab) pickInMenu(item int) {
	t.tb.Helper()
	t.press(slices.Concat([]string{"m"}, pick(shareItem), pick(item))...)
}

func (t *tab) awaitFriends(count int) {
	t.tb.Helper()
	t.await(
		fmt.Sprint(
			`probe.files().then((all) => Object.keys(all).filter((path) => path.includes("/games/friend-")).length == `,
			count,
			")",
		),
	)
}

func recordFile(tb testing.TB, game *play.Game) string {
	tb.Helper()
	text, err := json.Marshal(game.Record())
	require.NoError(tb, err)
	path := filepath.Join(tb.TempDir(), "friend.tilewise")
	require.NoError(tb, os.WriteFile(path, text, 0o600))
	return path
}

func TestACodeIsSharedAsALinkAndPasted(t *testing.T) {
	tab, h, game := begin(t, laptop)
	tab.allowClipboard()
	tab.pickInMenu(copyItem)
	tab.await(`navigator.clipboard.readText().then((text) => text == "` + linkTo(h, game) + `")`)
	tab.press("Escape", "Escape")

	for seed, paste := range []func(){func() { tab.press("Ctrl+v") }, func() { tab.pickInMenu(pasteItem) }} {
		other := playtest.Dealt(t, 5, uint64(seed)+1)
		tab.run(`await navigator.clipboard.writeText("Beat this: ` + linkTo(h, other) + `")`)
		paste()
		tab.awaitGame(other)
	}
}

func TestALinkInAnOpenTab(t *testing.T) {
	tab, h, game := begin(t, laptop)
	plain := tab.picture()
	tab.run(`location.hash = "board=2,4,8,16%2F0,0,0,32/0,0,0,64/0,0,2,128"`)
	tab.await(`location.hash == ""`)
	tab.awaitRest()
	tab.awaitScreens(1)
	tab.press("Escape")
	tab.awaitScreens(0)
	assert.Equal(t, game.Record().Seed, tab.saved().Seed, "exploring leaves the game alone")

	tab.run(`location.hash = "code=4-NONSENSE-00"`)
	tab.until("a notice shows", func() bool { return difference(plain, tab.picture()) > 0.05 })

	other := playtest.Dealt(t, 6, 9)
	tab.run(`location.replace("` + strings.ToLower(linkTo(h, other)) + `")`)
	tab.awaitGame(other)
	tab.awaitRest()
	assert.Equal(t, h.address, evaluate[string](tab, "location.href"))
}

func TestADailyLinkOfAnotherDateResumesAndEndsOnALineWithItsLink(t *testing.T) {
	tab, h, _ := begin(t, laptop)
	tab.allowClipboard()
	daily, other := playtest.Dealt(t, 4, 20261225), playtest.Dealt(t, 4, 9)
	follow := func(game *play.Game) {
		tab.run(`location.replace("` + linkTo(h, game) + `")`)
		tab.awaitGame(game)
	}
	follow(daily)
	tab.pressMoves(playOn(t, daily, 5))
	tab.awaitGame(daily)
	follow(other)
	follow(daily)

	tab.pressMoves(playOn(t, daily, grid.MaxMoves))
	tab.awaitGame(daily)
	tab.awaitRest()
	tab.press("Ctrl+c")
	tab.await(`navigator.clipboard.readText().then((text) =>
		text.startsWith("Tilewise · Daily game · 25 Dec 2026 · ") && text.endsWith(" ` + linkTo(h, daily) + `"))`)
}

func TestALinkToADatesPuzzlesAsksThemAndEndsOnALineWithThatLink(t *testing.T) {
	tab, h, _ := begin(t, laptop)
	tab.allowClipboard()
	link := h.address + "#puzzles=20261225"
	tab.run(`location.replace("` + link + `")`)
	tab.await("history.state == 1")
	for _, daily := range rated.OfDate(time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)) {
		tab.pressMoves(grid.Moves{{Dir: daily.Home.Symmetry().Direction(daily.Answer)}})
		tab.press("Enter")
	}
	tab.press("Ctrl+c")
	line := "Tilewise · Puzzles · 25 Dec 2026 · ✅✅✅✅✅ · 5 of 5 right " + link
	tab.await(`navigator.clipboard.readText().then((text) => text == "` + line + `")`)
}

func TestPlayGoesOnWhileTheBrowserAsksForTheClipboard(t *testing.T) {
	tab, _, game := begin(t, laptop)
	tab.run(`navigator.clipboard.readText = () => new Promise((keep) => (globalThis.allow = keep))`)
	tab.pickInMenu(pasteItem)
	tab.await("!!globalThis.allow")
	tab.press("Escape", "Escape")
	tab.pressMoves(playOn(t, game, 2))
	tab.awaitGame(game)
}

func TestFilesAreSavedOpenedAndDropped(t *testing.T) {
	needChromium(t)
	tab, _, game := begin(t, laptop)
	tab.pressMoves(playOn(t, game, 5))
	awaitFile := tab.expectDownload("*.tilewise")
	tab.pickInMenu(saveItem)
	read, err := playtest.Read(awaitFile())
	require.NoError(t, err)
	assert.Equal(t, game.Record().Moves, read.Record().Moves)
	tab.press("Escape", "Escape")

	opened := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 50)
	call(tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	tab.pickInMenu(openItem)
	tab.await(`chooser.onchange != null`)
	tab.do(chromedp.SetUploadFiles(chromedp.CSS("#chooser"), []string{recordFile(t, opened)}))
	tab.awaitFriends(1)

	dropped := []*play.Game{playtest.Long(t, 2000), playtest.PlayOn(t, playtest.Dealt(t, 5, 2), 50)}
	files := &input.DragData{Items: []*input.DragDataItem{}, DragOperationsMask: 1}
	files.Files = []string{recordFile(t, dropped[0]), recordFile(t, dropped[1])}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(
			tab,
			input.DispatchDragEvent,
			input.DispatchDragEventParams{Type: kind, X: 100, Y: 100, Data: files},
		)
	}
	tab.awaitFriends(3)
}

// Such a page has no locks, no clipboard and no cache.
func TestPlainHTTPStillPlaysSavesAndShares(t *testing.T) {
	h, game := newHost(t, packagedSite(t)), playtest.Dealt(t, 4, 7)
	h.address = strings.Replace(h.address, "127.0.0.1", plainHost, 1)
	tab := newBrowser(t).visit(linkTo(h, game), laptop, `prompt = (_, text) => (globalThis.shown = text)`)
	require.False(t, evaluate[bool](tab, "isSecureContext"))
	tab.awaitGame(game)
	tab.pressMoves(playOn(t, game, 5))
	tab.awaitGame(game)
	tab.pickInMenu(copyItem)
	tab.await(`globalThis.shown == "` + linkTo(h, game) + `"`)
}

// WebKit opens a chooser only within a gesture. Under a driver it then cancels that at once.
func TestTheChooserOpensThoughTheAppAsksAfterTheKey(t *testing.T) {
	if *browserName != webKit {
		t.Skip("other browsers allow it for seconds")
	}
	tab, _, _ := begin(t, laptop)
	tab.press(slices.Concat([]string{"m"}, pick(shareItem), slices.Repeat([]string{"Tab"}, openItem))...)
	tab.awaitScreens(2)
	tab.run(`chooser.oncancel = () => (globalThis.hasOpened = true)
		addEventListener("keydown", (key) => {
			if (!key.isTrusted) return
			key.stopPropagation()
			const late = new MessageChannel()
			late.port1.onmessage = () => document.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}))
			late.port2.postMessage(0)
		}, true)`)
	tab.until("the chooser has opened", func() bool {
		tab.awaitRest()
		tab.press("Enter")
		tab.awaitRest()
		return evaluate[bool](tab, "!!globalThis.hasOpened")
	})
}
