// Package library gives screens the game in play and the saved games. All that waits for the disk,
// a lock or a replay is done in jobs.
package library

import (
	"context"
	"os"
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/records"
	"tilewise/internal/saves/autosave"
	"tilewise/internal/saves/store"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
)

const topicFailed screens.Topic = "records"

// Needs is what a library works with.
type Needs struct {
	Games   games.List
	Store   *store.Store
	Tasks   *tasks.Runner
	Notices screens.Notifier
	Words   *words.Catalog
	// Show closes all other screens for that of a game.
	Show func(screens.Screen)
	// Refreshed is called once all that has changed elsewhere is taken in.
	Refreshed func()
}

// Library holds a screen for each game, of which one is in play.
type Library struct {
	Clock *Clock

	needs    Needs
	screens  []*gameview.Screen
	playing  int
	hadFocus bool
	// seen is the last position in play whose chances another screen has shown.
	seen grid.Board
}

// New builds the games' screens, with no game open.
func New(needs Needs, forScreens gameview.Needs) *Library {
	l := &Library{Clock: newClock(needs.Tasks), needs: needs}
	forScreens.Date = l.Clock.Date
	for _, game := range needs.Games {
		l.screens = append(l.screens, game.NewScreen(forScreens))
	}
	return l
}

// Table reads all records, and hands them over unless ctx has ended by then.
func (l *Library) Table(ctx context.Context, use func(records.Table)) {
	l.needs.Tasks.Go(ctx, func() func() {
		table := records.Load(ctx, l.needs.Store)
		return func() { use(table) }
	})
}

// Read hands over the best line of a saved game, or else gives a notice.
func (l *Library) Read(id play.ID, use func(*play.Game)) {
	l.needs.Tasks.Await(func() func() {
		best, err := l.readBest(id)
		if err != nil {
			return func() { l.report(err) }
		}
		return func() {
			l.report(nil)
			use(best)
		}
	})
}

func (l *Library) readBest(id play.ID) (*play.Game, error) {
	game, err := l.needs.Store.Read(id)
	if err != nil {
		return nil, err
	}
	return game.Along(game.BestLine()), nil
}

// Rival hands over the game to set beside another of the same deal, if there is one and ctx has not ended.
func (l *Library) Rival(ctx context.Context, game *play.Game, use func(*play.Game)) {
	l.needs.Tasks.Go(ctx, func() func() {
		id := records.Rival(ctx, l.needs.Store, game.Record())
		if id == "" {
			return nil
		}
		best, err := l.readBest(id)
		if err != nil {
			return nil // The store has told of it.
		}
		return func() { use(best) }
	})
}

// KeepReview saves the result of a game's review, unless that was of only a part of the saved game.
func (l *Library) KeepReview(game *play.Game, accuracy float64, findings *puzzle.Findings) {
	result := records.ReviewOf(game, accuracy, findings)
	l.needs.Tasks.Run(func() {
		saved, err := l.needs.Store.Read(game.Record().ID)
		if err != nil || !slices.Equal(saved.BestLine(), game.Record().Moves) {
			return
		}
		if err := l.needs.Store.PutReview(game.Record().ID, result); err != nil {
			fyne.LogError("The accuracy will be missing from the statistics", err)
		}
	})
}

// IsOwn reports whether the player has marked a game from elsewhere as their own. It is for a job.
func (l *Library) IsOwn(id play.ID) bool { return l.needs.Store.IsOwn(id) }

// MarkOwn says whether the player played some games from elsewhere, and then calls done or gives a notice.
func (l *Library) MarkOwn(isOwn bool, ids []play.ID, done func()) {
	l.needs.Tasks.Await(func() func() {
		err := l.needs.Store.MarkOwn(isOwn, ids...)
		return func() {
			l.report(err)
			l.followBest()
			if err == nil {
				done()
			}
		}
	})
}

// Save writes the latest moves now, and not at the store's own pace.
func (l *Library) Save() {
	l.needs.Tasks.Run(func() { _ = l.needs.Store.Flush() }) // A failure shows as a notice.
}

// Secure writes the latest moves, and then hands over the files that could not be written, and why. A file
// that waits in a refuge counts as safe, unless the refuge is the temporary folder, which may be emptied.
func (l *Library) Secure(then func(unsaved []autosave.Unsaved, cause error)) {
	l.needs.Tasks.Await(func() func() {
		cause := l.needs.Store.Flush()
		unsaved := l.needs.Store.Unsaved()
		if refuge := l.needs.Store.Refuge(); refuge != "" && refuge != os.TempDir() {
			unsaved = nil
		}
		return func() { then(unsaved, cause) }
	})
}

// report shows a failure, or with nil takes the last one back.
func (l *Library) report(err error) {
	if err == nil {
		l.needs.Notices.Withdraw(topicFailed)
		return
	}
	l.needs.Notices.Notify(topicFailed, l.needs.Words.Because("notice.failed", err, nil))
}
