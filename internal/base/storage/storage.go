// Package storage is the only code that knows where files are kept: on a disk, in a browser or in memory.
package storage

import (
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Files keeps files by their paths. A call that writes makes the folders that it needs, and is on the disk
// when it returns. Any goroutine may call.
type Files interface {
	// Read refuses a file of more than limit bytes, and reads no further to find that out.
	Read(path string, limit int64) ([]byte, error)
	Stat(path string) (Stamp, error)
	// List returns the names of the files in a folder, in order. A missing folder has none.
	List(dir string) ([]string, error)

	// Replace leaves the file either as it was or holding all the data, whatever happens.
	Replace(path string, data []byte) error
	// Append fails with ErrChanged unless the file has this size. A failure may leave part of the data.
	Append(path string, size int64, data []byte) error
	Rename(from, to string) error
	Remove(path string) error

	// Lock keeps out all others who lock this path. It fails with ErrBusy after LockWait.
	Lock(path string) (unlock func(), err error)
	// Watch calls changed, from another goroutine, once any target has been saved. A target is a file, or
	// all that is in a folder, and need not exist yet. They are asked for again after each change.
	Watch(targets func() []string, changed func()) (stop func(), err error)
}

// Stamp tells one version of a file from another.
type Stamp struct {
	Size int64
	// Modified is in nanoseconds since 1970.
	Modified int64
	ReadOnly bool
	// OnlineOnly marks a file that a sync tool has to download before it can be read.
	OnlineOnly bool
}

const (
	// LockWait bounds the wait for another window, which may have been suspended while writing.
	LockWait = time.Second
	// Patience is how long a file may be busy before that is a failure.
	Patience = 2 * time.Second

	lockPoll, busyPoll = 2 * time.Millisecond, 20 * time.Millisecond
)

// ReadAll is Files.Read for a stream.
func ReadAll(from io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(from, limit+1))
	if err != nil {
		return nil, Explain(err)
	}
	if int64(len(data)) > limit {
		return nil, TooLarge(limit)
	}
	return data, nil
}

// affects reports whether a path is one of the targets, lies inside one, or has one inside it.
func affects(path string, targets []string) bool {
	const separator = string(filepath.Separator)
	return slices.ContainsFunc(targets, func(target string) bool {
		a, b := path+separator, target+separator
		return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
	})
}
