//go:build linux && !ci

package e2e

import (
	"errors"
	"io"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
	"github.com/stretchr/testify/require"
)

// probe talks to the X server itself, as starting xdotool takes longer than what is measured.
type probe struct {
	*display
	conn *xgb.Conn
	root xproto.Window
	// painted gets the time at which the watched window was drawn on.
	painted chan time.Time
}

func (d *display) newProbe() *probe {
	xgb.Logger.SetOutput(io.Discard)
	conn, err := xgb.NewConnDisplay(strings.TrimPrefix(d.env[len(d.env)-1], "DISPLAY="))
	require.NoError(d.tb, err)
	require.NoError(d.tb, errors.Join(xtest.Init(conn), damage.Init(conn)))
	_, err = damage.QueryVersion(conn, 1, 1).Reply()
	require.NoError(d.tb, err)
	d.tb.Cleanup(conn.Close)
	p := &probe{d, conn, xproto.Setup(conn).DefaultScreen(conn).Root, make(chan time.Time, 1<<16)}
	go func() {
		for event, err := conn.WaitForEvent(); event != nil || err != nil; event, err = conn.WaitForEvent() {
			if _, drawn := event.(damage.NotifyEvent); drawn {
				p.painted <- time.Now()
			}
		}
	}()
	return p
}

// shown returns the window that the window manager has shown, or 0.
func (p *probe) shown() xproto.Window {
	const name = "_NET_CLIENT_LIST"
	atom, err := xproto.InternAtom(p.conn, false, uint16(len(name)), name).Reply()
	require.NoError(p.tb, err)
	value, err := xproto.GetProperty(p.conn, false, p.root, atom.Atom, xproto.AtomWindow, 0, 1).Reply()
	if require.NoError(p.tb, err); len(value.Value) < 4 {
		return 0
	}
	return xproto.Window(xgb.Get32(value.Value))
}

// watch waits for a window, and has the server tell of all that is drawn on it. Polling its pixels would slow it down.
func (p *probe) watch() xproto.Window {
	for deadline := time.Now().Add(patience); p.shown() == 0; time.Sleep(time.Millisecond) {
		require.True(p.tb, time.Now().Before(deadline), "no window was shown")
	}
	id, err := damage.NewDamageId(p.conn)
	require.NoError(p.tb, err)
	window := p.shown()
	require.NoError(p.tb, damage.CreateChecked(p.conn, id, xproto.Drawable(window), damage.ReportLevelRawRectangles).Check())
	return window
}

// repaints counts what was drawn since it was last asked.
func (p *probe) repaints() (count int) {
	for ; len(p.painted) > 0; count++ {
		<-p.painted
	}
	return count
}

// paintedUntil returns the time of the first paint after which something holds of the window's pixels.
func (p *probe) paintedUntil(window xproto.Window, limit time.Duration, holds func(pixels []byte) bool) (time.Time, bool) {
	for deadline := time.After(limit); ; {
		select {
		case at := <-p.painted:
			for len(p.painted) > 0 {
				at = <-p.painted
			}
			if holds(p.pixels(window)) {
				return at, true
			}
		case <-deadline:
			return time.Time{}, false
		}
	}
}

func (p *probe) pixels(window xproto.Window) []byte {
	size, err := xproto.GetGeometry(p.conn, xproto.Drawable(window)).Reply()
	require.NoError(p.tb, err)
	image, err := xproto.GetImage(p.conn, xproto.ImageFormatZPixmap, xproto.Drawable(window), 0, 0, size.Width, size.Height, 0xffffff).Reply()
	if err != nil {
		return nil // It is not on the screen yet.
	}
	return image.Data
}

const undoKey = '\b'

// press types the arrow of a move, or undoKey, and returns once the server has stamped it with its time.
func (p *probe) press(key byte) {
	code := map[byte]byte{'L': 113, 'D': 116, 'R': 114, 'U': 111, undoKey: 22}[key]
	xtest.FakeInput(p.conn, xproto.KeyPress, code, 0, p.root, 0, 0, 0)
	require.NoError(p.tb, xtest.FakeInputChecked(p.conn, xproto.KeyRelease, code, 0, p.root, 0, 0, 0).Check())
}
