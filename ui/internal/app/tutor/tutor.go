// Package tutor learns from the player's games in the background, and keeps their progress.
package tutor

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/verdict"
	"tilewise/internal/records"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/bound"
)

// restTime is how long play must have paused for a review to go on. It outlasts a move's animation.
const restTime = 700 * time.Millisecond

// Needs is what a tutor works with.
type Needs struct {
	Store   *store.Store
	Tasks   *tasks.Runner
	Notices screens.Notifier
	Words   *words.Catalog
}

// Tutor does nothing until it is told of a game, or asked.
type Tutor struct {
	needs Needs

	// reviewing lets one review run at a time, so that they take only one core.
	reviewing sync.Mutex
	// judging lets one verdict be reached at a time, and guards the latest, which may be nil.
	judging sync.Mutex
	latest  *verdict.Verdict
	// played is when the board last changed, or nil before its first change.
	played atomic.Pointer[time.Time]
	// topTiles are the largest that real games are known to have made. They spare a look at all records.
	topTiles map[play.Slot]int64

	date     bound.Source[records.Date]
	due      *bound.Value[int]
	counting tasks.Latest
}

// New returns one that knows of no game yet.
func New(needs Needs) *Tutor {
	return &Tutor{needs: needs, topTiles: map[play.Slot]int64{}, due: bound.New[int]()}
}

// Yield implements gameview.Tutor.
func (t *Tutor) Yield() { t.played.Store(new(time.Now())) }

// NoteEnding implements gameview.Tutor.
func (t *Tutor) NoteEnding(id play.ID) {
	ctx := t.needs.Tasks.Context()
	t.needs.Tasks.After(ctx, restTime, func() {
		t.needs.Tasks.Run(func() {
			_, _ = records.Review(ctx, t.needs.Store, id, t.coach) // Learn tries again.
		})
	})
}

// NoteTile implements gameview.Tutor.
func (t *Tutor) NoteTile(slot play.Slot, id play.ID, tile int64, onFirst func()) {
	if tile < play.WinningTile || tile <= t.topTiles[slot] {
		return
	}
	ctx := t.needs.Tasks.Context()
	t.needs.Tasks.Go(ctx, func() func() {
		pioneer := records.Load(ctx, t.needs.Store).Pioneer(slot)
		return func() {
			t.topTiles[slot] = pioneer.TopTile
			if pioneer.ID == id && pioneer.TopTile == tile {
				args := words.Args{"Tile": words.Tile(tile)}
				t.needs.Notices.Toast(t.needs.Words.Filled("notice.first", args))
				onFirst()
			}
		}
	})
}

// Survey hands over an overview of the games. It reviews those that have no review,
// and hands over a new overview after each. It stops when ctx ends.
func (t *Tutor) Survey(ctx context.Context, use func(*records.Overview)) {
	t.needs.Tasks.Run(func() {
		records.Survey(ctx, t.needs.Store, t.coach, func(overview *records.Overview) {
			t.needs.Tasks.Post(ctx, func() { use(overview) })
		})
	})
}

// Overview is the first that Survey hands over. It is for a job.
func (t *Tutor) Overview() *records.Overview {
	return records.Glance(t.needs.Tasks.Context(), t.needs.Store)
}

// Progress returns the player's answers. It reads the disk, so it is for a job.
func (t *Tutor) Progress() progress.Log { return t.needs.Store.Progress() }

// Note saves a first try at a task.
func (t *Tutor) Note(lesson, task string, isSolved bool) {
	t.Save(progress.Attempt{At: play.Now(), Lesson: lesson, Task: task, Solved: isSolved})
}

// Save adds to the progress.
func (t *Tutor) Save(attempts ...progress.Attempt) {
	t.needs.Store.Note(attempts...)
	t.CountDue()
}

// Keep counts a date toward the streak.
func (t *Tutor) Keep(date records.Date) { records.NoteKept(t.needs.Store, date) }

func (t *Tutor) coach(ctx context.Context, game *play.Game) (*review.Report, error) {
	t.reviewing.Lock()
	defer t.reviewing.Unlock()
	t.awaitRest(ctx)
	return review.Sketch(ctx, game, func(int) { t.awaitRest(ctx) })
}

// awaitRest also gives way to a verdict, which the player is waiting for.
func (t *Tutor) awaitRest(ctx context.Context) {
	t.latestVerdict()
	for ctx.Err() == nil {
		played := t.played.Load()
		if played == nil || time.Since(*played) >= restTime {
			return
		}
		select {
		case <-ctx.Done():
		case <-time.After(restTime - time.Since(*played)):
		}
	}
}
