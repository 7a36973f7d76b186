// Package hugepage is for the very large arrays of training. That waits on memory, and much of the wait is for
// page tables.
package hugepage

import "unsafe"

// Make returns a slice of zeros, on huge pages where the system has them.
func Make[T comparable](length int) []T {
	made := make([]T, length)
	if length > 0 {
		advise(unsafe.Slice((*byte)(unsafe.Pointer(&made[0])), length*int(unsafe.Sizeof(made[0]))))
	}
	return made
}
