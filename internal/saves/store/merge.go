package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"tilewise/internal/base/pause"
	"tilewise/internal/base/refusal"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/learn/progress"
	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/learning"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// maxNoteSize bounds the files that are no records, which take many times their size to decode.
const maxNoteSize = 4 << 20

var errNoReview = refusal.New("refusal.review")

// Packed is a file of a backup.
type Packed struct {
	// Name is its path in a data folder, with slashes.
	Name string
	// Read refuses a file of more than limit bytes.
	Read func(limit int64) ([]byte, error)
}

// Loss is a file of a backup that could not be taken whole, and why.
type Loss struct {
	Name string
	Err  error
}

// Merged says what a backup has brought.
type Merged struct {
	// Added counts the games that are new or have gone further, and Known the others that have a move.
	Added, Known int
	// Answers counts those in Learn that are new.
	Answers int
	Lost    []Loss
}

// merger is a merge under way. Its steps fail only if the data folder cannot be written.
type merger struct {
	*Batch
	Merged
	// placed has the ID under which each game of the backup is saved.
	placed  map[play.ID]play.ID
	answers progress.Log
	theirs  *index.Index
}

// Merge takes in the files of a backup, and calls advance after each. It passes over those that are not a store's.
func (b *Batch) Merge(ctx context.Context, files []Packed, advance func()) (Merged, error) {
	defer b.folder.Events.Deliver()
	b.follower.merges.Add(1)
	defer b.follower.merges.Add(-1)
	b.Look()
	if err := b.Flush(); err != nil {
		return Merged{}, err
	}
	m := &merger{Batch: b, placed: map[play.ID]play.ID{}, theirs: &index.Index{}}
	inOrder := func(one, other Packed) int { return cmp.Compare(turnOf(one), turnOf(other)) }
	for _, file := range slices.SortedStableFunc(slices.Values(files), inOrder) {
		pause.Offer()
		if err := cmp.Or(ctx.Err(), m.takeFile(file)); err != nil {
			return m.Merged, err
		}
		advance()
	}
	fresh := b.Progress().Lacking(m.answers...)
	m.Answers = fresh.Answers()
	b.Note(fresh...)
	m.takeIndex()
	b.Refresh()
	return m.Merged, b.Flush()
}

// turnOf puts the games before their marks and reviews. Replays come first of all, so that none is taken for known
// because of a friend's record that the backup has beside it.
func turnOf(file Packed) int {
	switch dir, name := path.Split(file.Name); {
	case dir != datadir.GamesName+"/":
		return 2
	case play.ID(name).IsReplay():
		return 0
	}
	return 1
}

func (m *merger) takeFile(file Packed) error {
	take, limit := m.stepFor(file.Name), int64(maxNoteSize)
	if take == nil {
		return nil
	}
	if strings.Contains(file.Name, recordfile.Extension) {
		limit = recordfile.MaxSize
	}
	data, err := file.Read(limit)
	if err != nil {
		m.Lost = append(m.Lost, Loss{file.Name, err})
		return nil
	}
	fault, failure := take(path.Base(file.Name), data)
	if fault != nil {
		m.Lost = append(m.Lost, Loss{file.Name, fault})
	}
	return failure
}

// mergeStep takes in one file. A fault is in that file, and a failure in writing the data folder.
type mergeStep func(name string, data []byte) (fault, failure error)

// stepFor returns nil for a file that is not a store's.
func (m *merger) stepFor(packed string) mergeStep {
	switch dir, name := path.Dir(packed), path.Base(packed); {
	case packed == datadir.IndexName:
		return m.readIndex
	case dir == datadir.GamesName && copies.RecordName.MatchString(name):
		return m.takeGame
	case dir == datadir.ReviewsName && datadir.ReviewID(name) != "":
		return m.takeReview
	case dir == datadir.ProgressName && storage.SyncedJSON.MatchString(name):
		return m.readAnswers
	case dir == datadir.MarksName && play.ID(name).Valid():
		return m.takeMark
	case dir == datadir.DamagedName && strings.Contains(name, recordfile.Extension):
		return m.takeDamaged
	}
	return nil
}

// takeGame keeps the sound moves of a record that was damaged before it was zipped.
func (m *merger) takeGame(name string, data []byte) (fault, failure error) {
	// Most games of a backup are here already, and that is told without a replay.
	if stated := recordfile.Skim(textfile.Text(data)); stated != nil && m.hasAllOf(stated) {
		m.count(stated, copies.Known)
		return nil, nil
	}
	found := (&datadir.Reading{File: datadir.File{Path: name, Data: data}}).Replayed()
	if found.Copy == nil {
		return cmp.Or(found.Failure, found.Damage), nil
	}
	found.Copy.ID = found.StatedID
	id, joined, err := m.addGame(found.Copy)
	if err != nil {
		return nil, err
	}
	if found.NamedID() == found.StatedID { // A conflict copy has no review of its own.
		m.placed[found.StatedID] = id
	}
	m.count(found.Copy, joined)
	return found.Damage, nil
}

// addGame returns the ID of the record that has a game.
func (m *merger) addGame(game *recordfile.Copy) (play.ID, copies.Joined, error) {
	add := func() (copies.Joined, error) { return m.join(game) }
	if game.Origin == play.Replay && !m.Has(game.ID) {
		return m.addReplay(&game.Record, add)
	}
	joined, err := add()
	if err == nil && joined != copies.Known && !game.Origin.IsFromElsewhere() {
		m.dropReplaysOf(game)
	}
	return game.ID, joined, err
}

func (m *merger) hasAllOf(game *recordfile.Copy) bool {
	if !game.ID.Valid() {
		return false
	}
	saved := m.folder.CheckGame(game.ID).Sound()
	return game.Against(saved).AddsNothing() && !saved.Clone().Complete(&game.Record)
}

func (m *merger) count(game *recordfile.Copy, joined copies.Joined) {
	switch {
	case game.IsUnplayed():
	case joined == copies.Known:
		m.Known++
	default:
		m.Added++
	}
}

// place returns the ID that a game of the backup has here.
func (m *merger) place(id play.ID) play.ID { return cmp.Or(m.placed[id], id) }

func (m *merger) takeReview(name string, data []byte) (fault, failure error) {
	review := learning.DecodeReview(data)
	if review == nil {
		return errNoReview, nil
	}
	return nil, m.reviews.Offer(m.place(datadir.ReviewID(name)), review)
}

func (m *merger) takeMark(name string, _ []byte) (fault, failure error) {
	id := m.place(play.ID(name))
	if !id.IsFromElsewhere() || m.IsOwn(id) || !m.Has(id) {
		return nil, nil
	}
	return nil, m.writeMark(id)
}

func (m *merger) takeDamaged(name string, data []byte) (fault, failure error) {
	kept := m.folder.Path(datadir.DamagedName, name)
	if _, err := m.folder.Stat(kept); !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return nil, m.folder.Put(kept, data)
}

// readAnswers keeps the whole ones of a damaged file.
func (m *merger) readAnswers(_ string, data []byte) (fault, failure error) {
	answers, err := progress.Decode(textfile.Text(data))
	m.answers = append(m.answers, answers...)
	return err, nil
}

func (m *merger) readIndex(_ string, data []byte) (fault, failure error) {
	theirs, err := index.Decode(datadir.File{Data: data})
	if err == nil {
		m.theirs = theirs
	}
	return err, nil
}

func (m *merger) takeIndex() {
	m.Refresh()
	defer m.surveyor.enter()()
	hasForked := func(id play.ID) bool { return m.place(id) != id }
	// The flush that ends the merge tries again.
	_ = m.Correct(m.surveyor.catalog.FromBackup(m.theirs, m.LatestIndex(), hasForked)...)
}
