package storage

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"syscall/js"
	"time"

	"tilewise/internal/base/browser"
)

// indexed is the files of a browser, which all its tabs on one host share.
type indexed struct {
	database database
	// local has the locks where the browser has none.
	local Memory
}

var browserFiles indexed

// System returns the files of the browser that the app runs in.
func System() Files { return &browserFiles }

// look runs steps that only read. A browser that has always refused storage has no files.
func (x *indexed) look(steps func(*transaction) error) error {
	err := x.database.read(steps)
	if errors.Is(err, ErrForbidden) && !x.database.hasConnected.Load() {
		return Explain(fs.ErrNotExist)
	}
	return err
}

func (x *indexed) Read(name string, limit int64) (data []byte, err error) {
	err = x.look(func(t *transaction) error {
		data, err = t.read(name)
		return err
	})
	if int64(len(data)) > limit {
		return nil, TooLarge(limit)
	}
	return data, err
}

func (x *indexed) Stat(name string) (stamp Stamp, err error) {
	err = x.look(func(t *transaction) error {
		if file := t.await(t.files.Call("get", name)); file.Truthy() {
			stamp = Stamp{Size: int64(file.Get("data").Length()), Modified: nanoseconds(file.Get("modified"))}
		} else if modified := t.await(t.folders.Call("get", name)); modified.Truthy() {
			stamp = Stamp{Modified: nanoseconds(modified)}
		} else {
			return fs.ErrNotExist
		}
		return nil
	})
	return stamp, err
}

func (x *indexed) List(dir string) (names []string, err error) {
	prefix := path.Clean(dir) + "/"
	err = x.look(func(t *transaction) error {
		names = nil // This may be a second try.
		inside := js.Global().Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff")
		paths := t.await(t.files.Call("getAllKeys", inside))
		for i := 0; t.err == nil && i < paths.Length(); i++ {
			if name := strings.TrimPrefix(paths.Index(i).String(), prefix); !strings.Contains(name, "/") {
				names = append(names, name)
			}
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return names, err
}

func (x *indexed) Replace(name string, data []byte) error {
	return x.change(name, func(t *transaction) error {
		t.put(name, data)
		t.touchFolderOf(name)
		return nil
	})
}

func (x *indexed) Append(name string, size int64, data []byte) error {
	return x.change(name, func(t *transaction) error {
		before, err := t.read(name)
		if err != nil {
			return err
		}
		if int64(len(before)) != size {
			return ErrChanged
		}
		t.put(name, append(before, data...))
		return nil
	})
}

func (x *indexed) Rename(from, to string) error {
	return x.change(to, func(t *transaction) error {
		data, err := t.remove(from)
		if err == nil {
			t.put(to, data)
			t.touchFolderOf(to)
		}
		return err
	})
}

func (x *indexed) Remove(name string) error {
	return x.change(name, func(t *transaction) error {
		_, err := t.remove(name)
		return err
	})
}

func (x *indexed) change(name string, steps func(*transaction) error) error {
	err := x.database.write(steps)
	if err == nil {
		announce(name)
	}
	return err
}

func (t *transaction) read(name string) ([]byte, error) {
	file := t.await(t.files.Call("get", name))
	if !file.Truthy() {
		return nil, fs.ErrNotExist
	}
	return browser.Bytes(file.Get("data")), nil
}

func (t *transaction) put(name string, data []byte) {
	file := browser.Object(map[string]js.Value{"data": browser.Array(data), "modified": now()})
	t.files.Call("put", file, name)
}

func (t *transaction) remove(name string) (data []byte, err error) {
	if data, err = t.read(name); err == nil {
		t.files.Call("delete", name)
		t.touchFolderOf(name)
	}
	return data, err
}

// touchFolderOf does as a disk does when a name in a folder comes, goes or is replaced.
func (t *transaction) touchFolderOf(name string) { t.folders.Call("put", now(), path.Dir(name)) }

// lastChange is in microseconds, which JavaScript's numbers hold exactly.
var lastChange int64

// now gives each change a time of its own, though a browser's clock has only milliseconds.
func now() js.Value {
	lastChange = max(lastChange+1, time.Now().UnixMicro())
	return js.ValueOf(lastChange)
}

func nanoseconds(modified js.Value) int64 { return int64(modified.Float()) * int64(time.Microsecond) }
