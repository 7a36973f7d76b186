package uitest

import "tilewise/internal/learn/progress"

// Tutor keeps progress in memory.
type Tutor struct{ log progress.Log }

// Progress returns all that was saved.
func (t *Tutor) Progress() progress.Log { return t.log }

// Save adds to it.
func (t *Tutor) Save(attempts ...progress.Attempt) { t.log = t.log.With(attempts...) }
