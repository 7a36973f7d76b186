package storage

import "os"

// MakeFolder makes a folder on the disk that a library expects to find there.
func MakeFolder(dir string) error { return Explain(os.MkdirAll(dir, 0o700)) }
