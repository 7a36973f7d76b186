package learning

import (
	"cmp"
	"slices"
	"time"

	"tilewise/internal/learn/progress"
	"tilewise/internal/saves/datadir"
	"tilewise/logic/play"
)

// A progress file is never written twice, and is deleted only once newer ones have all that is in it. So no sync
// tool has a conflict to decide, and no copy can land on a later one. Package saves has the whole policy.

// copiesKept is how many files each attempt is written to.
const copiesKept = 2

// A save takes along each file that has up to smallFile attempts, or up to growth times as many as it writes anyway.
// So the files that it leaves grow by that factor from one to the next. One with fullFile is left for good.
const smallFile, growth, fullFile = 16, 4, 4096

// NewProgressName returns a name that no file of progress has yet.
func NewProgressName() string {
	return "progress-" + string(play.IDAt(time.Now(), play.RandomName())) + ".json"
}

// Progress is all the attempts that are known of, saved or not. It is for one goroutine at a time.
type Progress struct {
	Folder *datadir.Folder

	log progress.Log
	// unsaved are the attempts that no sound file has, and thin those that too few have.
	unsaved, thin progress.Log
	files         progressFiles
}

// Add takes attempts, for the next Save.
func (p *Progress) Add(attempts ...progress.Attempt) {
	fresh := p.log.Lacking(attempts...)
	p.log, p.unsaved, p.thin = p.log.With(fresh...), p.unsaved.With(fresh...), p.thin.With(fresh...)
}

// Load returns all attempts, from here and from other machines. It reads only the files that have changed.
func (p *Progress) Load() progress.Log {
	if fresh, hasChanged := p.files.update(p.Folder); hasChanged {
		for _, file := range fresh {
			p.log = p.log.With(file.log...)
		}
		p.countCopies()
	}
	return p.log
}

// NeedsSaving reports whether Save has anything to do. A thin attempt can wait for the next that is new, as its other
// file may be on its way from another machine.
func (p *Progress) NeedsSaving() bool { return len(p.unsaved) > 0 || p.files.hasDamage() }

// Unsaved returns the attempts that the folder lacks.
func (p *Progress) Unsaved() progress.Log { return p.unsaved }

func (p *Progress) countCopies() {
	copies := make([]int, len(p.log))
	for _, file := range p.files.sound() {
		for _, attempt := range file.log {
			place, _ := p.log.Find(attempt)
			copies[place]++
		}
	}
	p.unsaved, p.thin = nil, nil
	for place, attempt := range p.log {
		if copies[place] == 0 {
			p.unsaved = append(p.unsaved, attempt)
		}
		if copies[place] < copiesKept {
			p.thin = append(p.thin, attempt)
		}
	}
}

// Save needs the folder locked.
func (p *Progress) Save() error {
	if !p.NeedsSaving() {
		return nil
	}
	p.Load()
	if p.NeedsSaving() && len(p.thin) > 0 {
		if err := p.writeThin(); err != nil {
			return err
		}
	}
	p.files.setDamageAside(p.Folder)
	return nil
}

func (p *Progress) writeThin() error {
	batch, taken := p.nextBatch()
	text := batch.Encode()
	if err := p.files.write(p.Folder, batch, text); err != nil {
		return err
	}
	p.unsaved = nil
	// All is saved. If the twin cannot be written, the old files stay and the next save tries again.
	if p.files.write(p.Folder, batch, text) == nil {
		p.thin = nil
		p.files.remove(p.Folder, taken)
	}
	return nil
}

// nextBatch returns the attempts to write, and the files that those make needless.
func (p *Progress) nextBatch() (batch progress.Log, taken []*progressFile) {
	files := p.files.sound()
	slices.SortFunc(files, func(a, b *progressFile) int { return cmp.Compare(len(a.log), len(b.log)) })
	batch = p.thin
	for _, file := range files {
		if size := len(file.log); size >= fullFile || size > max(smallFile, growth*len(batch)) {
			break
		}
		batch, taken = batch.With(file.log...), append(taken, file)
	}
	return batch, taken
}
