package asset

import (
	"bytes"
	"io"
	"syscall/js"
	"time"

	"tilewise/internal/base/browser"
	"tilewise/internal/base/pause"
)

// Wait says why a goroutine is held in Open.
type Wait int

// The waits.
const (
	None Wait = iota
	Downloading
	Failing
)

const (
	// briefWait is not worth a word.
	briefWait = 500 * time.Millisecond
	retryGap  = 2 * time.Second
)

// OnWait is told of each change, on any goroutine.
var OnWait = func(Wait) {}

// The one thread guards these.
var (
	waiting int
	wait    Wait
	stalled = make(chan struct{})
)

// Open returns a file by its path under resources. It waits for as long as that cannot be downloaded.
func Open(path string) io.Reader {
	waiting++
	slow := time.AfterFunc(briefWait, func() { tell(max(wait, Downloading)) })
	data, err := fetch(path)
	for err != nil {
		tell(Failing)
		time.Sleep(retryGap)
		data, err = fetch(path)
	}
	slow.Stop()
	if waiting--; waiting == 0 {
		tell(None)
	}
	return pause.Reader(bytes.NewReader(data))
}

func fetch(path string) ([]byte, error) {
	buffer, err := browser.Await(js.Global().Get("tilewise").Call("read", path))
	if err != nil {
		return nil, err
	}
	return browser.Bytes(buffer), nil
}

// Stalled is ready while a download is slow or fails. Whoever makes keys wait for the coach must watch it too.
func Stalled() <-chan struct{} { return stalled }

func tell(latest Wait) {
	switch {
	case latest == wait:
		return
	case wait == None:
		close(stalled)
	case latest == None:
		stalled = make(chan struct{})
	}
	wait = latest
	OnWait(latest)
}
