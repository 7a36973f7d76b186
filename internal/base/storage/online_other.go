//go:build !windows && !darwin && !js

package storage

import "io/fs"

func isOnlineOnly(fs.FileInfo) bool { return false }
