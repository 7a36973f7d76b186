package storage

import (
	"io/fs"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

// Memory is Files that reach no disk. The zero value has none.
type Memory struct {
	// Under, if set, shows through wherever nothing has been written or removed. It is only ever read.
	Under Files

	mu sync.Mutex
	// files has nil for one that was removed.
	files   map[string]*memoryFile
	folders map[string]int64
	clock   int64
	locked  map[string]bool
	watches []*memoryWatch
}

type memoryFile struct {
	data     []byte
	modified int64
}

type memoryWatch struct {
	targets func() []string
	changed func()
}

// Read implements Files.
func (m *Memory) Read(path string, limit int64) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.read(path, limit)
}

func (m *Memory) read(path string, limit int64) ([]byte, error) {
	switch file, known := m.files[path]; {
	case !known && m.Under != nil:
		return m.Under.Read(path, limit)
	case file == nil:
		return nil, Explain(fs.ErrNotExist)
	case int64(len(file.data)) > limit:
		return nil, TooLarge(limit)
	default:
		return slices.Clone(file.data), nil
	}
}

// Stat implements Files. As on a disk, a folder is modified when a name in it comes, goes or is replaced.
func (m *Memory) Stat(path string) (Stamp, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch file, known := m.files[path]; {
	case file != nil:
		return Stamp{Size: int64(len(file.data)), Modified: file.modified}, nil
	case m.folders[path] > 0:
		return Stamp{Modified: m.folders[path]}, nil
	case !known && m.Under != nil:
		return m.Under.Stat(path)
	}
	return Stamp{}, Explain(fs.ErrNotExist)
}

// List implements Files.
func (m *Memory) List(dir string) (names []string, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.Under != nil {
		names, err = m.Under.List(dir)
	}
	present := map[string]bool{}
	for _, name := range names {
		present[name] = true
	}
	for path, file := range m.files {
		if filepath.Dir(path) == filepath.Clean(dir) {
			present[filepath.Base(path)] = file != nil
		}
	}
	maps.DeleteFunc(present, func(_ string, is bool) bool { return !is })
	return slices.Sorted(maps.Keys(present)), err
}

// Replace implements Files.
func (m *Memory) Replace(path string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.link(path, &memoryFile{slices.Clone(data), m.tick()})
	return nil
}

// Append implements Files.
func (m *Memory) Append(path string, size int64, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	before, err := m.read(path, math.MaxInt32)
	if err != nil {
		return err
	}
	if int64(len(before)) != size {
		return ErrChanged
	}
	m.put(path, &memoryFile{append(before, data...), m.tick()})
	return nil
}

// Rename implements Files.
func (m *Memory) Rename(from, to string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, err := m.read(from, math.MaxInt32)
	if err == nil {
		m.link(from, nil)
		m.link(to, &memoryFile{data, m.tick()})
	}
	return err
}

// Remove implements Files.
func (m *Memory) Remove(path string) error {
	if _, err := m.Stat(path); err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.link(path, nil)
	return nil
}

// Lock implements Files. It leaves Under unlocked.
func (m *Memory) Lock(path string) (unlock func(), err error) {
	for begun := time.Now(); !m.setLock(path, true); time.Sleep(lockPoll) {
		if time.Since(begun) >= LockWait {
			return nil, ErrBusy
		}
	}
	return func() { m.setLock(path, false) }, nil
}

func (m *Memory) setLock(path string, locked bool) (changed bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.locked == nil {
		m.locked = map[string]bool{}
	}
	changed = m.locked[path] != locked
	m.locked[path] = locked
	return changed
}

// Watch implements Files. It sees no change to Under.
func (m *Memory) Watch(targets func() []string, changed func()) (stop func(), err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	watch := &memoryWatch{targets, changed}
	m.watches = append(m.watches, watch)
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.watches = slices.DeleteFunc(m.watches, func(other *memoryWatch) bool { return other == watch })
	}, nil
}

// link is put for a change that the file's folder shows too.
func (m *Memory) link(path string, file *memoryFile) {
	m.put(path, file)
	m.folders[filepath.Dir(path)] = m.tick()
}

func (m *Memory) put(path string, file *memoryFile) {
	if m.files == nil {
		m.files, m.folders = map[string]*memoryFile{}, map[string]int64{}
	}
	m.files[path] = file
	for _, watch := range m.watches {
		go func() {
			if affects(path, watch.targets()) {
				watch.changed()
			}
		}()
	}
}

// tick gives each change a time of its own.
func (m *Memory) tick() int64 {
	m.clock = max(m.clock+1, time.Now().UnixNano())
	return m.clock
}
