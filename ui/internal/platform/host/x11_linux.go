//go:build !android

package host

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

const (
	stateProperty = "_NET_WM_STATE"
	fullScreen    = "_NET_WM_STATE_FULLSCREEN"
	fullWidth     = "_NET_WM_STATE_MAXIMIZED_HORZ"
	fullHeight    = "_NET_WM_STATE_MAXIMIZED_VERT"

	// unscaledDPI is the Xft.dpi of a desktop at 100%.
	unscaledDPI = 96
	// leastDPI and mostDPI bound what could be meant.
	leastDPI, mostDPI = 48, 960
)

var xftDPI = regexp.MustCompile(`(?m)^Xft\.dpi:\s*([\d.]+)`)

// x11Window has a connection of its own, as Fyne shares none.
type x11Window struct {
	frame fyne.Window
	conn  *xgb.Conn
	root  xproto.Window
	atoms map[string]xproto.Atom
}

func connectToX11(frame fyne.Window) (*x11Window, error) {
	xgb.Logger.SetOutput(io.Discard) // It complains of a server that asks for no authority.
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	return &x11Window{frame: frame, conn: conn, root: root, atoms: map[string]xproto.Atom{}}, nil
}

func (w *x11Window) State() State {
	states := w.numbers(w.id(), stateProperty)
	is := func(state string) bool { return slices.Contains(states, uint32(w.atom(state))) }
	switch {
	case is(fullScreen):
		return Temporary
	case is(fullWidth) && is(fullHeight):
		return Maximised
	}
	return Ordinary
}

func (w *x11Window) Maximise() {
	const add, byApplication = 1, 1
	const toManager = xproto.EventMaskSubstructureRedirect | xproto.EventMaskSubstructureNotify
	change := []uint32{add, uint32(w.atom(fullWidth)), uint32(w.atom(fullHeight)), byApplication, 0}
	message := xproto.ClientMessageEvent{
		Format: 32,
		Window: w.id(),
		Type:   w.atom(stateProperty),
		Data:   xproto.ClientMessageDataUnionData32New(change),
	}
	xproto.SendEvent(w.conn, false, w.root, toManager, string(message.Bytes()))
}

func (w *x11Window) Scaling() float32 { return scalingIn(w.property(w.root, "RESOURCE_MANAGER")) }

func scalingIn(resources []byte) float32 {
	found := xftDPI.FindSubmatch(resources)
	if found == nil {
		return 0
	}
	dpi, err := strconv.ParseFloat(string(found[1]), 32)
	if err != nil || dpi < leastDPI || dpi > mostDPI {
		return 0
	}
	return float32(dpi / unscaledDPI)
}

func (w *x11Window) Room() fyne.Size {
	const width, height = 2, 3 // They follow x and y.
	area := w.numbers(w.root, "_NET_WORKAREA")
	if len(area) <= height {
		return fyne.Size{}
	}
	return fyne.NewSize(float32(area[width]), float32(area[height]))
}

func (w *x11Window) Chooser() Chooser { return portal{parent: fmt.Sprintf("x11:%x", w.id())}.choose }

func (w *x11Window) Release() { w.conn.Close() }

func (w *x11Window) id() xproto.Window {
	native, _ := handles[driver.X11WindowContext](w.frame)
	return xproto.Window(native.WindowHandle)
}

func (w *x11Window) atom(name string) xproto.Atom {
	if w.atoms[name] == xproto.AtomNone {
		if reply, _ := xproto.InternAtom(w.conn, false, uint16(len(name)), name).Reply(); reply != nil {
			w.atoms[name] = reply.Atom
		}
	}
	return w.atoms[name]
}

// property returns nothing for one that is not set, or whose window is not there.
func (w *x11Window) property(of xproto.Window, name string) []byte {
	const mostWords = 1 << 18
	reply, _ := xproto.GetProperty(w.conn, false, of, w.atom(name), xproto.AtomAny, 0, mostWords).Reply()
	if reply == nil {
		return nil
	}
	return reply.Value
}

func (w *x11Window) numbers(of xproto.Window, name string) (numbers []uint32) {
	const size = 4
	for rest := w.property(of, name); len(rest) >= size; rest = rest[size:] {
		numbers = append(numbers, xgb.Get32(rest))
	}
	return numbers
}
