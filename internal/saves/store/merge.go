package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tilewise/internal/base/pause"
	"tilewise/internal/base/refusal"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/learn/progress"
	"tilewise/logic/play"
)

// A backup is merged as if a sync tool had brought its files from another machine. Each record goes through the
// comparison of two copies, progress and marks are unions, and the index only adds to what the records say. So
// nothing is set back, and a merge that was stopped or has failed is completed by running it again.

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
	theirs  *Shelves
}

// Merge takes in the files of a backup, and calls advance after each. It passes over those that are not a store's.
func (b *Batch) Merge(ctx context.Context, files []Packed, advance func()) (Merged, error) {
	defer b.outbox.deliver()
	b.merges.Add(1)
	defer b.merges.Add(-1)
	b.Look()
	if err := b.Flush(); err != nil {
		return Merged{}, err
	}
	m := &merger{Batch: b, placed: map[play.ID]play.ID{}, theirs: &Shelves{}}
	inOrder := func(one, other Packed) int { return cmp.Compare(turnOf(one), turnOf(other)) }
	for _, file := range slices.SortedStableFunc(slices.Values(files), inOrder) {
		pause.Offer()
		if err := cmp.Or(ctx.Err(), m.takeFile(file)); err != nil {
			return m.Merged, err
		}
		advance()
	}
	known := b.Progress()
	if m.Answers = len(known.With(m.answers...)) - len(known); m.Answers > 0 {
		b.Note(m.answers...)
	}
	m.takeShelves()
	b.Refresh()
	return m.Merged, b.Flush()
}

// turnOf puts the games before their marks and reviews. Replays come first of all, so that none is taken for known
// because of a friend's record that the backup has beside it.
func turnOf(file Packed) int {
	switch dir, name := path.Split(file.Name); {
	case dir != gamesName+"/":
		return 2
	case isReplay(play.ID(name)):
		return 0
	}
	return 1
}

func (m *merger) takeFile(file Packed) error {
	take, limit := m.stepFor(file.Name), int64(maxNoteSize)
	if take == nil {
		return nil
	}
	if strings.Contains(file.Name, Extension) {
		limit = MaxFileSize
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
	case packed == indexName:
		return m.readIndex
	case dir == gamesName && copyName.MatchString(name):
		return m.takeGame
	case dir == reviewsName && reviewedID(name) != "":
		return m.takeReviewFile
	case dir == progressName && storage.SyncedJSON.MatchString(name):
		return m.readAnswers
	case dir == marksName && play.ID(name).Valid():
		return m.takeMark
	case dir == damagedName && strings.Contains(name, Extension):
		return m.takeDamaged
	}
	return nil
}

// takeGame keeps the sound moves of a record that was damaged before it was zipped.
func (m *merger) takeGame(name string, data []byte) (fault, failure error) {
	// Most games of a backup are here already, and that is told without a replay.
	if stated := skim(textfile.Text(data)); stated != nil && m.hasAllOf(stated) {
		m.count(stated, Known)
		return nil, nil
	}
	found := (&reading{contents: contents{path: name, data: data}}).replayed()
	if found.version == nil {
		return cmp.Or(found.failure, found.damage), nil
	}
	found.version.ID = found.statedID
	id, joined, err := m.addGame(found.version)
	if err != nil {
		return nil, err
	}
	if found.named() == found.statedID { // A conflict copy has no review of its own.
		m.placed[found.statedID] = id
	}
	m.count(found.version, joined)
	return found.damage, nil
}

// addGame returns the ID of the record that has a game.
func (m *merger) addGame(game *version) (play.ID, Joined, error) {
	add := func() (Joined, error) { return m.add(game) }
	if game.Origin == play.Replay && !m.Has(game.ID) {
		return m.addReplay(&game.Record, add)
	}
	joined, err := add()
	if err == nil && joined != Known && !game.Origin.Guest() {
		m.dropReplaysOf(game)
	}
	return game.ID, joined, err
}

func (m *merger) hasAllOf(game *version) bool {
	return game.ID.Valid() && game.against(m.readChecked(game.ID).sound()).addsNothing()
}

func (m *merger) count(game *version, joined Joined) {
	switch {
	case game.isBare():
	case joined == Known:
		m.Known++
	default:
		m.Added++
	}
}

// place returns the ID that a game of the backup has here.
func (m *merger) place(id play.ID) play.ID { return cmp.Or(m.placed[id], id) }

func (m *merger) takeReviewFile(name string, data []byte) (fault, failure error) {
	review := decodeReview(textfile.Text(data))
	if review == nil {
		return errNoReview, nil
	}
	return nil, m.takeReview(m.place(reviewedID(name)), review)
}

func (m *merger) takeMark(name string, _ []byte) (fault, failure error) {
	id := m.place(play.ID(name))
	if !IsGuest(id) || m.IsOwn(id) || !m.Has(id) {
		return nil, nil
	}
	return nil, m.folder.writeMark(id)
}

func (m *merger) takeDamaged(name string, data []byte) (fault, failure error) {
	kept := filepath.Join(m.folder.damaged(), name)
	if _, err := m.folder.Stat(kept); !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return nil, storage.Patiently(func() error { return m.folder.Replace(kept, data) })
}

// readAnswers keeps the whole ones of a damaged file.
func (m *merger) readAnswers(_ string, data []byte) (fault, failure error) {
	answers, err := progress.Decode(textfile.Text(data))
	m.answers = append(m.answers, answers...)
	return err, nil
}

func (m *merger) readIndex(_ string, data []byte) (fault, failure error) {
	theirs, err := decodeIndex(contents{data: data})
	if err == nil {
		m.theirs = theirs
	}
	return err, nil
}

// takeShelves takes the backup's bests and stars, and its game in play where that was used later than the one here.
func (m *merger) takeShelves() {
	m.Refresh()
	defer m.catalog.gate.enter()()
	ours := m.shelves()
	lastUse := m.catalog.lastUse(ours)
	var found []correction
	for slot, theirs := range m.theirs.Slots {
		was := ours.Slots[slot]
		now := was
		now.Scores, now.Stars = was.With(theirs.Scores), max(was.Stars, theirs.Stars)
		current := m.catalog.entries[theirs.Current]
		if m.place(theirs.Current) != theirs.Current {
			current = nil // It went another way than the game here, so the records decide.
		}
		if isAhead(theirs.Since) {
			theirs.Since = time.Time{}
		}
		used := usedAt(theirs, current)
		isUsable := current != nil && current.slot == slot && !current.isGuest && used.After(never)
		usedHere := usedAt(was, m.catalog.entries[was.Current])
		isLater := isUsable && (used.After(usedHere) || used.Equal(usedHere) && current.id == was.Current)
		if isLater {
			now.Current, now.Ahead, now.Offered, now.Since = current.id, theirs.Ahead, false, used
		}
		found = append(found, correction{slot, was, now, isLater && !used.Before(lastUse)})
	}
	slices.SortFunc(found, func(a, b correction) int { return a.now.Since.Compare(b.now.Since) })
	_ = m.correct(found...) // The flush that ends the merge tries again.
}
