//go:build !js && !windows && !darwin

package host

import (
	"context"
	"os/exec"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	notifierName = "org.freedesktop.Notifications"
	notifierPath = "/org/freedesktop/Notifications"

	// notifierPatience lets the bus start a notifier.
	notifierPatience = 5 * time.Second
)

// showAlert takes the first way that the desktop has. Each outlives the process.
func showAlert(text string) {
	if notify(text) == nil {
		return
	}
	if exec.Command("zenity", "--error", "--title", alertTitle, "--text", text).Start() == nil {
		return
	}
	_ = exec.Command("kdialog", "--title", alertTitle, "--error", text).Start()
}

// notify does not go through Fyne, which would start a bus where there is none, and tells of no failure.
func notify(text string) error {
	ctx, cancel := context.WithTimeout(context.Background(), notifierPatience)
	defer cancel()
	bus, err := connectToBus(ctx)
	if err != nil {
		return err
	}
	const (
		replacesNone = uint32(0)
		icon         = "dialog-error"
		critical     = byte(2)
		neverExpires = int32(0)
	)
	actions := []string{}
	hints := map[string]dbus.Variant{"urgency": dbus.MakeVariant(critical)}
	call := bus.Object(notifierName, notifierPath).CallWithContext(ctx, notifierName+".Notify", 0,
		alertTitle, replacesNone, icon, alertTitle, text, actions, hints, neverExpires)
	return call.Err
}
