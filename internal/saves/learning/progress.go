package learning

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/learn/progress"
	"tilewise/internal/saves"
	"tilewise/internal/saves/datadir"
	"tilewise/logic/play"
)

// A progress file is never written twice. Each save makes a new one with all that the others have, and only
// then deletes those. So no sync tool has a conflict to decide, and no copy can land on a later one.

// NewProgressName returns a name that no file of progress has yet.
func NewProgressName() string {
	return "progress-" + string(play.IDAt(time.Now(), play.RandomName())) + ".json"
}

// Progress is all the answers that are known of, saved or not. It is for one goroutine at a time.
type Progress struct {
	Folder *datadir.Folder

	log progress.Log
	// isDirty is true while the folder lacks some of the log, or has a damaged file.
	isDirty bool
	// hasAnswers is true while some of what it lacks was answered here.
	hasAnswers bool
}

// progressFile is a file, with the attempts in it that are whole.
type progressFile struct {
	datadir.File
	log    progress.Log
	damage error
}

// Add takes new attempts, for the next Save.
func (p *Progress) Add(attempts ...progress.Attempt) {
	p.log, p.isDirty, p.hasAnswers = p.log.With(attempts...), true, true
}

// Load returns all attempts, from here and from other machines.
func (p *Progress) Load() progress.Log {
	p.readAll()
	return p.log
}

// NeedsSaving reports whether Save has anything to do.
func (p *Progress) NeedsSaving() bool { return p.isDirty }

// Unsaved returns all attempts if the folder lacks an answer that was given here.
func (p *Progress) Unsaved() (log progress.Log, isLacking bool) { return p.log, p.hasAnswers }

// readAll takes in all files. It returns them, and whether the sound ones lack any attempt.
func (p *Progress) readAll() (files []progressFile, isLacking bool) {
	names, err := p.Folder.Names(datadir.ProgressName)
	if err != nil {
		p.Folder.TellUnreadable(p.Folder.Path(datadir.ProgressName), err)
	}
	var saved progress.Log
	for _, name := range names {
		file, isUsable := p.read(name)
		if !isUsable {
			continue
		}
		files = append(files, file)
		p.log = p.log.With(file.log...)
		if file.damage == nil {
			saved = saved.With(file.log...)
		} else {
			p.isDirty = true
		}
	}
	isLacking = len(saved) < len(p.log)
	p.isDirty = p.isDirty || isLacking
	return files, isLacking
}

func (p *Progress) read(name string) (file progressFile, isUsable bool) {
	if !storage.SyncedJSON.MatchString(name) {
		return file, false
	}
	var err error
	if file.File, err = p.Folder.ReadWhole(p.Folder.Path(datadir.ProgressName, name)); err == nil {
		file.log, file.damage = progress.Decode(textfile.Text(file.Data))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist): // A later one has taken its place.
	case err != nil || errors.Is(file.damage, play.ErrNewer):
		p.Folder.TellUnreadable(file.Path, cmp.Or(err, file.damage))
	default:
		return file, file.damage == nil || !p.Folder.MayBeArriving(file.File)
	}
	return file, false
}

// Save needs the folder locked.
func (p *Progress) Save() error {
	if !p.isDirty {
		return nil
	}
	files, isLacking := p.readAll()
	if isLacking {
		path := p.Folder.Path(datadir.ProgressName, NewProgressName())
		if err := p.Folder.Replace(path, p.log.Encode()); err != nil {
			return err
		}
	}
	p.isDirty, p.hasAnswers = false, false
	// The fullest of the sound ones stays as a spare. Any other that cannot be removed does no harm.
	slices.SortFunc(files, func(a, b progressFile) int { return cmp.Compare(len(b.log), len(a.log)) })
	spare := slices.IndexFunc(files, func(file progressFile) bool { return file.damage == nil })
	for i, file := range files {
		if file.damage != nil {
			p.setAside(file)
		} else if isLacking && i != spare {
			_ = p.Folder.Remove(file.Path)
		}
	}
	return nil
}

func (p *Progress) setAside(file progressFile) {
	kept := p.Folder.AsidePath(file.File)
	if p.Folder.Rename(file.Path, kept) != nil {
		kept = file.Path
	}
	p.Folder.Events.TellOnce(
		saves.Event{Kind: saves.ProgressRepaired, Path: file.Path, Kept: kept, Err: file.damage},
	)
}
