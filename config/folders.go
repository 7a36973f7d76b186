package config

import (
	"os"
	"path/filepath"
	"runtime"
)

// FileName is the name of the settings file.
const FileName = "config.yaml"

// DefaultPath returns where this system keeps the settings file.
func DefaultPath() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, folderName(), FileName), err
}

// DefaultDataDir returns where this system keeps saved games.
func DefaultDataDir() (string, error) {
	if !followsXDG() {
		dir, err := os.UserConfigDir()
		return filepath.Join(dir, folderName()), err
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, folderName()), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", folderName()), err
}

func followsXDG() bool { return runtime.GOOS != "windows" && runtime.GOOS != "darwin" }

func folderName() string {
	if followsXDG() {
		return "tilewise"
	}
	return "Tilewise"
}

// Refuges returns the folders in which moves can wait while the data folder cannot be written, the safest first.
// The last is the temporary one, which a restart may empty.
func Refuges() (dirs []string) {
	for _, find := range []func() (string, error){os.UserConfigDir, os.UserCacheDir} {
		if dir, err := find(); err == nil {
			dirs = append(dirs, filepath.Join(dir, folderName(), "rescued"))
		}
	}
	return append(dirs, os.TempDir())
}
