package store

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"tilewise/logic/play"
)

// lockWait bounds the wait for another window, which may have been suspended while writing.
const lockWait = time.Second

// folder is a data folder.
type folder string

func (f folder) games() string   { return filepath.Join(string(f), "games") }
func (f folder) damaged() string { return filepath.Join(string(f), "damaged") }
func (f folder) index() string   { return filepath.Join(string(f), "index.json") }

func (f folder) record(id play.ID) string {
	return filepath.Join(f.games(), string(id)+Extension)
}

// lock keeps other processes out of the folder until the function that it returns is called.
func (f folder) lock(options ...flock.Option) (unlock func(), err error) {
	lock := flock.New(filepath.Join(string(f), "lock"), options...)
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err != nil {
		return func() {}, fmt.Errorf("lock %s: %w", f, err)
	}
	return func() { _ = lock.Close() }, nil
}

func (f folder) review(id play.ID) string {
	return filepath.Join(string(f), "reviews", string(id)+".json")
}

func (f folder) ids() (ids []play.ID) {
	names, _ := fs.Glob(os.DirFS(f.games()), "*"+Extension)
	for _, name := range names {
		if id := play.ID(strings.TrimSuffix(name, Extension)); id.Valid() {
			ids = append(ids, id)
		}
	}
	return ids
}

// sweep deletes the temporary files of writes that a kill cut short.
func (f folder) sweep() {
	for _, target := range []string{f.index(), f.record("*")} {
		dir, name := filepath.Split(target)
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if leftOver, _ := filepath.Match(name+"[0-9]*", entry.Name()); !leftOver {
				continue
			}
			// With the lock held, no other window is in the middle of writing it.
			if unlock, err := f.lock(); err == nil {
				_ = os.Remove(filepath.Join(dir, entry.Name()))
				unlock()
			}
		}
	}
}
