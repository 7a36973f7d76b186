package backup

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tilewise/internal/base/refusal"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
)

// The limits. They leave room for some 100,000 games with their reviews.
const (
	// MaxSize is that of the zip file.
	MaxSize     = 256 << 20
	maxUnpacked = 512 << 20
	mostFiles   = 250_000
)

// The signatures of a zip file's parts.
const (
	fileMark      = "PK\x03\x04"
	sizesMark     = "PK\x07\x08"
	directoryMark = "PK\x01\x02"
	endMark       = "PK\x05\x06"
	endLength     = 22
)

var (
	errNotBackup = refusal.New("refusal.not_backup")
	errTooMany   = refusal.New("refusal.backup_files").Number("Most", mostFiles)
	errUnpacked  = refusal.New("refusal.backup_unpacked")
	errDamaged   = refusal.New("refusal.backup_damaged")
	errMissing   = refusal.New("refusal.backup_missing")

	drive = regexp.MustCompile(`^[a-zA-Z]:`)
)

// Backup is one that is within the limits. Nothing has been unpacked but its list.
type Backup struct {
	files []store.Packed
	// missing are the files that its list has, and it has not.
	missing []store.Loss
	hasList bool
}

// Is reports whether some data is a zip file, or begins as one.
func Is(data []byte) bool {
	end := data[max(0, len(data)-endLength):]
	return bytes.HasPrefix(data, []byte(fileMark)) || bytes.HasPrefix(end, []byte(endMark))
}

// Open refuses a zip file that is no backup, is past a limit, or has a name that leads out of its folder.
func Open(data []byte) (*Backup, error) {
	// Each entry takes memory before any can be looked at.
	if max(bytes.Count(data, []byte(fileMark)), bytes.Count(data, []byte(directoryMark))) > mostFiles {
		return nil, errTooMany
	}
	files, unreadable := byDirectory(data)
	stated, refused := open(files)
	if refused == nil && stated.hasList && len(stated.missing) == 0 {
		return stated, nil
	}
	// The directory is at the end, where a download breaks off, and damage to it may pass for anything.
	found, err := open(byHeaders(data))
	switch {
	case unreadable != nil:
		return found, err
	case refused != nil && (err != nil || !found.hasList):
		return nil, refused
	case refused != nil, err == nil && found.countWhole() > stated.countWhole():
		return found, nil
	}
	return stated, nil
}

func byDirectory(data []byte) ([]*zip.File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return nil, err
	}
	return archive.File, nil // Any other error is about a name, which check words better.
}

// countWhole counts the files that are known to be there under their own names.
func (b *Backup) countWhole() int {
	if !b.hasList {
		return 0
	}
	return len(b.files) - len(b.missing)
}

func open(files []*zip.File) (*Backup, error) {
	if err := check(files); err != nil {
		return nil, err
	}
	b, root := &Backup{}, rootOf(files)
	for _, file := range files {
		if name, isInside := strings.CutPrefix(nameOf(file), root); isInside {
			read := func(limit int64) ([]byte, error) { return unpack(file, limit) }
			b.files = append(b.files, store.Packed{Name: name, Read: read})
		}
	}
	if err := b.readList(); err != nil {
		return nil, err
	}
	isTelling := func(file store.Packed) bool { return isRecord(file.Name) }
	if !b.hasList && !slices.ContainsFunc(b.files, isTelling) {
		return nil, errNotBackup
	}
	return b, nil
}

// nameOf has slashes where Windows's own tools write backslashes.
func nameOf(file *zip.File) string { return strings.ReplaceAll(file.Name, `\`, "/") }

func isRecord(name string) bool {
	return path.Base(path.Dir(name)) == datadir.GamesName && path.Ext(name) == recordfile.Extension
}

// check trusts the stated sizes, as no file is ever unpacked past its own.
func check(files []*zip.File) error {
	var total uint64
	for _, file := range files {
		if name := nameOf(file); !filepath.IsLocal(name) || drive.MatchString(name) {
			return refusal.New("refusal.backup_name").Quoting(file.Name)
		}
		total += file.UncompressedSize64
		if file.UncompressedSize64 > recordfile.MaxSize || total > maxUnpacked {
			return errUnpacked.Number("Most", maxUnpacked>>20).Number("Each", recordfile.MaxSize>>20)
		}
	}
	if len(files) > mostFiles {
		return errTooMany
	}
	return nil
}

// rootOf returns what the names begin with if a backup has been unpacked, and its folder zipped again.
func rootOf(files []*zip.File) (root string) {
	for _, file := range files {
		switch name := nameOf(file); {
		case strings.HasPrefix(name, "__MACOSX/"): // The Finder's notes on each file.
		case path.Base(name) == listName:
			return strings.TrimSuffix(name, listName)
		case isRecord(name):
			root = name[:strings.LastIndex(name, "games/")]
		}
	}
	return root
}

func unpack(file *zip.File, limit int64) ([]byte, error) {
	if file.UncompressedSize64 > uint64(limit) {
		return nil, storage.TooLarge(limit)
	}
	from, err := file.Open()
	if err != nil {
		return nil, errDamaged
	}
	data, err := storage.ReadAll(from, limit)
	if cmp.Or(err, from.Close()) != nil {
		return nil, errDamaged
	}
	return data, nil
}

// readList does without one that is damaged.
func (b *Backup) readList() error {
	isHere := map[string]bool{}
	var list []byte
	for _, file := range b.files {
		if isHere[file.Name] = true; file.Name == listName {
			list, _ = file.Read(recordfile.MaxSize)
		}
	}
	head, names, _ := strings.Cut(string(textfile.Text(list)), "\n")
	var stated int
	if _, err := fmt.Sscanf(head, listHead, &stated); err != nil {
		return nil
	}
	switch b.hasList = true; {
	case stated > format:
		return play.ErrNewer
	case strings.Count(names, "\n") > mostFiles:
		return errTooMany
	}
	for line := range strings.Lines(names) {
		if name := strings.TrimSpace(line); name != "" && !isHere[name] {
			b.missing = append(b.missing, store.Loss{Name: name, Err: errMissing})
		}
	}
	return nil
}
