//go:build !android

package host

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	chooserInterface = "org.freedesktop.portal.FileChooser"
	requestInterface = "org.freedesktop.portal.Request"

	// portalPatience lets the bus start a portal. One that is set up wrongly would take 25 seconds to fail.
	portalPatience = 5 * time.Second
	// quickestEscape is the least time in which a player sees a dialog and closes it.
	quickestEscape = time.Second
)

// The statuses of an answer. A portal that cannot show its dialog gives ended, but so does GTK's for Esc.
const (
	picked uint32 = 0
	ended  uint32 = 2
)

// portal is the desktop's file dialog. The client that Fyne has for it is not used, as that turns a + in
// a name into a space, and panics when the dialog is closed by Esc.
type portal struct{ parent string }

// choose opens a connection of its own, as ending that is what makes the portal close its dialog.
func (p portal) choose(ctx context.Context, question Question) (path string, err error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	bus, err := connectToBus(ctx)
	if err != nil {
		return "", errors.Join(ErrNoChooser, err)
	}
	signals := make(chan *dbus.Signal, 1)
	bus.Signal(signals)
	request, err := p.ask(ctx, bus, question)
	if err != nil {
		return "", errors.Join(ErrNoChooser, err)
	}
	asked := time.Now()
	for signal := range signals {
		if signal.Path == request && signal.Name == requestInterface+".Response" {
			return pathIn(signal, time.Since(asked))
		}
	}
	return "", nil
}

// ask subscribes before it calls, as the answer may come at once.
func (p portal) ask(
	ctx context.Context,
	bus *dbus.Conn,
	question Question,
) (request dbus.ObjectPath, err error) {
	if err := bus.AddMatchSignal(dbus.WithMatchInterface(requestInterface)); err != nil {
		return "", err
	}
	method, options := chooserInterface+".OpenFile", map[string]dbus.Variant{}
	if question.Name != "" {
		method = chooserInterface + ".SaveFile"
		options["current_name"] = dbus.MakeVariant(question.Name)
	}
	ctx, cancel := context.WithTimeout(ctx, portalPatience)
	defer cancel()
	call := bus.Object(portalName, portalPath).
		CallWithContext(ctx, method, 0, p.parent, question.Title, options)
	err = call.Store(&request)
	return request, err
}

func pathIn(response *dbus.Signal, took time.Duration) (string, error) {
	var (
		status  uint32
		results map[string]dbus.Variant
	)
	if err := dbus.Store(response.Body, &status, &results); err != nil {
		return "", err
	}
	if status == ended && took < quickestEscape {
		return "", ErrNoChooser
	}
	uris, _ := results["uris"].Value().([]string)
	if status != picked || len(uris) == 0 {
		return "", nil
	}
	uri, err := url.Parse(uris[0])
	if err != nil || uri.Scheme != "file" {
		return "", fmt.Errorf("%s is no file on this computer", uris[0])
	}
	return uri.Path, nil
}
