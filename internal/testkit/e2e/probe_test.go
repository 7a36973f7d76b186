//go:build linux && !ci

package e2e

import (
	"errors"
	"io"
	"slices"
	"strings"
	"sync/atomic"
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
	// pongs gets each answer to a ping.
	pongs   chan struct{}
	presses atomic.Int64
	// dragged lists the files of the last drop.
	dragged atomic.Pointer[string]
}

func (d *display) newProbe() *probe {
	xgb.Logger.SetOutput(io.Discard)
	conn, err := xgb.NewConnDisplay(strings.TrimPrefix(d.env[len(d.env)-1], "DISPLAY="))
	require.NoError(d.tb, err)
	require.NoError(d.tb, errors.Join(xtest.Init(conn), damage.Init(conn)))
	_, err = damage.QueryVersion(conn, 1, 1).Reply()
	require.NoError(d.tb, err)
	d.tb.Cleanup(conn.Close)
	p := &probe{
		display: d,
		conn:    conn,
		root:    xproto.Setup(conn).DefaultScreen(conn).Root,
		painted: make(chan time.Time, 1<<16),
		pongs:   make(chan struct{}, 1),
	}
	p.listen(p.root, xproto.EventMaskSubstructureNotify) // A window answers a ping there.
	go p.readEvents(p.atom("_NET_WM_PING"))
	return p
}

func (p *probe) readEvents(ping xproto.Atom) {
	for {
		event, err := p.conn.WaitForEvent()
		switch event := event.(type) {
		case damage.NotifyEvent:
			p.painted <- time.Now()
		case xproto.SelectionRequestEvent:
			p.handOver(event)
		case xproto.KeyPressEvent:
			p.presses.Add(1)
		case xproto.ClientMessageEvent:
			if data := event.Data.Data32; xproto.Atom(data[0]) == ping && data[1] == xproto.TimeCurrentTime {
				p.pongs <- struct{}{}
			}
		case nil:
			if err == nil {
				return // The connection is closed.
			}
		}
	}
}

func (p *probe) listen(window xproto.Window, events uint32) {
	request := xproto.ChangeWindowAttributesChecked(p.conn, window, xproto.CwEventMask, []uint32{events})
	require.NoError(p.tb, request.Check())
}

func (p *probe) atom(name string) xproto.Atom {
	interned, err := xproto.InternAtom(p.conn, false, uint16(len(name)), name).Reply()
	require.NoError(p.tb, err)
	return interned.Atom
}

// ping returns once a window has read all the events before it, which it does once a frame.
func (p *probe) ping(window xproto.Window) {
	data := []uint32{uint32(p.atom("_NET_WM_PING")), xproto.TimeCurrentTime, uint32(window), 0, 0}
	message := xproto.ClientMessageEvent{
		Format: 32,
		Window: window,
		Type:   p.atom("WM_PROTOCOLS"),
		Data:   xproto.ClientMessageDataUnionData32New(data),
	}
	sent := xproto.SendEventChecked(p.conn, false, window, xproto.EventMaskNoEvent, string(message.Bytes()))
	require.NoError(p.tb, sent.Check())
	select {
	case <-p.pongs:
	case <-time.After(patience):
		require.FailNow(p.tb, "the window never answered a ping")
	}
}

// countPresses returns a count of the presses and repeats that a window gets from now on.
func (p *probe) countPresses(window xproto.Window) func() int {
	p.listen(window, xproto.EventMaskKeyPress)
	before := p.presses.Load()
	return func() int { return int(p.presses.Load() - before) }
}

// shown returns the window that the window manager has shown, or 0.
func (p *probe) shown() xproto.Window {
	value, err := xproto.GetProperty(p.conn, false, p.root, p.atom("_NET_CLIENT_LIST"), xproto.AtomWindow, 0, 1).Reply()
	require.NoError(p.tb, err)
	if len(value.Value) < 4 {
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

// keycodes are those of an American keyboard.
var keycodes = map[string]byte{
	"L": 113, "D": 116, "R": 114, "U": 111, "Backspace": 22, "Enter": 36, "Esc": 9, "Tab": 23, "F2": 68, "ctrl": 37,
	"=": 21, "4": 13, "5": 14, "e": 26, "g": 42, "i": 31, "n": 57, "p": 33, "t": 28,
}

// press types a key, such as the U of an arrow or ctrl+n, and returns once the server has stamped it with its time.
func (p *probe) press(key string) {
	chord := strings.Split(key, "+")
	for _, name := range chord {
		xtest.FakeInput(p.conn, xproto.KeyPress, keycodes[name], 0, p.root, 0, 0, 0)
	}
	for _, name := range slices.Backward(chord) {
		require.NoError(p.tb, xtest.FakeInputChecked(p.conn, xproto.KeyRelease, keycodes[name], 0, p.root, 0, 0, 0).Check())
	}
}

// awaitFocus returns once keys go to a window.
func (p *probe) awaitFocus(window xproto.Window) {
	for deadline := time.Now().Add(patience); ; time.Sleep(time.Millisecond) {
		focus, err := xproto.GetInputFocus(p.conn).Reply()
		require.NoError(p.tb, err)
		if focus.Focus == window {
			return
		}
		require.True(p.tb, time.Now().Before(deadline), "the window never got the focus")
	}
}
