package storage

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
	"syscall/js"

	"tilewise/internal/base/browser"
	"tilewise/internal/base/refusal"
)

// The database has a table of files and one of folders, each by path. Released: never change them.
const (
	databaseName, databaseVersion = "tilewise", 1
	fileTable, folderTable        = "files", "folders"
)

// database is a connection to IndexedDB. It opens again after the browser has closed it, or a request has failed.
type database struct {
	mu         sync.Mutex
	connection js.Value
	// hasConnected tells a browser that has lost its storage for a while from one that refuses it.
	hasConnected atomic.Bool
}

// transaction is all or nothing, and no other tab's comes between its steps. It ends as soon as its
// goroutine waits for anything but one of its own requests.
type transaction struct {
	files, folders js.Value
	// err is the first failure of a request.
	err error
}

// read does not wait for the transaction's end, as each wait may take a frame.
func (d *database) read(steps func(*transaction) error) error {
	return d.run("readonly", func(begun js.Value) error { return take(steps, begun) })
}

func (d *database) write(steps func(*transaction) error) error {
	return d.run("readwrite", func(begun js.Value) error { return commit(steps, begun) })
}

// run tries a second time on a new connection if the browser fails. After some time in the background, Safari
// fails every request on one that still looks open.
func (d *database) run(mode string, use func(begun js.Value) error) (err error) {
	const tries = 2
	for range tries {
		var begun js.Value
		if begun, err = d.begin(mode); err != nil {
			break
		}
		if err = use(begun); !isLostConnection(err) {
			break
		}
		begun.Get("db").Call("close") // So the next transaction throws.
	}
	return inWords(err)
}

func isLostConnection(err error) bool {
	thrown, isBrowsers := errors.AsType[js.Error](err)
	return isBrowsers && wordsByName[thrown.Get("name").String()] == nil || errors.Is(err, ErrBusy)
}

func commit(steps func(*transaction) error, begun js.Value) error {
	ended := outcomeOf(begun, "complete", "abort")
	ending := "commit" // Otherwise the browser would first wait for another turn of the page.
	err := take(steps, begun)
	if err != nil {
		ending = "abort"
	}
	_ = browser.Try(func() { begun.Call(ending) }) // It throws if the browser has aborted already.
	return cmp.Or(err, ended())
}

func take(steps func(*transaction) error, begun js.Value) (refused error) {
	t := &transaction{}
	thrown := browser.Try(func() {
		t.files, t.folders = begun.Call("objectStore", fileTable), begun.Call("objectStore", folderTable)
		refused = steps(t)
	})
	return cmp.Or(t.err, thrown, refused)
}

func (d *database) begin(mode string) (begun js.Value, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	tables := js.Global().Get("Array").Call("of", fileTable, folderTable)
	durable := browser.Object(map[string]string{"durability": "strict"})
	start := func() { begun = d.connection.Call("transaction", tables, mode, durable) }
	if d.connection.Truthy() && browser.Try(start) == nil {
		return begun, nil
	}
	if d.connection, err = connect(); err != nil && d.hasConnected.Load() {
		return begun, ErrBusy
	} else if err != nil {
		return begun, err
	}
	d.hasConnected.Store(true)
	err = browser.Try(start)
	return begun, err
}

// connect takes any failure for a refusal, as browsers have many ways to say that.
func connect() (connection js.Value, err error) {
	var request js.Value
	open := func() { request = js.Global().Get("indexedDB").Call("open", databaseName, databaseVersion) }
	if browser.Try(open) != nil {
		return connection, ErrForbidden
	}
	defer browser.Listen(request, "upgradeneeded", func(js.Value) {
		request.Get("result").Call("createObjectStore", fileTable)
		request.Get("result").Call("createObjectStore", folderTable)
	})()
	if err := outcomeOf(request, "success", "error")(); err != nil {
		return connection, ErrForbidden
	}
	connection = request.Get("result")
	// An open connection would keep another tab from upgrading or deleting the database.
	browser.Listen(connection, "versionchange", func(js.Value) { connection.Call("close") })
	return connection, nil
}

// await returns the result of a request, which is undefined if it fails.
func (t *transaction) await(request js.Value) js.Value {
	t.err = cmp.Or(t.err, outcomeOf(request, "success", "error")())
	return request.Get("result")
}

// outcomeOf listens to a request or a transaction. What it returns waits for one of two events.
func outcomeOf(target js.Value, success, failure string) (wait func() error) {
	outcome := make(chan error, 1)
	stopSuccess := browser.Listen(target, success, func(js.Value) { outcome <- nil })
	stopFailure := browser.Listen(target, failure, func(js.Value) {
		if reason := target.Get("error"); reason.Truthy() {
			outcome <- js.Error{Value: reason}
		} else {
			outcome <- ErrBusy
		}
	})
	return func() error {
		defer stopSuccess()
		defer stopFailure()
		return <-outcome
	}
}

var wordsByName = map[string]*refusal.Error{"QuotaExceededError": ErrFull, "SecurityError": ErrForbidden}

// inWords is Explain for a browser's errors.
func inWords(err error) error {
	if thrown, ok := errors.AsType[js.Error](err); ok {
		if words, isKnown := wordsByName[thrown.Get("name").String()]; isKnown {
			return words
		}
	}
	return Explain(err)
}
