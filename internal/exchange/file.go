package exchange

import (
	"bufio"
	"io"
	"path/filepath"
	"strings"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/saves/backup"
	"tilewise/internal/saves/recordfile"
)

// ReadFile returns what is in a file. Only a backup may be larger than a record.
func (r Reader) ReadFile(files storage.Files, path string) (Received, error) {
	isBackup := strings.EqualFold(filepath.Ext(path), backup.Extension)
	return r.open(files.Read(path, limitFor(isBackup)))
}

// Read is ReadFile for a stream, which may have no name.
func (r Reader) Read(from io.Reader) (Received, error) {
	const markLength = 4
	buffered := bufio.NewReader(from)
	start, err := buffered.Peek(markLength)
	if err != nil && err != io.EOF {
		return Received{}, storage.Explain(err)
	}
	return r.open(storage.ReadAll(buffered, limitFor(backup.Is(start))))
}

func limitFor(isBackup bool) int64 {
	if isBackup {
		return backup.MaxSize
	}
	return recordfile.MaxSize
}

func (r Reader) open(data []byte, err error) (Received, error) {
	switch {
	case err != nil:
		return Received{}, err
	case backup.Is(data):
		opened, err := backup.Open(data)
		return Received{Backup: opened}, err
	case len(data) > recordfile.MaxSize:
		return Received{}, storage.TooLarge(recordfile.MaxSize)
	}
	return r.Parse(textfile.Text(data))
}
