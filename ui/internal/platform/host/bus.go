//go:build !js && !windows && !darwin

package host

import (
	"context"

	"github.com/godbus/dbus/v5"
)

// connectToBus returns a connection to the session's bus, which ends with ctx. It starts no bus.
func connectToBus(ctx context.Context) (*dbus.Conn, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	if err := bus.Auth(nil); err != nil {
		return nil, err
	}
	return bus, bus.Hello()
}
