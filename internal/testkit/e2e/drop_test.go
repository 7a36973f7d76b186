//go:build linux && !ci

package e2e

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/require"

	"tilewise/internal/exchange"
	"tilewise/internal/testkit/playtest"
)

// drop does what a file manager does, by the XDND protocol. The probe answers the window's request for the list.
func (p *probe) drop(target xproto.Window, paths ...string) {
	const version, format = 5, 32
	var list strings.Builder
	for _, path := range paths {
		list.WriteString((&url.URL{Scheme: "file", Path: path}).String() + "\r\n")
	}
	p.dragged.Store(new(list.String()))
	source, err := xproto.NewWindowId(p.conn)
	require.NoError(p.tb, err)
	xproto.CreateWindow(p.conn, 0, source, p.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	xproto.SetSelectionOwner(p.conn, source, p.atom("XdndSelection"), xproto.TimeCurrentTime)
	send := func(name string, rest ...uint32) {
		data := make([]uint32, 5)
		data[0] = uint32(source)
		copy(data[1:], rest)
		message := xproto.ClientMessageEvent{
			Format: format,
			Window: target,
			Type:   p.atom(name),
			Data:   xproto.ClientMessageDataUnionData32New(data),
		}
		require.NoError(
			p.tb,
			xproto.SendEventChecked(p.conn, false, target, 0, string(message.Bytes())).Check(),
		)
	}
	send("XdndEnter", version<<24, uint32(p.atom("text/uri-list")))
	send("XdndPosition", 0, 0, 0, uint32(p.atom("XdndActionCopy")))
	send("XdndDrop")
}

func (p *probe) handOver(request xproto.SelectionRequestEvent) {
	const format = 8
	list := []byte(*p.dragged.Load())
	xproto.ChangeProperty(p.conn, xproto.PropModeReplace, request.Requestor, request.Property, request.Target,
		format, uint32(len(list)), list)
	done := xproto.SelectionNotifyEvent{
		Time: request.Time, Requestor: request.Requestor,
		Selection: request.Selection, Target: request.Target, Property: request.Property,
	}
	xproto.SendEvent(p.conn, false, request.Requestor, 0, string(done.Bytes()))
}

func TestReplaysThatAreDroppedOnTheWindowJoinTheTable(t *testing.T) {
	h, dir := newDisplay(t).newHome(), t.TempDir()
	var paths []string
	for seed, name := range []string{"Zoë's best #1.vrs", "100% mine.vrs"} {
		replay, err := exchange.ExportVerse(playtest.PlayOn(t, playtest.Dealt(t, 4, uint64(seed)), 30))
		require.NoError(t, err)
		paths = append(paths, filepath.Join(dir, name))
		require.NoError(t, os.WriteFile(paths[seed], replay, 0o600))
	}
	a := h.open()
	a.awaitChange(func() { a.probe().drop(a.window(), paths...) })
	h.await("both games", func() bool {
		table, _ := h.tilewise("records").Output()
		return strings.Count(string(table), "2048verse") == len(paths)
	})
}
