package storage

import (
	"errors"
	"io/fs"
	"syscall"
	"time"

	"tilewise/internal/base/refusal"
)

// The failures that a caller may want to tell apart, beside fs.ErrNotExist.
var (
	// ErrBusy is for a file that another program holds. On Windows any reader does, as does a virus scan.
	ErrBusy      = refusal.New("refusal.busy")
	ErrFull      = refusal.New("refusal.full")
	ErrChanged   = refusal.New("refusal.changed")
	ErrForbidden = refusal.New("refusal.forbidden")
	ErrTooLarge  = refusal.New("refusal.large")
)

var (
	errMissing = refusal.New("refusal.missing")
	errFolder  = refusal.New("refusal.folder")
)

// TooLarge returns the ErrTooLarge that names a limit in bytes.
func TooLarge(limit int64) error { return ErrTooLarge.Number("Most", int(limit>>20)) }

// Patiently tries again for as long as a file is busy, up to Patience.
func Patiently(try func() error) error {
	for begun := time.Now(); ; time.Sleep(busyPoll) {
		if err := try(); !errors.Is(err, ErrBusy) || time.Since(begun) >= Patience {
			return err
		}
	}
}

// systemError is a failure of the system in a player's words, which name no path.
type systemError struct {
	words *refusal.Error
	cause error
}

func (e systemError) Error() string   { return e.words.Error() }
func (e systemError) Unwrap() []error { return []error{e.words, e.cause} }

// Is also takes a path that leads through a file for one that does not exist.
func (e systemError) Is(target error) bool { return target == fs.ErrNotExist && e.words == errMissing }

// Explain puts an error of the system into words. It returns one that has words as it is.
func Explain(err error) error {
	if err == nil || errors.As(err, new(*refusal.Error)) {
		return err
	}
	return systemError{wordsFor(err), err}
}

func wordsFor(err error) *refusal.Error {
	code, hasCode := errors.AsType[syscall.Errno](err)
	if words, isKnown := wordsByCode[code]; isKnown {
		return words
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errMissing
	case errors.Is(err, fs.ErrPermission):
		return ErrForbidden
	case hasCode:
		err = code
	}
	return refusal.New("refusal.system").With("Value", err.Error())
}
