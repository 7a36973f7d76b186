package storage

import (
	"sync"
	"syscall/js"

	"tilewise/internal/base/browser"
)

// Lock keeps out other tabs. Over plain HTTP a browser has no locks, and it keeps out only this one.
func (x *indexed) Lock(name string) (unlock func(), err error) {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		return x.local.Lock(name)
	}
	var release js.Value
	keepRelease := browser.Func(func(resolve js.Value) { release = resolve })
	defer keepRelease.Release()
	held := js.Global().Get("Promise").New(keepRelease)

	// The lock is held until the promise that the callback returns is kept.
	outcome := make(chan error, 2)
	granted := js.FuncOf(func(js.Value, []js.Value) any { //nolint:forbidigo // The signature is Go's.
		outcome <- nil
		return held
	})
	defer granted.Release()
	patience := js.Global().Get("AbortSignal").Call("timeout", LockWait.Milliseconds())
	request := locks.Call("request", name, browser.Object(map[string]js.Value{"signal": patience}), granted)
	go func() {
		_, err := browser.Await(request)
		outcome <- err
	}()
	if err := <-outcome; err != nil && patience.Get("aborted").Bool() {
		return nil, ErrBusy
	} else if err != nil {
		return nil, inWords(err)
	}
	return func() { release.Invoke() }, nil
}

// A channel carries the path of each change to all other channels of its name, in this tab too.
func newChannel() js.Value { return js.Global().Get("BroadcastChannel").New(databaseName) }

var announcements = sync.OnceValue(newChannel)

func announce(name string) { announcements().Call("postMessage", name) }

func (*indexed) Watch(targets func() []string, changed func()) (stop func(), err error) {
	channel, paths := newChannel(), targets()
	stopListening := browser.Listen(channel, "message", func(event js.Value) {
		if affects(event.Get("data").String(), paths) {
			go func() {
				paths = targets()
				changed()
			}()
		}
	})
	return func() {
		stopListening()
		channel.Call("close")
	}, nil
}
