package storage

import (
	"syscall"

	"golang.org/x/sys/windows"

	"tilewise/internal/base/refusal"
)

var wordsByCode = map[syscall.Errno]*refusal.Error{
	// A rename over a file that is open is denied, just as one that is not allowed at all.
	windows.ERROR_ACCESS_DENIED:     ErrBusy,
	windows.ERROR_SHARING_VIOLATION: ErrBusy,
	windows.ERROR_LOCK_VIOLATION:    ErrBusy,
	windows.ERROR_USER_MAPPED_FILE:  ErrBusy,
	windows.ERROR_DISK_FULL:         ErrFull,
	windows.ERROR_HANDLE_DISK_FULL:  ErrFull,
	windows.ERROR_WRITE_PROTECT:     refusal.New("refusal.read_only"),
}
