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
)

// portal is the desktop's file dialog. The client that Fyne has for it is not used, as that turns a + in
// a name into a space, and panics when the dialog is closed by Esc.
type portal struct{ parent string }

// choose opens a connection of its own, as ending that is what makes the portal close its dialog.
func (p portal) choose(ctx context.Context, question Question) (path string, err error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return "", errors.Join(ErrNoChooser, err)
	}
	defer func() { _ = bus.Close() }()
	signals := make(chan *dbus.Signal, 1)
	bus.Signal(signals)
	request, err := p.ask(ctx, bus, question)
	if err != nil {
		return "", errors.Join(ErrNoChooser, err)
	}
	for signal := range signals {
		if signal.Path == request && signal.Name == requestInterface+".Response" {
			return pathIn(signal)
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
	if err := bus.Auth(nil); err != nil {
		return "", err
	}
	if err := bus.Hello(); err != nil {
		return "", err
	}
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

func pathIn(response *dbus.Signal) (string, error) {
	const picked = 0
	var (
		status  uint32
		results map[string]dbus.Variant
	)
	if err := dbus.Store(response.Body, &status, &results); err != nil {
		return "", err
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
