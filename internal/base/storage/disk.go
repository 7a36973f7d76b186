//go:build !js

package storage

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/gofrs/flock"
)

// disk is the files of the operating system.
type disk struct{}

// System returns the files of the machine that the app runs on.
func System() Files { return disk{} }

func (disk) Read(path string, limit int64) (data []byte, err error) {
	err = Patiently(func() error {
		data, err = readFile(path, limit)
		return Explain(err)
	})
	return data, err
}

func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errFolder
	case info.Size() > limit:
		return nil, TooLarge(limit)
	}
	return ReadAll(file, limit)
}

func (disk) Stat(path string) (Stamp, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}, Explain(err)
	}
	return Stamp{
		Size:       info.Size(),
		Modified:   info.ModTime().UnixNano(),
		ReadOnly:   isReadOnly(info),
		OnlineOnly: isOnlineOnly(info),
	}, nil
}

func (disk) List(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(Explain(err), fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, Explain(err)
}

func (disk) Replace(path string, data []byte) error {
	if err := makeFolderFor(path); err != nil {
		return err
	}
	const ownerOnly = 0o600
	return Explain(replace(path, data, ownerOnly))
}

func (disk) Append(path string, size int64, data []byte) error {
	return Explain(appendTo(path, size, data))
}

func appendTo(path string, size int64, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	if end, err := file.Seek(0, io.SeekEnd); err != nil || end != size {
		return ErrChanged
	}
	if err := writeThrough(file, data); err != nil {
		_ = file.Truncate(size) // If part of the data stays, the next reader sets it aside.
		return err
	}
	return nil
}

func (disk) Rename(from, to string) error {
	if err := makeFolderFor(to); err != nil {
		return err
	}
	return Explain(rename(from, to))
}

func (disk) Remove(path string) error { return Explain(os.Remove(path)) }

func (disk) Lock(path string) (unlock func(), err error) {
	if err := makeFolderFor(path); err != nil {
		return nil, err
	}
	lock := flock.New(path)
	ctx, cancel := context.WithTimeout(context.Background(), LockWait)
	defer cancel()
	_, err = lock.TryLockContext(ctx, lockPoll)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrBusy
	} else if err != nil {
		return nil, Explain(err)
	}
	return func() { _ = lock.Close() }, nil
}
