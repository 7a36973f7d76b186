//go:build linux && !ci

package web

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"flag"
	"image"
	"image/png"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	// patience bounds each wait. It is long because no test here measures time.
	patience = 90 * time.Second
	pollGap  = 50 * time.Millisecond
	// plainHost leads to the test's server too, and is no secure place in the browser's eyes.
	plainHost = "plain.test"
)

const chromium, firefox, webKit = "chromium", "firefox", "webkit"

var browserName = flag.String("browser", chromium, "run the tests in chromium, firefox or webkit")

//go:embed testdata/probe.js
var probeScript string

// engine starts a browser with a profile of its own, which can reach only this machine.
type engine func(testing.TB) opener

// opener returns an empty tab, which runs some scripts before each page's own.
type opener func(scripts []string) remote

var engines = map[string]engine{chromium: startPlainChromium, firefox: startFirefox, webKit: startWebKit}

// remote is a tab as all three browsers can drive one.
type remote interface {
	open(address string) error
	reload() error
	// evaluate awaits an expression, and returns its value as JSON.
	evaluate(expression string) (json.RawMessage, error)
	press(keystroke) error
	// touch and drag go down at the first point and up at the last, with a finger and with the mouse.
	touch(path []point) error
	drag(path []point) error
	resize(screen) error
	screenshot() (encoded []byte, err error)
	comeToFront() error
	allowClipboard() error
	close()
}

type browser struct {
	tb   testing.TB
	open opener
}

func newBrowser(tb testing.TB) *browser {
	tb.Helper()
	require.Contains(tb, engines, *browserName)
	return &browser{tb, engines[*browserName](tb)}
}

// skipIn leaves a test out where a browser's driver cannot do what it needs.
func skipIn(tb testing.TB, lack string, names ...string) {
	tb.Helper()
	if slices.Contains(names, *browserName) {
		tb.Skipf("the driver of %s has no %s", *browserName, lack)
	}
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
	tb     testing.TB
	remote remote
	close  func()
}

// newTab returns an empty tab, which runs some scripts before each page's own.
func (b *browser) newTab(on screen, scripts ...string) *tab {
	b.tb.Helper()
	opened := b.open(slices.Concat([]string{probeScript}, scripts))
	t := &tab{b.tb, opened, sync.OnceFunc(opened.close)}
	b.tb.Cleanup(func() {
		if b.tb.Failed() {
			log, _ := opened.evaluate("probe.log + probe.errors")
			b.tb.Logf("the console: %s", log)
		}
		t.close()
	})
	t.resize(on)
	t.comeToFront()
	return t
}

// visit returns a tab that shows the game.
func (b *browser) visit(address string, on screen, scripts ...string) *tab {
	b.tb.Helper()
	t := b.newTab(on, scripts...)
	t.open(address)
	t.awaitBoard()
	return t
}

func (t *tab) open(address string) {
	t.tb.Helper()
	require.NoError(t.tb, t.remote.open(address))
}

type message = any //nolint:forbidigo // The protocols' types have nothing in common.

func evaluate[T message](t *tab, expression string) (result T) {
	t.tb.Helper()
	value, err := t.remote.evaluate(expression)
	require.NoError(t.tb, err, expression)
	require.NoError(t.tb, json.Unmarshal(value, &result), expression)
	return result
}

func (t *tab) run(script string) {
	t.tb.Helper()
	evaluate[bool](t, "(async () => {"+script+"; return true})()")
}

func until(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for begun := time.Now(); !holds(); time.Sleep(pollGap) {
		require.Less(tb, time.Since(begun), patience, "waiting until %s", what)
	}
}

func (t *tab) until(what string, holds func() bool) {
	t.tb.Helper()
	until(t.tb, what, holds)
}

// await takes a failure for false, as the page may be loading.
func (t *tab) await(condition string) {
	t.tb.Helper()
	t.until(condition, func() bool {
		value, _ := t.remote.evaluate(condition)
		return string(value) == "true"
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
	require.NoError(t.tb, t.remote.reload())
	t.awaitBoard()
}

// comeToFront sends the event itself, as without a window manager no tab gains or loses the focus.
func (t *tab) comeToFront() {
	t.tb.Helper()
	require.NoError(t.tb, t.remote.comeToFront())
	t.run(`dispatchEvent(new Event("focus"))`)
}

func (t *tab) resize(to screen) {
	t.tb.Helper()
	require.NoError(t.tb, t.remote.resize(to))
}

func (t *tab) allowClipboard() {
	t.tb.Helper()
	require.NoError(t.tb, t.remote.allowClipboard())
}

// picture returns the page at rest.
func (t *tab) picture() image.Image {
	t.tb.Helper()
	t.awaitRest()
	encoded, err := t.remote.screenshot()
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

// asJSON returns an expression whose value all protocols carry alike.
func asJSON(expression string) string {
	return "(async () => JSON.stringify((await (" + expression + ")) ?? null))()"
}
