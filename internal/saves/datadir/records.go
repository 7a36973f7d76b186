package datadir

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"sync"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// Reading is what a record's file gave.
type Reading struct {
	File
	// Copy is nil if nothing in the file can be used. Game is nil then, and also until there has been a replay.
	Copy    *recordfile.Copy
	Game    *play.Game
	Warning error
	// Damage is a fault in what the file holds. Failure is why the file must be left as it is.
	Damage, Failure error
	// StatedID is the ID inside the file. The copy goes by the file's name, if that is a record's.
	StatedID play.ID
	// WasOpen is true of a spare that was written in the middle of a sitting.
	WasOpen bool
}

// Skim reads a record without a replay, unless it is plainly damaged.
func (f *Folder) Skim(path string) *Reading { return f.readRecord(path).skimmed() }

func (r *Reading) skimmed() *Reading {
	if r.Failure != nil {
		return r
	}
	if stated := recordfile.Skim(textfile.Text(r.Data)); stated != nil {
		r.take(stated)
		return r
	}
	return r.Replayed()
}

// SkimGame is Skim for a game's own record.
func (f *Folder) SkimGame(id play.ID) *Reading { return f.Skim(f.RecordPath(id)) }

// ReplayGame reads a record and checks it move by move. It salvages what it can of a damaged one.
func (f *Folder) ReplayGame(id play.ID) *Reading { return f.readRecord(f.RecordPath(id)).Replayed() }

// CheckGame finds any damage in a record, and replays it only if its checksum cannot tell.
func (f *Folder) CheckGame(id play.ID) *Reading {
	found := f.SkimGame(id)
	if found.Copy == nil || recordfile.IsAsWritten(found.Data) || f.proofs.has(id, found.Stamp) {
		return found
	}
	if found.Replayed().Damage == nil {
		f.proofs.add(id, found.Stamp)
	}
	return found
}

func (f *Folder) readRecord(path string) *Reading {
	r := &Reading{}
	r.File, r.Failure = f.ReadWhole(path)
	return r
}

// Replayed replays what was read, unless that has been done or there is nothing to replay.
func (r *Reading) Replayed() *Reading {
	if r.Failure != nil || r.Game != nil || r.Damage != nil {
		return r
	}
	r.Copy = nil
	replayed, err := recordfile.Recover(textfile.Text(r.Data), r.NamedID())
	if errors.Is(err, play.ErrNewer) {
		r.Failure = err
		return r
	}
	r.Damage = err
	if replayed != nil {
		r.Game, r.Warning = replayed.Game, replayed.Warning
		r.take(replayed.Copy())
		r.Game.Record().ID = r.Copy.ID
	}
	return r
}

// Sound returns the copy, or nil if the file is damaged.
func (r *Reading) Sound() *recordfile.Copy {
	if r.Damage != nil {
		return nil
	}
	return r.Copy
}

// IsMissing reports whether there is no such file.
func (r *Reading) IsMissing() bool { return errors.Is(r.Failure, fs.ErrNotExist) }

// NamedID returns the game that the file is named after, or "".
func (r *Reading) NamedID() play.ID { return RecordID(filepath.Base(r.Path)) }

func (r *Reading) take(stated *recordfile.Copy) {
	r.Copy, r.StatedID = stated, stated.ID
	r.WasOpen = r.WasOpen || stated.Open
	stated.Rescued, stated.Open = false, false
	stated.ID = cmp.Or(r.NamedID(), stated.ID)
}

// Err says why a reading has no game.
func (r *Reading) Err() error {
	return fmt.Errorf("cannot open %s: %w", r.Path, errors.Join(r.Failure, r.Damage))
}

// WriteRecord needs the folder locked, and is only for a copy that has all the moves of the file that it replaces.
func (f *Folder) WriteRecord(c *recordfile.Copy) error {
	text, err := c.Encode()
	if err != nil {
		return err
	}
	return f.Replace(f.RecordPath(c.ID), text)
}

// proofs has the files with no fitting checksum that a replay has found sound, so that each is replayed once.
type proofs struct {
	mu     sync.Mutex
	stamps map[play.ID]storage.Stamp
}

func (p *proofs) has(id play.ID, stamp storage.Stamp) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.stamps[id] == stamp
}

func (p *proofs) add(id play.ID, stamp storage.Stamp) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stamps == nil {
		p.stamps = map[play.ID]storage.Stamp{}
	}
	p.stamps[id] = stamp
}
