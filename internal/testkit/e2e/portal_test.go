//go:build linux && !ci

package e2e

import (
	"bufio"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
)

// The statuses of a portal's answer. GTK's dialog gives the last for Esc.
const picked, cancelled, ended uint32 = 0, 1, 2

// timeToPressEsc tells a player's answer from that of a broken portal, which comes at once.
const timeToPressEsc = 3 * time.Second

// These keys lead from the game to the first dialog, and from its row in the menu to the other.
const (
	toSaveRecord = "m Tab Tab Tab Tab Tab Tab Tab Return Tab Tab Tab Tab Return"
	onToOpenFile = "Tab Tab Return"
)

// startBus gives the display a session bus that can start no service, and returns a connection to it.
func (d *display) startBus() *dbus.Conn {
	daemon := d.command("dbus-daemon", "--print-address", "--config-file", d.testdata("bus.xml"))
	announced, err := daemon.StdoutPipe()
	require.NoError(d.tb, err)
	d.background(daemon)
	address, err := bufio.NewReader(announced).ReadString('\n')
	require.NoError(d.tb, err)
	address = strings.TrimSpace(address)
	d.setenv("DBUS_SESSION_BUS_ADDRESS", address)
	bus, err := dbus.Connect(address, dbus.WithContext(d.tb.Context()))
	require.NoError(d.tb, err)
	return bus
}

// fileChooser stands in for the desktop's portal.
type fileChooser struct {
	*display
	bus      *dbus.Conn
	requests chan request
}

// request is an open dialog.
type request struct {
	*fileChooser
	sender, method, parent, name string
}

const (
	portalPath       = "/org/freedesktop/portal/desktop"
	chooserInterface = "org.freedesktop.portal.FileChooser"
	requestPath      = portalPath + "/request/test"
)

func (d *display) startPortal() *fileChooser {
	c := &fileChooser{display: d, bus: d.startBus(), requests: make(chan request, 1)}
	require.NoError(d.tb, c.bus.Export(c, portalPath, chooserInterface))
	_, err := c.bus.RequestName("org.freedesktop.portal.Desktop", dbus.NameFlagDoNotQueue)
	require.NoError(d.tb, err)
	return c
}

type options = map[string]dbus.Variant

func (c *fileChooser) OpenFile(from dbus.Sender, parent, _ string, _ options) (dbus.ObjectPath, *dbus.Error) {
	c.requests <- request{c, string(from), "OpenFile", parent, ""}
	return requestPath, nil
}

func (c *fileChooser) SaveFile(
	from dbus.Sender,
	parent, _ string,
	with options,
) (dbus.ObjectPath, *dbus.Error) {
	name, _ := with["current_name"].Value().(string)
	c.requests <- request{c, string(from), "SaveFile", parent, name}
	return requestPath, nil
}

func (c *fileChooser) next() request {
	c.await("a request for a dialog", func() bool { return len(c.requests) > 0 })
	return <-c.requests
}

// answer waits until the app has taken the answer, and hung up.
func (r request) answer(status uint32, path string) {
	results := options{}
	if path != "" {
		results["uris"] = dbus.MakeVariant([]string{(&url.URL{Scheme: "file", Path: path}).String()})
	}
	require.NoError(r.tb, r.bus.Emit(requestPath, "org.freedesktop.portal.Request.Response", status, results))
	r.awaitHangUp()
}

func (r request) awaitHangUp() {
	r.await("the end of the request's connection", func() bool {
		var names []string
		require.NoError(r.tb, r.bus.BusObject().Call("org.freedesktop.DBus.ListNames", 0).Store(&names))
		return !slices.Contains(names, r.sender)
	})
}

func TestARecordIsSavedWholeAndOpenedThroughThePortal(t *testing.T) {
	d, model := newDisplay(t), playtest.Dealt(t, 4, 1)
	portal := d.startPortal()
	path := filepath.Join(t.TempDir(), "1+1 = 100% 好.tilewise")
	require.NoError(t, os.WriteFile(path, []byte("old"), 0o600))
	require.NoError(t, os.Link(path, path+".link")) // Writing in place would change this too.

	a := d.newHome().open("--seed", "1")
	a.play(model, "D")
	a.keys(toSaveRecord)
	asked := portal.next()
	assert.Equal(t, "SaveFile", asked.method)
	assert.Equal(t, "tilewise-2048-4.tilewise", asked.name)
	assert.Equal(t, fmt.Sprintf("x11:%x", a.window()), asked.parent)
	asked.answer(picked, path)
	a.await("the record", func() bool {
		game, err := playtest.Read(path)
		return err == nil && game.Record().Board == model.Record().Board
	})
	old, err := os.ReadFile(path + ".link")
	require.NoError(t, err)
	assert.Equal(t, "old", string(old))
	a.kill()

	friend := d.newHome().open("--seed", "1")
	friend.keys("Down") // Only a game with a move can be saved.
	friend.keys(toSaveRecord)
	portal.next().answer(cancelled, "")
	friend.keys(onToOpenFile)
	asked = portal.next()
	assert.Equal(t, "OpenFile", asked.method)
	asked.answer(picked, path)
	friend.await("the record in the table", func() bool {
		table, _ := friend.tilewise("records", "--json", "--only", "others").Output()
		return strings.Contains(string(table), `"score":4`)
	})
}

func TestAPortalsDialogThatIsClosedOrLeftOpenHoldsNothingUp(t *testing.T) {
	d, model := newDisplay(t), playtest.Dealt(t, 4, 1)
	portal := d.startPortal()
	a := d.newHome().open("--seed", "1")
	a.play(model, "R")
	a.keys(toSaveRecord)
	escaped := portal.next()
	time.Sleep(timeToPressEsc)
	escaped.answer(ended, "")
	a.keys("Return")
	first := portal.next()
	a.keys("Return")
	portal.next()
	first.awaitHangUp()

	a.keys("Escape Escape")
	a.play(model, "D")
	a.expect(model)
	a.quit()
}

func TestABusWithNoPortalGivesFynesOwnDialog(t *testing.T) {
	d := newDisplay(t)
	d.startBus()
	a := d.newHome().open("--seed", "1")
	undimmed := a.backgroundColour()
	a.keys("Down " + toSaveRecord)
	a.await("the dialog", func() bool { return a.backgroundColour() != undimmed })
}

// brokenChooser is a portal whose backend cannot show a dialog.
type brokenChooser struct{ bus *dbus.Conn }

func (c brokenChooser) SaveFile(_, _ string, _ options) (dbus.ObjectPath, *dbus.Error) {
	if err := c.bus.Emit(requestPath, "org.freedesktop.portal.Request.Response", ended, options{}); err != nil {
		return "", dbus.MakeFailedError(err)
	}
	return requestPath, nil
}

func TestABrokenPortalGivesFynesOwnDialog(t *testing.T) {
	d := newDisplay(t)
	bus := d.startPortal().bus
	require.NoError(t, bus.Export(brokenChooser{bus}, portalPath, chooserInterface))
	a := d.newHome().open("--seed", "1")
	undimmed := a.backgroundColour()
	a.keys("Down " + toSaveRecord)
	a.await("the dialog", func() bool { return a.backgroundColour() != undimmed })
}
