//go:build linux && !ci

package web

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"slices"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// chromiumTab is driven by the DevTools protocol.
type chromiumTab struct {
	ctx    context.Context
	cancel func()
}

// needChromium is for a test that uses more of that protocol than the other browsers have.
func needChromium(tb testing.TB) {
	tb.Helper()
	skipIn(tb, "DevTools protocol", firefox, webKit)
}

func newChromium(tb testing.TB, flags ...chromedp.ExecAllocatorOption) *browser {
	tb.Helper()
	needChromium(tb)
	return &browser{tb, startChromium(tb, flags...)}
}

func startPlainChromium(tb testing.TB) opener { return startChromium(tb) }

func startChromium(tb testing.TB, flags ...chromedp.ExecAllocatorOption) opener {
	tb.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], flags, []chromedp.ExecAllocatorOption{
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	})
	// Ubuntu lets Google's build have a sandbox, and not a Chromium that was unpacked by hand.
	if path, err := exec.LookPath("google-chrome"); err == nil {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, stopProcess := chromedp.NewExecAllocator(context.Background(), options...)
	tb.Cleanup(stopProcess)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	tb.Cleanup(closeBrowser)
	require.NoError(tb, chromedp.Do(ctx))
	return func(scripts []string) remote {
		c := &chromiumTab{}
		c.ctx, c.cancel = chromedp.NewContext(ctx)
		require.NoError(tb, chromedp.Do(c.ctx))
		for _, script := range scripts {
			source := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
			require.NoError(tb, send(c, page.AddScriptToEvaluateOnNewDocument, source))
		}
		return c
	}
}

func send[Params, Result message](c *chromiumTab, command cdp.Command[Params, Result], params Params) error {
	_, err := chromedp.Call(c.ctx, command, params)
	return err
}

func (c *chromiumTab) open(address string) error {
	return chromedp.Do(c.ctx, chromedp.Navigate(address))
}
func (c *chromiumTab) reload() error      { return chromedp.Do(c.ctx, chromedp.Reload()) }
func (c *chromiumTab) comeToFront() error { return send(c, page.BringToFront, cdp.Empty{}) }
func (c *chromiumTab) close()             { c.cancel() }

func (c *chromiumTab) evaluate(expression string) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	text, err := chromedp.Run(ctx, chromedp.Evaluate[string](asJSON(expression), chromedp.EvalAwaitPromise))
	return json.RawMessage(text), err
}

func (c *chromiumTab) screenshot() ([]byte, error) {
	return chromedp.Run(c.ctx, chromedp.CaptureScreenshot())
}

var modifierBits = map[string]int64{"Alt": 1, "Ctrl": 2, "Shift": 8}

func (c *chromiumTab) press(stroke keystroke) error {
	event := input.DispatchKeyEventParams{Key: stroke.key, Code: stroke.code, Modifiers: modifierBits[stroke.modifier]}
	if len([]rune(stroke.key)) == 1 && stroke.modifier != "Ctrl" {
		event.Text = stroke.key
	}
	if stroke.key == "v" && stroke.modifier == "Ctrl" {
		event.Commands = []string{"paste"}
	}
	event.Type = input.DispatchKeyEventTypeKeyDown
	err := send(c, input.DispatchKeyEvent, event)
	event.Type, event.Text, event.Commands = input.DispatchKeyEventTypeKeyUp, "", nil
	return errors.Join(err, send(c, input.DispatchKeyEvent, event))
}

func (c *chromiumTab) touch(path []point) error {
	event := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart}
	for _, at := range path {
		event.TouchPoints = []*input.TouchPoint{{X: at.x, Y: at.y}}
		if err := send(c, input.DispatchTouchEvent, event); err != nil {
			return err
		}
		event.Type = input.DispatchTouchEventTypeTouchMove
	}
	event.Type, event.TouchPoints = input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{}
	return send(c, input.DispatchTouchEvent, event)
}

func (c *chromiumTab) drag(path []point) error {
	from, to := path[0], path[len(path)-1]
	if from == to {
		return chromedp.Do(c.ctx, chromedp.MouseClickXY(from.x, from.y))
	}
	return chromedp.Do(c.ctx, chromedp.DragAndDropXY(from.x, from.y, to.x, to.y))
}

func (c *chromiumTab) resize(to screen) error {
	metrics := emulation.SetDeviceMetricsOverrideParams{
		Width: to.width, Height: to.height, DeviceScaleFactor: to.density, Mobile: to.hasTouch,
	}
	return errors.Join(
		send(c, emulation.SetDeviceMetricsOverride, metrics),
		send(c, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: to.hasTouch}),
	)
}

func (c *chromiumTab) allowClipboard() error {
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		permission := cdpbrowser.SetPermissionParams{
			Permission: &cdpbrowser.PermissionDescriptor{Name: name},
			Setting:    cdpbrowser.PermissionSettingGranted,
		}
		if _, err := chromedp.CallBrowser(c.ctx, cdpbrowser.SetPermission, permission); err != nil {
			return err
		}
	}
	return nil
}

// devTools returns the context of a tab of Chromium.
func (t *tab) devTools() context.Context {
	t.tb.Helper()
	require.IsType(t.tb, &chromiumTab{}, t.remote, "the test must begin with needChromium")
	return t.remote.(*chromiumTab).ctx
}

func (t *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.tb.Helper()
	require.NoError(t.tb, chromedp.Do(t.devTools(), steps...))
}

func call[Params, Result message](t *tab, command cdp.Command[Params, Result], params Params) Result {
	t.tb.Helper()
	result, err := chromedp.Call(t.devTools(), command, params)
	require.NoError(t.tb, err)
	return result
}
