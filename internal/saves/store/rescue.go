package store

import (
	"bytes"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"tilewise/internal/base/storage"
	"tilewise/internal/learn/progress"
)

// While the data folder cannot be written, all that it lacks is kept up to date in another place, and the next
// start takes it back. Waiting for the app to quit would not do: a logout may end it without a word.

// Rescued is a game or the progress that could not be saved, as a file for somewhere else.
type Rescued struct {
	Name       string
	Text       []byte
	IsProgress bool
}

// refuge is where unsaved files go. The store's disk guards it.
type refuge struct {
	places []string
	// prefix begins the names of all files that belong to this data folder, and name those of this store.
	prefix, name string
	// files are those that this store has written or taken back, by path.
	files map[string]contents
	// place has all that is unsaved. It is "" if nothing is, or no place would take it.
	place string
}

// Unsaved returns the games that the data folder lacks moves of, the latest first. Then comes the progress, if
// it lacks answers.
func (s *Store) Unsaved() []Rescued {
	defer s.enter()()
	return s.unsaved()
}

func (s *Store) unsaved() (files []Rescued) {
	for _, j := range slices.Backward(s.journals) {
		if !j.dirty || j.version.isBare() {
			continue
		}
		rescued := *j.version
		rescued.Rescued = true
		text, _ := jsonLines(rescued) // A record that has been played can be written.
		files = append(files, Rescued{Name: string(j.ID()) + Extension, Text: text})
	}
	if s.learning.hasAnswers {
		files = append(files, Rescued{newProgressName(), s.learning.log.Encode(), true})
	}
	return files
}

// Refuge returns the folder that has all of Unsaved, or "".
func (s *Store) Refuge() string {
	defer s.enter()()
	return s.refuge.place
}

// UseRefuges names the folders that unsaved files may go to, the best first. It takes back what is there.
func (s *Store) UseRefuges(places ...string) {
	dir, _ := filepath.Abs(s.folder.dir) // It fails only where the working folder is gone.
	r := refuge{places: places, name: newSittingName(), files: map[string]contents{}}
	r.prefix = "tilewise-rescued-" + nameOf([]byte(dir)) + "-"
	var games []*version
	for _, file := range r.leftBehind(s.folder) {
		if log, err := progress.Decode(file.data); err == nil {
			s.Note(log...)
		} else if game, err := Decode(file.data); err == nil {
			games = append(games, game.version())
		} else {
			continue
		}
		r.files[file.path] = file
	}
	slices.SortFunc(games, func(a, b *version) int { return a.Played.Compare(b.Played) })
	for _, game := range games {
		s.takeBack(game)
	}
	defer s.enter()()
	s.refuge = r
}

func (r *refuge) leftBehind(f folder) (files []contents) {
	for _, place := range r.places {
		names, _ := f.List(place)
		for _, name := range names {
			if !strings.HasPrefix(name, r.prefix) {
				continue
			}
			if file, err := f.read(filepath.Join(place, name)); err == nil {
				files = append(files, file)
			}
		}
	}
	return files
}

// takeBack has a game wait in memory as it did before, so that play goes on in it even if it still cannot be saved.
func (s *Store) takeBack(game *version) {
	saved := s.folder.skim(s.folder.record(game.ID))
	if game.against(saved.version).addsNothing() {
		return
	}
	j := s.newJournal(game)
	j.dirty, j.closed = true, true
	s.postPlay(func() { s.journals = append(s.journals, j) })
	s.Mark(Place{Slot: game.Rules.Slot(), Journal: j, Cause: Played})
}

// rescue brings the refuge up to date. It needs the disk.
func (s *Store) rescue() {
	r := &s.refuge
	if len(r.places) == 0 {
		return
	}
	unsaved, before := s.unsaved(), r.place
	r.place = ""
	if len(unsaved) == 0 {
		r.removeAllBut(s.folder, nil)
		return
	}
	for _, place := range r.places {
		if paths, err := r.write(s.folder, place, unsaved); err == nil {
			r.place = place
			r.removeAllBut(s.folder, paths)
			break
		}
	}
	if r.place != before {
		s.outbox.tell(Event{Kind: NotSaving, Path: s.folder.dir, Kept: r.place, Err: s.failure})
	}
}

func (r *refuge) write(f folder, place string, unsaved []Rescued) (paths []string, err error) {
	for _, file := range unsaved {
		if file.IsProgress {
			file.Name = "progress.json"
		}
		path := filepath.Join(place, r.prefix+r.name+"-"+file.Name)
		paths = append(paths, path)
		if known := r.files[path]; bytes.Equal(known.data, file.Text) && f.isUnchanged(known) {
			continue
		}
		if err := f.Replace(path, file.Text); err != nil {
			return nil, err
		}
		stamp, _ := f.Stat(path)
		r.files[path] = contents{path, stamp, file.Text}
	}
	return paths, nil
}

// removeAllBut leaves a file that another window has written since.
func (r *refuge) removeAllBut(f folder, needed []string) {
	for path, file := range r.files {
		if slices.Contains(needed, path) {
			continue
		}
		if f.isUnchanged(file) {
			_ = f.Remove(path)
		}
		delete(r.files, path)
	}
}

func (f folder) isUnchanged(file contents) bool {
	stamp, err := f.Stat(file.path)
	return err == nil && stamp == file.stamp
}

// TakeBack adds a record of the player's own that was kept elsewhere, to a folder that is not open.
func TakeBack(files storage.Files, dir string, text []byte) error {
	file, err := Decode(text)
	if err != nil {
		return err
	}
	file.Rescued = true
	s := Open(files, dir, nil)
	_, err = s.NewBatch().Add(file)
	return errors.Join(err, s.Close())
}
