package autosave

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"tilewise/internal/saves/datadir"
	"tilewise/logic/play"
)

// Unsaved is a game or the progress that could not be saved, as a file for somewhere else.
type Unsaved struct {
	Name       string
	Text       []byte
	IsProgress bool
}

// refuge keeps all that a data folder lacks in another place, for as long as that cannot be written. It is kept
// up to date at each move, since a logout may end the app without a word. The next start takes it back.
type refuge struct {
	folder *datadir.Folder
	places []string
	// prefix begins the names of all files that belong to this data folder, and name those of this process.
	prefix, name string
	// files are those that it has written or taken back, by path.
	files map[string]datadir.File
}

// openRefuge takes the folders that unsaved files may go to, the best first. It hands over each file that an earlier run
// has left there. One that takeBack accepts is removed once it is no longer needed.
func openRefuge(folder *datadir.Folder, places []string, takeBack func(text []byte) bool) *refuge {
	dir, _ := filepath.Abs(folder.Dir) // It fails only where the working folder is gone.
	r := &refuge{folder: folder, places: places, name: play.RandomName(), files: map[string]datadir.File{}}
	r.prefix = "tilewise-rescued-" + play.NameAfter([]byte(dir)) + "-"
	for _, place := range places {
		names, _ := folder.List(place)
		for _, name := range names {
			if !strings.HasPrefix(name, r.prefix) {
				continue
			}
			if file, err := folder.ReadWhole(filepath.Join(place, name)); err == nil && takeBack(file.Data) {
				r.files[file.Path] = file
			}
		}
	}
	return r
}

// keep makes these the files in the refuge. It returns the place that has them all, which is "" if there are none,
// or no place would take them.
func (r *refuge) keep(unsaved []Unsaved) (place string) {
	if len(unsaved) == 0 {
		r.removeAllBut(nil)
		return ""
	}
	for _, place := range r.places {
		if paths, err := r.write(place, unsaved); err == nil {
			r.removeAllBut(paths)
			return place
		}
	}
	return ""
}

func (r *refuge) write(place string, unsaved []Unsaved) (paths []string, err error) {
	for _, file := range unsaved {
		if file.IsProgress {
			file.Name = "progress.json"
		}
		path := filepath.Join(place, r.prefix+r.name+"-"+file.Name)
		paths = append(paths, path)
		if known := r.files[path]; bytes.Equal(known.Data, file.Text) && r.isUnchanged(known) {
			continue
		}
		if err := r.folder.Replace(path, file.Text); err != nil {
			return nil, err
		}
		stamp, _ := r.folder.Stat(path)
		r.files[path] = datadir.File{Path: path, Stamp: stamp, Data: file.Text}
	}
	return paths, nil
}

// removeAllBut leaves a file that another window has written since.
func (r *refuge) removeAllBut(needed []string) {
	for path, file := range r.files {
		if slices.Contains(needed, path) {
			continue
		}
		if r.isUnchanged(file) {
			_ = r.folder.Remove(path)
		}
		delete(r.files, path)
	}
}

func (r *refuge) isUnchanged(file datadir.File) bool {
	stamp, err := r.folder.Stat(file.Path)
	return err == nil && stamp == file.Stamp
}
