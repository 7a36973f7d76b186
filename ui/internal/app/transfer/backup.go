package transfer

import (
	"context"
	"time"

	"tilewise/internal/base/words"
	"tilewise/internal/saves/backup"
	"tilewise/ui/internal/screens"
)

const topicBackup screens.Topic = "backup"

// SaveBackup packs all that the player has, and asks where to write it. It calls saved once it has.
func (t *Transfer) SaveBackup(saved func()) {
	if t.isPacking {
		return
	}
	t.isPacking = true
	t.Notices.Notify(topicBackup, t.Kit.Words.Label("notice.packing"))
	t.Tasks.Go(context.Background(), func() func() {
		data, _, err := backup.Write(t.Tasks.Context(), t.Store, t.Config)
		return func() {
			t.isPacking = false
			t.Notices.Withdraw(topicBackup)
			if err != nil {
				t.explain(topicExport, "notice.no_backup", err, nil)
				return
			}
			t.save(backup.Name(time.Now()), func() ([]byte, error) { return data, nil }, saved)
		}
	})
}

// newHome returns what a job merges a backup into. A merge that takes more than a moment shows its progress.
func (t *Transfer) newHome() backup.Home {
	const firstGap, gap = 100 * time.Millisecond, 500 * time.Millisecond
	next := time.Now().Add(firstGap)
	progress := func(done, total int) {
		if time.Now().Before(next) {
			return
		}
		next = time.Now().Add(gap)
		t.Tasks.Post(context.Background(), func() {
			percent := words.Args{"Count": t.Kit.Words.Number(int64(100 * done / total))}
			t.Notices.Notify(topicBackup, t.Kit.Words.Filled("notice.merging", percent))
		})
	}
	return backup.Home{Games: t.Store.NewBatch(), Config: t.Config, Progress: progress}
}
