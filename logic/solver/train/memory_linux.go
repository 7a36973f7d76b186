package main

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// newMemory asks for huge pages. Training waits on memory, and much of that wait is for page tables.
func newMemory() (*memory, error) {
	pages, err := unix.Mmap(
		-1,
		0,
		int(unsafe.Sizeof(memory{})),
		unix.PROT_READ|unix.PROT_WRITE,
		unix.MAP_ANON|unix.MAP_PRIVATE,
	)
	if err != nil {
		return nil, err
	}
	_ = unix.Madvise(pages, unix.MADV_HUGEPAGE) // Without them it is only slower.
	return (*memory)(unsafe.Pointer(&pages[0])), nil
}
