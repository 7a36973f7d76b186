package storage

import (
	"cmp"
	"errors"
	"sync"
	"syscall/js"

	"tilewise/internal/browser"
	"tilewise/internal/refusal"
)

// The database has a table of files and one of folders, each by path. Released: never change them.
const (
	databaseName, databaseVersion = "tilewise", 1
	fileTable, folderTable        = "files", "folders"
)

// database is a connection to IndexedDB. It opens again after the browser has closed it.
type database struct {
	mu         sync.Mutex
	connection js.Value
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
	begun, err := d.begin("readonly")
	if err == nil {
		err = take(steps, begun)
	}
	return inWords(err)
}

func (d *database) write(steps func(*transaction) error) error {
	begun, err := d.begin("readwrite")
	if err != nil {
		return inWords(err)
	}
	ended := outcomeOf(begun, "complete", "abort")
	ending := "commit" // Otherwise the browser would first wait for another turn of the page.
	if err = take(steps, begun); err != nil {
		ending = "abort"
	}
	_ = browser.Try(func() { begun.Call(ending) }) // It throws if the browser has aborted already.
	return inWords(cmp.Or(err, ended()))
}

func take(steps func(*transaction) error, begun js.Value) (refused error) {
	t := &transaction{
		files:   begun.Call("objectStore", fileTable),
		folders: begun.Call("objectStore", folderTable),
	}
	thrown := browser.Try(func() { refused = steps(t) })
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
	if d.connection, err = connect(); err != nil {
		return begun, err
	}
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
