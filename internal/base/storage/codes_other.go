//go:build !windows

package storage

import (
	"syscall"

	"tilewise/internal/base/refusal"
)

var wordsByCode = map[syscall.Errno]*refusal.Error{
	syscall.EBUSY:   ErrBusy,
	syscall.ENOSPC:  ErrFull,
	syscall.EDQUOT:  ErrFull,
	syscall.EFBIG:   ErrFull,
	syscall.EROFS:   refusal.New("refusal.read_only"),
	syscall.EISDIR:  errFolder,
	syscall.ENOTDIR: errMissing,
}
