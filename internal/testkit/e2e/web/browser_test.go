//go:build linux && !ci

package web

import (
	"bytes"
	"context"
	_ "embed"
	"image"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

const (
	// patience bounds each wait. It is long because no test here measures time.
	patience = 90 * time.Second
	pollGap  = 50 * time.Millisecond
	// plainHost leads to the test's server too, and is no secure place in the browser's eyes.
	plainHost = "plain.test"
)

//go:embed testdata/probe.js
var probeScript string

// browser is a Chromium with a profile of its own, which can reach only this machine.
type browser struct {
	tb  testing.TB
	ctx context.Context
}

func newBrowser(tb testing.TB, flags ...chromedp.ExecAllocatorOption) *browser {
	tb.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], flags, []chromedp.ExecAllocatorOption{
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag(
			"host-resolver-rules",
			"MAP "+plainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	})
	allocator, stopProcess := chromedp.NewExecAllocator(context.Background(), options...)
	tb.Cleanup(stopProcess)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	tb.Cleanup(closeBrowser)
	require.NoError(tb, chromedp.Do(ctx))
	return &browser{tb, ctx}
}

// screen is a page's size in CSS pixels.
type screen struct {
	width, height int64
	density       float64
	hasTouch      bool
}

var (
	laptop = screen{width: 800, height: 480, density: 1}
	phone  = screen{width: 360, height: 640, density: 2, hasTouch: true}
)

type tab struct {
	tb    testing.TB
	ctx   context.Context
	close func()
}

// newTab returns an empty tab, which runs some scripts before each page's own.
func (b *browser) newTab(on screen, scripts ...string) *tab {
	b.tb.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx)
	t := &tab{b.tb, ctx, closeTab}
	b.tb.Cleanup(closeTab)
	t.do()
	for _, script := range slices.Concat([]string{probeScript}, scripts) {
		call(
			t,
			page.AddScriptToEvaluateOnNewDocument,
			page.AddScriptToEvaluateOnNewDocumentParams{Source: script},
		)
	}
	t.resize(on)
	t.comeToFront()
	messages := chromedp.Console(ctx)
	console := make(chan []string)
	go func() {
		var lines []string
		for line, err := range messages {
			if err == nil {
				lines = append(lines, line.Text)
			}
		}
		console <- lines
	}()
	b.tb.Cleanup(func() {
		closeTab()
		// A benchmark prints its log even when it passes, which would bury the figures.
		if lines := <-console; b.tb.Failed() {
			b.tb.Log(strings.Join(lines, "\n"))
		}
	})
	return t
}

// visit returns a tab that shows the game.
func (b *browser) visit(address string, on screen, scripts ...string) *tab {
	b.tb.Helper()
	t := b.newTab(on, scripts...)
	t.do(chromedp.Navigate(address))
	t.awaitBoard()
	return t
}

func (t *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.tb.Helper()
	require.NoError(t.tb, chromedp.Do(t.ctx, steps...))
}

func call[Params, Result message](t *tab, command cdp.Command[Params, Result], params Params) Result {
	t.tb.Helper()
	result, err := chromedp.Call(t.ctx, command, params)
	require.NoError(t.tb, err)
	return result
}

type message = any //nolint:forbidigo // The protocol's types have nothing in common.

func evaluate[T message](t *tab, script string) T {
	t.tb.Helper()
	result, err := chromedp.Run(t.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	require.NoError(t.tb, err, script)
	return result
}

func (t *tab) run(script string) {
	t.tb.Helper()
	evaluate[bool](t, "(async () => {"+script+"; return true})()")
}

func (t *tab) until(what string, holds func() bool) {
	t.tb.Helper()
	for begun := time.Now(); !holds(); time.Sleep(pollGap) {
		require.Less(t.tb, time.Since(begun), patience, "waiting until %s", what)
	}
}

// await takes a failure for false, as the page may be loading.
func (t *tab) await(condition string) {
	t.tb.Helper()
	t.until(condition, func() bool {
		holds, _ := chromedp.Run(t.ctx, chromedp.Evaluate[bool](condition, chromedp.EvalAwaitPromise))
		return holds
	})
}

func (t *tab) awaitBoard() {
	t.tb.Helper()
	t.await(`cover.hidden && probe.frames.length > 0`)
}

// awaitRest returns once nothing has been drawn for a while.
func (t *tab) awaitRest() {
	t.tb.Helper()
	t.await(`new Promise((keep) => {
		const drawn = probe.frames.length
		const after = (frames) => frames ? requestAnimationFrame(() => after(frames - 1)) : keep(probe.frames.length == drawn)
		after(20)
	})`)
}

func (t *tab) reload() {
	t.tb.Helper()
	t.do(chromedp.Reload())
	t.awaitBoard()
}

// comeToFront sends the event itself, as without a window every tab always has the focus.
func (t *tab) comeToFront() {
	call(t, page.BringToFront, cdp.Empty{})
	t.run(`dispatchEvent(new Event("focus"))`)
}

func (t *tab) resize(to screen) {
	t.tb.Helper()
	call(t, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: to.width, Height: to.height, DeviceScaleFactor: to.density, Mobile: to.hasTouch,
	})
	call(
		t,
		emulation.SetTouchEmulationEnabled,
		emulation.SetTouchEmulationEnabledParams{Enabled: to.hasTouch},
	)
}

// picture returns the page at rest.
func (t *tab) picture() image.Image {
	t.tb.Helper()
	t.awaitRest()
	encoded, err := chromedp.Run(t.ctx, chromedp.CaptureScreenshot())
	require.NoError(t.tb, err)
	picture, err := png.Decode(bytes.NewReader(encoded))
	require.NoError(t.tb, err)
	return picture
}

// difference returns the share of the pixels that differ clearly in two pictures of one size.
func difference(a, b image.Image) float64 {
	const clearly = 0x1000
	size, differing := a.Bounds().Size(), 0
	for y := range size.Y {
		for x := range size.X {
			_, one, _, _ := a.At(x, y).RGBA()
			_, other, _, _ := b.At(x, y).RGBA()
			if max(one, other)-min(one, other) > clearly {
				differing++
			}
		}
	}
	return float64(differing) / float64(size.X*size.Y)
}
