//go:build linux && !ci

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (d *display) setDPI(dpi string) {
	d.run("xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi:\t"+dpi)
}

// toggleMaximised does what the button in the title bar does.
func (a *app) toggleMaximised() {
	const toggle = 2
	p := a.probe()
	wide, high := p.atom("_NET_WM_STATE_MAXIMIZED_HORZ"), p.atom("_NET_WM_STATE_MAXIMIZED_VERT")
	data := xproto.ClientMessageDataUnionData32New([]uint32{toggle, uint32(wide), uint32(high), 0, 0})
	message := xproto.ClientMessageEvent{
		Format: 32,
		Window: a.window(),
		Type:   p.atom("_NET_WM_STATE"),
		Data:   data,
	}
	sent := xproto.SendEventChecked(
		p.conn,
		false,
		p.root,
		xproto.EventMaskSubstructureRedirect,
		string(message.Bytes()),
	)
	require.NoError(a.tb, sent.Check())
}

func TestTheScaleFollowsTheDesktopUnlessOneIsGiven(t *testing.T) {
	d := newDisplay(t)
	d.setDPI("192")
	h := d.newHome()
	opensAt := func(size string) {
		t.Helper()
		a := h.open()
		a.awaitLayout(size)
		a.quit()
	}
	opensAt("1600x960")
	d.setenv("FYNE_SCALE", "1.5")
	opensAt("1200x720")
	h.configure("window: {scale: 50%}")
	opensAt("400x240")
}

func TestANewScaleAppliesAtOnceAndKeepsTheWindowOnTheScreen(t *testing.T) {
	h := newDisplay(t).newHome()
	a := h.open()
	a.resize(600, 400)
	for _, step := range [][2]string{{"2", "1200x800"}, {"auto", "600x400"}, {"4", "1800x1120"}} {
		h.configure("window: {scale: " + step[0] + "}")
		a.awaitLayout(step[1])
	}
}

func TestAMaximisedWindowReopensSoAndRemembersItsOrdinarySize(t *testing.T) {
	h := newDisplay(t).newHome()
	a := h.open()
	a.resize(400, 700)
	a.toggleMaximised()
	a.awaitLayout("2000x")
	a.quit()

	a = h.open()
	a.awaitLayout("2000x")
	a.toggleMaximised()
	a.awaitLayout("400x700")
	a.quit()
	h.open().awaitLayout("400x700")
}

func TestF11FillsTheScreenAndThatSizeIsNotKept(t *testing.T) {
	h := newDisplay(t).newHome()
	a := h.open()
	a.resize(400, 700)
	for _, size := range []string{"2000x1200", "400x700", "2000x1200"} {
		a.xdo("key F11")
		a.awaitLayout(size)
	}
	a.quit()
	h.open().awaitLayout("400x700")
}

func TestAMaximisedWindowIsFilledAtANewScale(t *testing.T) {
	h := newDisplay(t).newHome()
	a := h.open()
	a.toggleMaximised()
	a.awaitLayout("2000x")
	h.configure("window: {scale: 2}\ntheme: mine\nthemes: {mine: {background: '#00ff00'}}\n")
	h.await("the new settings", func() bool { return strings.HasPrefix(a.backgroundColour(), "00FF00") })
	a.awaitLayout("2000x")
}

func TestABareSystemGetsNoBusAndNoErrors(t *testing.T) {
	d, bin := newDisplay(t), t.TempDir()
	launcher := filepath.Join(bin, "dbus-launch")
	require.NoError(t, os.WriteFile(launcher, []byte("#!/bin/sh\n: >\"$0.ran\"\n"), 0o700))
	d.setenv("PATH", bin+":"+os.Getenv("PATH"))
	// Without an address the app looks for the user's own bus, which a test must leave alone.
	if _, err := os.Stat(fmt.Sprintf("/run/user/%d", os.Getuid())); err != nil {
		d.setenv("DBUS_SESSION_BUS_ADDRESS", "")
	}
	h := d.newHome()
	var logged strings.Builder
	cmd := h.tilewise()
	cmd.Stderr = &logged
	a := h.start(cmd)
	a.awaitLayout("")
	a.kill()
	assert.NoFileExists(t, launcher+".ran")
	assert.NotContains(t, logged.String(), "Fyne error")
}
