package storage

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"
)

func isOnlineOnly(info fs.FileInfo) bool {
	const elsewhere = windows.FILE_ATTRIBUTE_RECALL_ON_DATA_ACCESS | windows.FILE_ATTRIBUTE_OFFLINE
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&elsewhere != 0
}
