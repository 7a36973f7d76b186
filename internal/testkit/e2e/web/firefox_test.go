//go:build linux && !ci

package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/websocket"
)

// firefoxPreferences take the proxy's port. They allow WebGL in software, the clipboard without a question and
// sound without a device. Optimising the program would take longer than a test.
const firefoxPreferences = `
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %s);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[1]s);
user_pref("network.proxy.allow_hijacking_localhost", true);
user_pref("network.proxy.testing_localhost_is_secure_when_hijacked", true);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("webgl.force-enabled", true);
user_pref("dom.events.testing.asyncClipboard", true);
user_pref("javascript.options.wasm_optimizingjit", false);
user_pref("media.cubeb.force_mock_context", true);
`

// fields are the parameters of a command.
type fields map[string]message

// bidi is a connection that speaks WebDriver BiDi, which Firefox does with no driver.
type bidi struct {
	socket *websocket.Conn
	lastID int
}

func startFirefox(tb testing.TB) opener {
	tb.Helper()
	connection := &bidi{socket: launchFirefox(tb)}
	require.NoError(tb, connection.ask("session.new", fields{"capabilities": fields{}}, nil))
	return func(scripts []string) remote {
		f := &firefoxTab{bidi: connection}
		require.NoError(tb, connection.ask("browsingContext.create", fields{"type": "window"}, f))
		for _, script := range scripts {
			preload := fields{"functionDeclaration": "() => {" + script + "\n}", "contexts": []string{f.Context}}
			require.NoError(tb, connection.ask("script.addPreloadScript", preload, nil))
		}
		return f
	}
}

func launchFirefox(tb testing.TB) (socket *websocket.Conn) {
	tb.Helper()
	const origin = "http://127.0.0.1"
	_, proxyPort, err := net.SplitHostPort(newProxy(tb, direct))
	require.NoError(tb, err)
	profile, port := newProfile(tb), freePort(tb)
	preferences := fmt.Appendf(nil, firefoxPreferences, proxyPort)
	require.NoError(tb, os.WriteFile(filepath.Join(profile, "user.js"), preferences, 0o600))
	program := "firefox"
	if _, err := exec.LookPath("firefox-esr"); err == nil {
		program = "firefox-esr"
	}
	newDisplay(tb).start(program, "--no-remote", "--profile", profile,
		"--remote-debugging-port", port, "--remote-allow-origins", origin, "about:blank")
	until(tb, "Firefox listens", func() bool {
		socket, err = websocket.Dial("ws://127.0.0.1:"+port+"/session", "", origin)
		return err == nil
	})
	tb.Cleanup(func() { _ = socket.Close() })
	return socket
}

// newProfile returns an empty folder that Firefox can see. Ubuntu's snap has a temporary folder of its own.
func newProfile(tb testing.TB) string {
	tb.Helper()
	if _, err := os.Stat("/snap/bin/firefox"); err != nil {
		return tb.TempDir()
	}
	common := filepath.Join(os.Getenv("HOME"), "snap", "firefox", "common")
	require.NoError(tb, os.MkdirAll(common, 0o700))
	profile, err := os.MkdirTemp(common, "tilewise")
	require.NoError(tb, err)
	tb.Cleanup(func() { _ = os.RemoveAll(profile) })
	return profile
}

// ask sends a command, and decodes its result unless that is nil.
func (b *bidi) ask(method string, params fields, result message) error {
	b.lastID++
	command := fields{"id": b.lastID, "method": method, "params": params}
	err := errors.Join(b.socket.SetDeadline(time.Now().Add(patience)), websocket.JSON.Send(b.socket, command))
	var answer struct {
		ID             int
		Result         json.RawMessage
		Error, Message string
	}
	for err == nil && answer.ID != b.lastID {
		err = websocket.JSON.Receive(b.socket, &answer)
	}
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", method, err)
	case answer.Error != "":
		return fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	case result == nil:
		return nil
	}
	return json.Unmarshal(answer.Result, result)
}

type firefoxTab struct {
	*bidi
	Context string
}

func (f *firefoxTab) tell(method string, params fields) error {
	params["context"] = f.Context
	return f.ask(method, params, nil)
}

func (f *firefoxTab) open(address string) error {
	return f.tell("browsingContext.navigate", fields{"url": address, "wait": "complete"})
}

func (f *firefoxTab) reload() error {
	return f.tell("browsingContext.reload", fields{"wait": "complete"})
}
func (f *firefoxTab) comeToFront() error  { return f.tell("browsingContext.activate", fields{}) }
func (f *firefoxTab) close()              { _ = f.tell("browsingContext.close", fields{}) }
func (*firefoxTab) allowClipboard() error { return nil }

func (f *firefoxTab) evaluate(expression string) (json.RawMessage, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	params := fields{"expression": asJSON(expression), "target": fields{"context": f.Context}, "awaitPromise": true}
	err := f.ask("script.evaluate", params, &outcome)
	if outcome.ExceptionDetails != nil {
		err = errors.New(outcome.ExceptionDetails.Text)
	}
	return json.RawMessage(outcome.Result.Value), err
}

func (f *firefoxTab) perform(sources []source) error {
	return f.tell("input.performActions", fields{"actions": sources})
}

func (f *firefoxTab) press(stroke keystroke) error { return f.perform(keyActions(stroke)) }
func (f *firefoxTab) touch(path []point) error     { return f.perform(pointerActions("touch", path)) }
func (f *firefoxTab) drag(path []point) error      { return f.perform(pointerActions("mouse", path)) }

func (f *firefoxTab) resize(to screen) error {
	viewport := fields{"width": to.width, "height": to.height}
	return f.tell("browsingContext.setViewport", fields{"viewport": viewport, "devicePixelRatio": to.density})
}

func (f *firefoxTab) screenshot() ([]byte, error) {
	var picture struct{ Data []byte }
	err := f.ask("browsingContext.captureScreenshot", fields{"context": f.Context}, &picture)
	return picture.Data, err
}
