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
	// triedGap is how long play goes on without a file that could not be downloaded.
	triedGap = time.Minute
)

// OnWait is told of each change, on any goroutine.
var OnWait = func(Wait) {}

// The one thread guards these.
var (
	waiting int
	wait    Wait
	stalled = make(chan struct{})
	// failed says when Try last did, for each path.
	failed = map[string]time.Time{}
)

// Open returns a file by its path under resources. It waits for as long as that cannot be downloaded.
func Open(path string) io.Reader {
	defer beginWait()()
	data, err := fetch(path)
	for err != nil {
		tell(Failing)
		time.Sleep(retryGap)
		data, err = fetch(path)
	}
	return pause.Reader(bytes.NewReader(data))
}

// Try is Open for a file that can be done without. It fails if the download does.
func Try(path string) (io.Reader, bool) {
	if time.Since(failed[path]) < triedGap {
		return nil, false
	}
	defer beginWait()()
	data, err := fetch(path)
	if err != nil {
		failed[path] = time.Now()
		return nil, false
	}
	return pause.Reader(bytes.NewReader(data)), true
}

func beginWait() (end func()) {
	waiting++
	slow := time.AfterFunc(briefWait, func() { tell(max(wait, Downloading)) })
	return func() {
		slow.Stop()
		if waiting--; waiting == 0 {
			tell(None)
		}
	}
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
