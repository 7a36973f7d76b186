// Package faulty is storage for tests, which can fail, tear or delay any one call.
package faulty

import (
	"slices"
	"sync"
	"time"

	"tilewise/internal/base/storage"
)

// Fault is what goes wrong with a call.
type Fault string

// The faults.
const (
	// Fail does nothing.
	Fail Fault = "fail"
	// Busy does nothing, as when another program holds the file.
	Busy Fault = "busy"
	// Tear appends half of the data, and makes any other change in full. A read gives half the file,
	// with no error.
	Tear Fault = "tear"
	// Delay does it all after DelayTime.
	Delay Fault = "delay"
)

// DelayTime is longer than anybody waits for a lock or a busy file.
const DelayTime = storage.Patience + storage.LockWait

// Plan says which calls have a fault.
type Plan struct {
	Fault Fault
	// At is the number of the call, from 1. With 0 there is no fault.
	At int
	// PowerCut has all later calls fail too.
	PowerCut bool
	// Hits, if set, picks the calls in place of At, by the method's name and its first path.
	Hits func(method, path string) bool
}

// Each returns the Hits that picks every call of some methods.
func Each(methods ...string) func(method, path string) bool {
	return func(method, _ string) bool { return slices.Contains(methods, method) }
}

// Files passes calls on, with the faults of a plan.
type Files struct {
	storage.Files

	mu    sync.Mutex
	plan  Plan
	calls int
}

// Over returns files that have no fault until they get a plan.
func Over(files storage.Files) *Files { return &Files{Files: files} }

// Follow replaces the plan.
func (f *Files) Follow(plan Plan) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.plan = plan
}

// Calls counts the calls so far.
func (f *Files) Calls() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.calls
}

// next returns the fault of a call that begins, or "".
func (f *Files) next(method, path string) Fault {
	f.mu.Lock()
	f.calls++
	plan, number := f.plan, f.calls
	f.mu.Unlock()
	switch {
	case plan.PowerCut && number > plan.At:
		return Fail
	case number != plan.At && (plan.Hits == nil || !plan.Hits(method, path)):
		return ""
	case plan.Fault == Delay:
		time.Sleep(DelayTime)
		return ""
	}
	return plan.Fault
}

func (fault Fault) err() error {
	if fault == Busy {
		return storage.ErrBusy
	}
	return storage.ErrFull
}

// change makes a change that is whole or not there at all.
func (f *Files) change(method, path string, do func() error) error {
	fault := f.next(method, path)
	if fault == "" {
		return do()
	}
	if fault == Tear {
		_ = do()
	}
	return fault.err()
}

// Read implements storage.Files.
func (f *Files) Read(path string, limit int64) ([]byte, error) {
	fault := f.next("Read", path)
	data, err := f.Files.Read(path, limit)
	switch fault {
	case "":
		return data, err
	case Tear:
		return data[:len(data)/2], err
	default:
		return nil, fault.err()
	}
}

// Stat implements storage.Files.
func (f *Files) Stat(path string) (storage.Stamp, error) {
	if fault := f.next("Stat", path); fault != "" {
		return storage.Stamp{}, fault.err()
	}
	return f.Files.Stat(path)
}

// List implements storage.Files.
func (f *Files) List(dir string) ([]string, error) {
	if fault := f.next("List", dir); fault != "" {
		return nil, fault.err()
	}
	return f.Files.List(dir)
}

// Replace implements storage.Files.
func (f *Files) Replace(path string, data []byte) error {
	return f.change("Replace", path, func() error { return f.Files.Replace(path, data) })
}

// Append implements storage.Files.
func (f *Files) Append(path string, size int64, data []byte) error {
	fault := f.next("Append", path)
	if fault == "" {
		return f.Files.Append(path, size, data)
	}
	if fault == Tear {
		_ = f.Files.Append(path, size, data[:len(data)/2])
	}
	return fault.err()
}

// Rename implements storage.Files.
func (f *Files) Rename(from, to string) error {
	return f.change("Rename", from, func() error { return f.Files.Rename(from, to) })
}

// Remove implements storage.Files.
func (f *Files) Remove(path string) error {
	return f.change("Remove", path, func() error { return f.Files.Remove(path) })
}

// Lock implements storage.Files.
func (f *Files) Lock(path string) (unlock func(), err error) {
	if fault := f.next("Lock", path); fault != "" {
		return nil, fault.err()
	}
	return f.Files.Lock(path)
}
