package store

import (
	"sync"
	"sync/atomic"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/datadir"
)

// pollGap is how often the folder is looked at. A watch would hold a file open for each record on macOS,
// and would miss what arrives on a network drive.
const pollGap = time.Second

// follower has the folder surveyed whenever another has changed it.
type follower struct {
	*surveyor
	running sync.WaitGroup
	// merges counts the backups that are being merged.
	merges atomic.Int32
}

func (f *follower) run() {
	var seen storage.Stamp
	for saves.Rest(f.open, pollGap) {
		if f.merges.Load() > 0 {
			continue // A merge ends with a survey, and until then the latest game is not known.
		}
		games, _ := f.folder.Stat(f.folder.Path(datadir.GamesName))
		if f.writer.IsIndexChangedByAnother() || games != seen || f.copies.HasLeftAny() {
			seen = games
			f.surveyAll()
		} else if !f.writer.IsBehind() {
			_ = f.writer.TryFlush()
		}
		f.writer.TellNews()
	}
}
