//go:build linux && !ci

package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
)

// webDriver is a session of classic WebDriver, which has one window in hand at a time.
type webDriver struct {
	address string
	inHand  string
	// preload runs before the page that loads next.
	preload atomic.Pointer[string]
}

func startWebKit(tb testing.TB) opener {
	tb.Helper()
	port := freePort(tb)
	driver := &webDriver{address: "http://127.0.0.1:" + port}
	address := newProxy(tb, driver)
	desktop := newDisplay(tb)
	narrowToolbar(tb, desktop.home)
	desktop.start("WebKitWebDriver", "--port="+port)
	until(tb, "WebKit's driver listens", func() bool { return driver.ask(http.MethodGet, "/status", nil, nil) == nil })
	wanted := fields{
		"proxy":    fields{"proxyType": "manual", "httpProxy": address, "sslProxy": address},
		"timeouts": fields{"script": patience.Milliseconds()},
	}
	var session struct{ SessionID string }
	params := fields{"capabilities": fields{"alwaysMatch": wanted}}
	require.NoError(tb, driver.ask(http.MethodPost, "/session", params, &session))
	driver.address += "/session/" + session.SessionID
	// A new window is opened from this first one, which stays empty.
	var first string
	require.NoError(tb, driver.ask(http.MethodGet, "/window", nil, &first))
	return func(scripts []string) remote {
		w := &webKitTab{webDriver: driver, tb: tb, scripts: "{" + strings.Join(scripts, "\n}{") + "\n}"}
		require.NoError(tb, driver.takeInHand(first))
		require.NoError(tb, driver.ask(http.MethodPost, "/window/new", fields{"type": "window"}, w))
		return w
	}
}

// narrowToolbar lets the browser's window be as narrow as a phone.
func narrowToolbar(tb testing.TB, home string) {
	tb.Helper()
	const style = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; font-size: 4px; }"
	for _, toolkit := range []string{"gtk-3.0", "gtk-4.0"} {
		dir := filepath.Join(home, ".config", toolkit)
		require.NoError(tb, os.MkdirAll(dir, 0o700))
		require.NoError(tb, os.WriteFile(filepath.Join(dir, "gtk.css"), []byte(style), 0o600))
	}
}

// preloadName is that of a script which no host has.
const preloadName = "preload.js"

// RoundTrip puts a script before the page's own, which this protocol has no command for.
func (d *webDriver) RoundTrip(request *http.Request) (*http.Response, error) {
	name := path.Base(request.URL.Path)
	if name == preloadName {
		header := http.Header{"Content-Type": {"text/javascript; charset=utf-8"}, "Cache-Control": {"no-store"}}
		body := io.NopCloser(strings.NewReader(*d.preload.Load()))
		return &http.Response{StatusCode: http.StatusOK, Header: header, Body: body}, nil
	}
	answer, err := direct.RoundTrip(request)
	if hasPage := name == path.Base(folder) || name == "worker.js"; err != nil || !hasPage {
		return answer, err
	}
	plain, err := io.ReadAll(answer.Body)
	if err := errors.Join(err, answer.Body.Close()); err != nil {
		return nil, err
	}
	// The worker carries its copy of the page in JSON.
	const withTag = "</title><script src=/" + preloadName + "></script>"
	tagged := strings.NewReplacer("</title>", withTag, `\u003c/title\u003e`, withTag).Replace(string(plain))
	answer.Body = io.NopCloser(strings.NewReader(tagged))
	answer.Header.Del("Content-Length")
	return answer, nil
}

// ask sends a command, and decodes its result unless that is nil.
func (d *webDriver) ask(method, command string, params fields, result message) error {
	body, err := json.Marshal(params)
	if err != nil {
		return err
	}
	request, err := http.NewRequest(method, d.address+command, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	err = json.NewDecoder(response.Body).Decode(&answer)
	switch {
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", command, answer.Value)
	case err != nil || result == nil:
		return err
	}
	return json.Unmarshal(answer.Value, result)
}

func (d *webDriver) takeInHand(window string) error {
	if d.inHand == window {
		return nil
	}
	d.inHand = window
	return d.ask(http.MethodPost, "/window", fields{"handle": window}, nil)
}

type webKitTab struct {
	*webDriver
	tb      testing.TB
	scripts string
	Handle  string
}

func (w *webKitTab) call(method, command string, params fields, result message) error {
	w.preload.Store(&w.scripts)
	if err := w.takeInHand(w.Handle); err != nil {
		return err
	}
	return w.ask(method, command, params, result)
}

func (w *webKitTab) post(command string, params fields) error {
	return w.call(http.MethodPost, command, params, nil)
}

func (w *webKitTab) open(address string) error { return w.post("/url", fields{"url": address}) }
func (w *webKitTab) comeToFront() error        { return w.takeInHand(w.Handle) }
func (w *webKitTab) close()                    { _ = w.call(http.MethodDelete, "/window", nil, nil) }
func (w *webKitTab) press(stroke keystroke) error {
	return w.post("/actions", fields{"actions": keyActions(stroke)})
}

// reload waits for the sound to rest. WebKitGTK's audio thread can crash if its page goes while it runs.
func (w *webKitTab) reload() error {
	until(w.tb, "the sound rests", func() bool {
		state, _ := w.evaluate("probe.sound?.state")
		return string(state) != `"running"`
	})
	return w.post("/refresh", fields{})
}

func (w *webKitTab) allowClipboard() error {
	skipIn(w.tb, "way to allow the clipboard", webKit)
	return nil
}

func (w *webKitTab) evaluate(expression string) (json.RawMessage, error) {
	var text string
	script := fields{"script": "return " + asJSON(expression), "args": []string{}}
	err := w.call(http.MethodPost, "/execute/sync", script, &text)
	return json.RawMessage(text), err
}

func (w *webKitTab) drag(path []point) error {
	return w.post("/actions", fields{"actions": pointerActions("mouse", path)})
}

// touch makes up the events, as WebKitGTK's driver has no fingers.
func (w *webKitTab) touch(path []point) error {
	first, last := path[0], path[len(path)-1]
	steps := []string{fmt.Sprintf(`probe.finger("pointerdown", %v, %v)`, first.x, first.y)}
	for _, at := range path[1:] {
		steps = append(steps, fmt.Sprintf(`probe.finger("pointermove", %v, %v)`, at.x, at.y))
	}
	steps = append(steps, fmt.Sprintf(`probe.finger("pointerup", %v, %v)`, last.x, last.y))
	var failure error
	for _, step := range steps {
		_, err := w.evaluate(step)
		failure = errors.Join(failure, err)
	}
	return failure
}

// resize leaves the density at 1. It allows for the browser's own bars around the page.
func (w *webKitTab) resize(to screen) error {
	var bars struct{ Width, Height int64 }
	measured, err := w.evaluate("({width: outerWidth - innerWidth, height: outerHeight - innerHeight})")
	if err := errors.Join(err, json.Unmarshal(measured, &bars)); err != nil {
		return err
	}
	if err := w.post("/window/rect", fields{"width": to.width + bars.Width, "height": to.height + bars.Height}); err != nil {
		return err
	}
	until(w.tb, "the page has its size", func() bool {
		size, _ := w.evaluate("[innerWidth, innerHeight]")
		return string(size) == fmt.Sprintf("[%d,%d]", to.width, to.height)
	})
	return nil
}

func (w *webKitTab) screenshot() (encoded []byte, err error) {
	err = w.call(http.MethodGet, "/screenshot", nil, &encoded)
	return encoded, err
}
