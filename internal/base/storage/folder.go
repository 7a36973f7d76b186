package storage

import (
	"os"
	"path/filepath"
)

// MakeFolder makes a folder on the disk that a library expects to find there.
func MakeFolder(dir string) error { return Explain(os.MkdirAll(dir, 0o700)) }

func makeFolderFor(path string) error { return MakeFolder(filepath.Dir(path)) }
