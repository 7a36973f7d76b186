package levels

import (
	"errors"
	"path/filepath"
	"strconv"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/yamlfile"
)

const folderName = "levels"

// Folder holds a player's own levels. Any goroutine may use it.
type Folder struct{ own yamlfile.Folder }

// Beside returns the folder that goes with a settings file.
func Beside(settingsPath string) Folder {
	dir := filepath.Join(filepath.Dir(settingsPath), folderName)
	return Folder{yamlfile.Folder{Files: storage.System(), Path: dir}}
}

// Path returns where the folder is, or would be.
func (f Folder) Path() string { return f.own.Path }

// Levels returns the built-in levels and then the player's own, less those that have faults.
func (f Folder) Levels() ([]Level, []yamlfile.Fault) { return f.read(false) }

// WithUnfinished is Levels with those that the editor can mend, in the place of their faults.
func (f Folder) WithUnfinished() ([]Level, []yamlfile.Fault) { return f.read(true) }

func (f Folder) read(takesUnfinished bool) (levels []Level, faults []yamlfile.Fault) {
	levels = BuiltIn()
	for _, file := range f.own.Read() {
		if isTaken(levels, file.Name()) {
			file.Fail(yamlfile.Fault{Kind: yamlfile.TakenLevel, Value: file.Name()})
		}
		level := Read(file, file.Name())
		level.Own = true
		if len(file.Faults) == 0 || takesUnfinished && level.IsUnfinished {
			levels = append(levels, level)
		} else {
			faults = append(faults, file.Faults...)
		}
	}
	return levels, faults
}

// isTaken keeps all numbers for built-in levels, so that a later one cannot take over a player's progress.
func isTaken(levels []Level, id string) bool {
	_, err := strconv.Atoi(id)
	isNumber := err == nil
	_, exists := ByID(levels, id)
	return isNumber || exists
}

// IsOwnFile reports whether a path in a backup is that of a level.
func IsOwnFile(name string) bool { return yamlfile.LiesIn(folderName, name) }

// Pack puts the player's levels in a backup.
func (f Folder) Pack(into yamlfile.Backup) error { return into.AddFolder(f.own) }

// Merge adds a backup's levels, and counts those that are new. It replaces nothing: one that differs from
// the player's of that name goes beside it, as NAME-2.
func (f Folder) Merge(from yamlfile.Backup) (added int, err error) {
	ours := yamlfile.Names{}
	for _, file := range f.own.Read() {
		ours[file.Name()] = file.PlainText()
	}
	theirs := yamlfile.Folder{Files: from.Unpack(), Path: folderName}
	for _, file := range theirs.Read() {
		if name, isNew := ours.Claim(file.Name(), file.PlainText()); isNew {
			added++
			err = errors.Join(err, f.own.Write(name, file.Text))
		}
	}
	return added, err
}
