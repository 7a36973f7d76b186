package index

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"

	"tilewise/internal/saves"
	"tilewise/internal/saves/datadir"
	"tilewise/logic/play"
)

// Keeper has a data folder's index, with the changes that are not in its file yet. It is for one goroutine at a time.
type Keeper struct {
	folder *datadir.Folder

	// saved is the index as it was last read or written, and text is its file. It stands in for one that
	// is lost, damaged or not ours to read.
	saved *Index
	text  []byte
	// isChangedByAnother is set when a read finds a file that this keeper did not write.
	isChangedByAnother bool
	// damage is what was wrong with the file when it was last read.
	damage error

	corrections []Correction
	marks       []Mark
	// opened has the games that a session has tried to open.
	opened map[play.ID]bool
}

// NewKeeper returns one that has not read the file yet.
func NewKeeper(folder *datadir.Folder) *Keeper {
	return &Keeper{folder: folder, saved: &Index{}, opened: map[play.ID]bool{}}
}

// Mark adds a mark, in the place of any earlier one for its slot.
func (k *Keeper) Mark(latest Mark) {
	if i := slices.IndexFunc(k.marks, func(m Mark) bool { return m.Slot == latest.Slot }); i >= 0 {
		earlier := k.marks[i]
		latest.Since = saves.Later(latest.Since, earlier.Since)
		latest.Earned = latest.Earned.With(earlier.Earned)
		latest.Found, latest.Cause = earlier.Found, max(latest.Cause, earlier.Cause)
		k.marks = slices.Delete(k.marks, i, i+1)
	}
	k.marks = append(k.marks, latest)
}

// Correct adds corrections.
func (k *Keeper) Correct(corrections ...Correction) {
	k.corrections = append(k.corrections, corrections...)
}

// NoteOpened says that a session has tried to open a game, which is then no longer on offer.
func (k *Keeper) NoteOpened(id play.ID) { k.opened[id] = true }

// IsOnOffer reports whether an entry has a game that the sessions here have yet to take up.
func (k *Keeper) IsOnOffer(entry Entry) bool { return entry.Offered && !k.opened[entry.Current] }

// Latest is Known after a read of the file.
func (k *Keeper) Latest() *Index {
	k.read()
	return k.Known()
}

// Known returns the index as it was last read, with the corrections and then the marks laid over it.
func (k *Keeper) Known() *Index {
	known := k.saved.clone()
	for _, correction := range k.corrections {
		correction.apply(known)
	}
	for _, mark := range k.marks {
		mark.apply(known, k.IsOnOffer(known.Slots[mark.Slot]))
	}
	return known
}

// IsChangedByAnother reports whether another has written the file since this was last asked.
func (k *Keeper) IsChangedByAnother() bool {
	k.read()
	isChanged := k.isChangedByAnother
	k.isChangedByAnother = false
	return isChanged
}

// read takes in the file if it is sound.
func (k *Keeper) read() (file datadir.File, mayReplace bool) {
	k.damage = nil
	file, err := k.folder.ReadWhole(k.folder.Path(datadir.IndexName))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return file, true
	case err != nil:
		k.folder.TellUnreadable(file.Path, err)
		return file, false
	case len(k.text) > 0 && bytes.Equal(file.Data, k.text):
		return file, true
	}
	switch saved, err := Decode(file); {
	case errors.Is(err, play.ErrNewer):
		k.folder.TellUnreadable(file.Path, err)
		return file, false
	case err != nil:
		k.damage = err
	default:
		k.saved, k.text, k.isChangedByAnother = saved, file.Data, true
	}
	return file, true
}

// NeedsSaving reports whether Save has anything to do.
func (k *Keeper) NeedsSaving() bool {
	return len(k.marks) > 0 || len(k.corrections) > 0 || k.damage != nil
}

// Save needs the folder locked. It leaves an equal file alone, as most moves change nothing in it.
func (k *Keeper) Save() error {
	if !k.NeedsSaving() {
		return nil
	}
	file, mayReplace := k.read()
	if k.damage != nil {
		kept := k.folder.AsidePath(file)
		if err := k.folder.Rename(file.Path, kept); err != nil {
			return err
		}
		k.folder.Events.Tell(saves.Event{Kind: saves.SetAside, Path: file.Path, Kept: kept, Err: k.damage})
		k.damage = nil
	}
	latest := k.Known()
	text, err := latest.encode()
	if err == nil && mayReplace && !bytes.Equal(text, file.Data) {
		err = k.folder.Replace(file.Path, text)
	}
	if err != nil {
		return err
	}
	if mayReplace {
		k.text = text
	}
	k.saved, k.corrections, k.marks = latest, nil, nil
	return nil
}
