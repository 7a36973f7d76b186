package config

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is how long the files must rest before they are read, as editors save in several steps.
const quiet = 120 * time.Millisecond

// Watch calls changed, from another goroutine, after the settings file or a theme file is saved.
func (s *Source) Watch(changed func()) (stop func(), err error) {
	path, err := filepath.Abs(s.path)
	if err != nil {
		return nil, err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	targets := watchFolders(watcher, path)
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
				isAffected := func(target string) bool { return related(event.Name, target) }
				if slices.ContainsFunc(targets, isAffected) {
					settled = time.After(quiet)
				}
			case <-watcher.Errors: //nolint:errcheck // Events were lost, and any of them may have mattered.
				settled = time.After(quiet)
			case <-settled:
				targets = watchFolders(watcher, path)
				changed()
			}
		}
	}()
	return func() {
		_ = watcher.Close()
		<-done
	}, nil
}

// watchFolders watches the folders that hold the files, or the nearest above that
// exist, and returns the paths that matter. A watch on a file would end with the
// first editor that saves by renaming.
func watchFolders(watcher *fsnotify.Watcher, configPath string) []string {
	targets := append(yamlFiles(themesDir(configPath)), configPath, themesDir(configPath))
	for _, target := range targets {
		if linked, err := filepath.EvalSymlinks(target); err == nil && linked != target {
			targets = append(targets, linked)
		}
	}
	_ = watcher.Add(themesDir(configPath)) // If it is missing, its parent will tell when it comes.
	for _, target := range targets {
		dir := filepath.Dir(target)
		for watcher.Add(dir) != nil && dir != filepath.Dir(dir) {
			dir = filepath.Dir(dir)
		}
	}
	return targets
}

// related reports whether one path is the other, or lies inside it.
func related(a, b string) bool {
	a, b = a+string(filepath.Separator), b+string(filepath.Separator)
	return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
}
