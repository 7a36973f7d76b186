//go:build !js

package storage

import (
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is how long the files must rest before they are read, as editors save in several steps.
const quiet = 120 * time.Millisecond

func (disk) Watch(targets func() []string, changed func()) (stop func(), err error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, Explain(err)
	}
	paths := watchFolders(watcher, targets())
	done := make(chan struct{})
	go func() {
		defer close(done)
		var settled <-chan time.Time
		for {
			select {
			case event, open := <-watcher.Events:
				if !open {
					return
				}
				if affects(event.Name, paths) {
					settled = time.After(quiet)
				}
			case <-watcher.Errors: //nolint:errcheck // Events were lost, and any of them may have mattered.
				settled = time.After(quiet)
			case <-settled:
				paths = watchFolders(watcher, targets())
				changed()
			}
		}
	}()
	return func() {
		_ = watcher.Close()
		<-done
	}, nil
}

// watchFolders watches the folders that hold the targets, or the nearest above that exist, and returns the
// paths that matter. A watch on a file would end with the first editor that saves by renaming.
func watchFolders(watcher *fsnotify.Watcher, targets []string) (paths []string) {
	for _, target := range targets {
		path, _ := filepath.Abs(target) // It fails only where the working folder is gone.
		paths = append(paths, path)
		if linked, err := filepath.EvalSymlinks(path); err == nil && linked != path {
			paths = append(paths, linked)
		}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			_ = watcher.Add(path)
		}
	}
	for _, path := range paths {
		dir := filepath.Dir(path)
		for watcher.Add(dir) != nil && dir != filepath.Dir(dir) {
			dir = filepath.Dir(dir)
		}
	}
	return paths
}
