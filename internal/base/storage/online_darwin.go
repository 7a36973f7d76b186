package storage

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/unix"
)

func isOnlineOnly(info fs.FileInfo) bool {
	data, ok := info.Sys().(*syscall.Stat_t)
	return ok && data.Flags&unix.SF_DATALESS != 0
}
