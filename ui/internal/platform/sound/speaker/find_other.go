//go:build !ci && !linux

package speaker

// findDevice leaves the search to oto, which says nothing on these systems.
func findDevice() error { return nil }
