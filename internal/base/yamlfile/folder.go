package yamlfile

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"tilewise/internal/base/storage"
)

// Folder holds a player's themes or levels, one to a file. It need not exist.
type Folder struct {
	Files storage.Files
	Path  string
}

// IsYAML reports whether a file's name is that of a theme or a level. It passes over the hidden files that
// editors leave beside one that is open.
func IsYAML(name string) bool {
	ext := Fold(filepath.Ext(name))
	return !strings.HasPrefix(name, ".") && (ext == ".yaml" || ext == ".yml")
}

// Paths returns those of the folder's YAML files.
func (d Folder) Paths() (paths []string) {
	names, _ := d.Files.List(d.Path)
	for _, name := range names {
		if IsYAML(name) {
			paths = append(paths, filepath.Join(d.Path, name))
		}
	}
	return paths
}

// PathOf returns that of the file which goes by a name, in whatever letter case and with either extension.
func (d Folder) PathOf(name string) (path string, exists bool) {
	for _, path := range d.Paths() {
		if (&File{Path: path}).Name() == name {
			return path, true
		}
	}
	return "", false
}

// Read returns the folder's YAML files.
func (d Folder) Read() (files []*File) {
	for _, path := range d.Paths() {
		files = append(files, Read(d.Files, path))
	}
	return files
}

// Write saves a text as NAME.yaml.
func (d Folder) Write(name, text string) error {
	path := filepath.Join(d.Path, name+".yaml")
	return storage.Patiently(func() error { return d.Files.Replace(path, []byte(text)) })
}

// Backup holds files by their paths in a backup, such as levels/moat.yaml.
type Backup map[string][]byte

// LiesIn reports whether a path in a backup is that of a YAML file in a folder.
func LiesIn(folder, name string) bool { return path.Dir(name) == folder && IsYAML(path.Base(name)) }

// Add puts a file in the backup under a name, unless it does not exist.
func (b Backup) Add(name string, from storage.Files, path string) error {
	data, err := from.Read(path, MaxSize)
	if err == nil {
		b[name] = data
	} else if !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// AddFolder puts a folder's YAML files in the backup, in a folder of the same name.
func (b Backup) AddFolder(d Folder) error {
	for _, file := range d.Paths() {
		if err := b.Add(path.Join(filepath.Base(d.Path), filepath.Base(file)), d.Files, file); err != nil {
			return err
		}
	}
	return nil
}

// Unpack returns a copy of the backup that can be read as a player's own folders are.
func (b Backup) Unpack() *storage.Memory {
	files := &storage.Memory{}
	for name, data := range b {
		_ = files.Replace(filepath.FromSlash(name), data) // Memory cannot fail.
	}
	return files
}

// Names has the content of each of a player's themes or levels, so that a backup's replace none of them.
type Names map[string]string

// Claim returns the first of NAME, NAME-2 and so on that has this content already or is free, and takes it.
func (n Names) Claim(wanted, content string) (name string, isNew bool) {
	name = wanted
	for number := 2; ; number++ {
		known, isTaken := n[name]
		if !isTaken || known == content {
			n[name] = content
			return name, !isTaken
		}
		name = fmt.Sprintf("%s-%d", wanted, number)
	}
}
