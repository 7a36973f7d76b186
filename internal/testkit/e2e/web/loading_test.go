//go:build linux && !ci

package web

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"image"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/packaging/website"
)

func nameOf(site website.Site, start, end string) string {
	names := slices.Collect(maps.Keys(site))
	return names[slices.IndexFunc(names, func(name string) bool {
		return strings.HasPrefix(name, start) && strings.HasSuffix(name, end)
	})]
}

// unpack returns what a site was built from.
func unpack(tb testing.TB, site website.Site) (program, runtime []byte) {
	tb.Helper()
	packed, err := gzip.NewReader(bytes.NewReader(site[nameOf(site, "tilewise-", ".bin")]))
	require.NoError(tb, err)
	program, err = io.ReadAll(packed)
	require.NoError(tb, err)
	runtime, _, _ = bytes.Cut(site[nameOf(site, "tilewise-", ".js")], []byte("\nconst release"))
	return program, bytes.Clone(runtime)
}

func build(tb testing.TB, program, runtime []byte) website.Site {
	tb.Helper()
	site, err := website.Build(os.DirFS("../../../.."), program, runtime)
	require.NoError(tb, err)
	return site
}

func bareSite(tb testing.TB, script string) website.Site {
	tb.Helper()
	return siteOf(tb, script, "build", "-C", "../testdata/bare", "-tags", "release,migrated_fynedo")
}

const hasWorker = `navigator.serviceWorker.getRegistration().then((found) => found?.active?.state == "activated")`

func (t *tab) awaitCached(name string) {
	t.tb.Helper()
	t.await(fmt.Sprintf(`probe.cached().then((names) => names.includes(%q))`, name))
}

func (t *tab) askForHint() {
	t.tb.Helper()
	before := t.saved().Hints
	t.press("t")
	t.until("the hint has come", func() bool { return t.saved().Hints > before })
}

func TestTheDownloadBeforeAMoveIsLittleMoreThanABarePages(t *testing.T) {
	needChromium(t)
	tab, h, _ := begin(t, laptop)
	tab.await(hasWorker)
	tab.awaitRest()
	var sent int
	for _, name := range h.requests() {
		require.Contains(t, h.site, name, "it asks only for its own files")
		sent += len(h.site[name])
	}
	bare := bareSite(t, "")
	ratio := float64(sent) / float64(len(bare[nameOf(bare, "tilewise-", ".bin")]))
	t.Logf("%d bytes, %.3f times a bare program", sent, ratio)
	assert.LessOrEqual(t, ratio, 1.3)
	assert.Empty(t, call(tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors)
}

func TestAfterOneVisitAllWorksOfflineAndSoDoesEachUpdate(t *testing.T) {
	tab, h, game := begin(t, laptop)
	tab.pressMoves(playOn(t, game, 1))
	tab.awaitGame(game)
	tab.await(hasWorker)
	tab.awaitCached(nameOf(h.site, "network-stage-3", ""))
	assert.NotContains(t, h.requests(), nameOf(h.site, "block-6-512", ""), "a late table waits until it is needed")
	goesOnOffline := func() {
		t.Helper()
		h.goOffline()
		tab.reload()
		tab.pressMoves(playOn(t, game, 2))
		tab.awaitGame(game)
	}
	goesOnOffline()
	tab.askForHint()

	oldProgram := nameOf(h.site, "tilewise-", ".bin")
	program, runtime := unpack(t, h.site)
	emptySection := []byte{0, 2, 1, 'x'}
	newer := build(t, append(program, emptySection...), append(runtime, "globalThis.isNewer = true;"...))
	update := `const found = await navigator.serviceWorker.getRegistration()
		await found.update()
		while (found.installing || found.waiting) await new Promise((keep) => setTimeout(keep, 50))`
	uploading, newProgram := maps.Clone(newer), nameOf(newer, "tilewise-", ".bin")
	uploading[newProgram] = newer[newProgram][:1<<20]
	h.publish(uploading)
	h.goOnline()
	tab.run(update)
	goesOnOffline()
	assert.False(t, evaluate[bool](tab, "!!globalThis.isNewer"), "half an update is none")

	h.publish(newer)
	h.goOnline()
	tab.run(update)
	goesOnOffline()
	assert.True(t, evaluate[bool](tab, "!!globalThis.isNewer"))
	tab.askForHint()

	tab.open("about:blank")
	tab.open(h.address)
	tab.awaitBoard()
	tab.await(fmt.Sprintf(`probe.cached().then((names) => !names.includes(%q))`, oldProgram))
}

func TestWithoutTheCoachKeysStillWorkAndItComesLater(t *testing.T) {
	for name, hinder := range map[string]func(*host){
		"offline": (*host).goOffline,
		"slow":    func(h *host) { h.change(func() { h.bytesPerSecond = 1000 }) },
	} {
		t.Run(name, func(t *testing.T) {
			tab, h, game := begin(t, laptop)
			tab.await(hasWorker)
			hinder(h)
			tab.press("i")
			tab.awaitScreens(1)
			tab.awaitRest()
			tab.press("Enter")
			tab.awaitScreens(2)
			tab.press("ArrowUp", "t", "ArrowLeft", "ArrowUp", "ArrowRight", "Escape", "Escape")
			tab.awaitScreens(0)
			tab.pressMoves(playOn(t, game, 2))
			tab.awaitGame(game)

			tab.press("t")
			h.goOnline()
			tab.until("the hint has come", func() bool { return tab.saved().Hints == 1 })
		})
	}
}

func TestALateTableIsAskedForWhenItsBoardComesAndAHintDoesWithoutIt(t *testing.T) {
	tab, h, _ := begin(t, laptop)
	h.withhold("block-")
	const late = "16384,8192,1024,2/4096,2048,512,2/0,0,0,2/0,0,0,0"
	tab.paste(late)
	tab.awaitUnplayed(late)
	tab.askForHint()
	assert.Contains(t, h.requests(), nameOf(h.site, "block-6-512", ""))
	assert.NotContains(t, h.requests(), nameOf(h.site, "block-6-256", ""))
}

func TestThePageSaysWhatIsMissing(t *testing.T) {
	h, b := newHost(t, packagedSite(t)), newBrowser(t)
	for script, words := range map[string]string{
		"delete globalThis.WebAssembly":                       "needs WebAssembly",
		"HTMLCanvasElement.prototype.getContext = () => null": "needs WebGL",
		"fetch = () => Promise.reject(new TypeError())":       "could not be downloaded",
	} {
		tab := b.newTab(laptop, script)
		tab.open(h.address)
		tab.await(fmt.Sprintf(`message.checkVisibility() && message.textContent.includes(%q)`, words))
		assert.False(t, evaluate[bool](tab, "progress.checkVisibility()"))
		tab.close()
	}
	h.withhold(nameOf(h.site, "tilewise-", ".js"))
	tab := b.newTab(laptop)
	tab.open(h.address)
	tab.await(`stuck.checkVisibility({visibilityProperty: true})`)
}

func TestOfflinePlayMendsItselfAfterTheCacheIsWiped(t *testing.T) {
	tab, h, game := begin(t, laptop)
	tab.await(hasWorker)
	tab.run(`for (const name of await caches.keys()) await caches.delete(name)`)
	tab.reload()
	tab.awaitCached(nameOf(h.site, "tilewise-", ".bin"))
	tab.awaitCached(nameOf(h.site, "tilewise-", ".js"))
	tab.awaitCached("icon.svg")
	h.goOffline()
	tab.reload()
	tab.pressMoves(playOn(t, game, 2))
	tab.awaitGame(game)
}

func TestAProgramThatStopsComingIsGivenUp(t *testing.T) {
	h := newHost(t, packagedSite(t))
	h.stall(nameOf(h.site, "tilewise-", ".bin"))
	tab := newBrowser(t).newTab(laptop)
	tab.open(h.address)
	tab.awaitMessage("en", "page.no_download")
	h.goOnline()
	tab.run("again.click()")
	tab.awaitBoard()
}

func TestALackOfMemoryIsCalledByItsName(t *testing.T) {
	const pagesPerMegabyte = 16
	for when, megabytes := range map[string]int{"to load": 1, "to go on": 40} {
		t.Run(when, func(t *testing.T) {
			limit := chromedp.Flag("js-flags", fmt.Sprint("--wasm-max-mem-pages=", megabytes*pagesPerMegabyte))
			h, tab := newHost(t, packagedSite(t)), newChromium(t, limit).newTab(laptop)
			tab.open(h.address)
			tab.awaitMessage("en", "page.no_memory")
			assert.Equal(t, when == "to go on", evaluate[bool](tab, `probe.log != ""`), "Go has run")
		})
	}
}

func TestTheSimplerShadersDrawAsFynesOwnDo(t *testing.T) {
	h := newHost(t, packagedSite(t))
	const watch = `probe.before(WebGLRenderingContext.prototype, "shaderSource", (_, source) => (probe.log += source))`
	const keepFynes = `const own = WebGLRenderingContext.prototype.shaderSource
		Object.defineProperty(WebGLRenderingContext.prototype, "shaderSource", {get: () => own, set() {}})`
	var pictures [2][]image.Image
	for i, script := range []string{watch, keepFynes} {
		game := playtest.Dealt(t, 4, 7)
		tab := newBrowser(t).visit(linkTo(h, game), laptop, script)
		tab.awaitGame(game)
		tab.pressMoves(playOn(t, game, grid.MaxMoves))
		tab.awaitGame(game)
		tab.awaitVerdict()
		pictures[i] = append(pictures[i], tab.picture())
		tab.press("F2")
		pictures[i] = append(pictures[i], tab.picture())
		if script == watch {
			assert.Equal(t, 10, strings.Count(evaluate[string](tab, "probe.log"), "if (false)"))
		}
	}
	for i := range pictures[0] {
		assert.Less(t, difference(pictures[0][i], pictures[1][i]), 0.0001)
	}
}
