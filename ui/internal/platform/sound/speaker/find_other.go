//go:build !ci && !windows && (!linux || (android && oboe))

package speaker

// findDevice leaves the search to oto, which says nothing on these systems.
func findDevice() error { return nil }
