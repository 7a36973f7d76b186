//go:build !js

package storage

// System returns the files of the machine that the app runs on.
func System() Files { return disk{} }
