package library

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gameview"
)

// Start is the first Open, which first takes back what has been rescued. The two are one job, as a second would
// begin only once the window has opened.
func (l *Library) Start(refuges []string, kind play.Kind, request gameview.Request) {
	l.needs.Tasks.Await(func() func() {
		l.needs.Store.UseRefuges(refuges...)
		return l.load(kind, request)
	})
}

// Open puts a kind of game in play, or with "" the kind that was open last.
func (l *Library) Open(kind play.Kind, request gameview.Request) {
	l.needs.Tasks.Await(func() func() { return l.load(kind, request) })
}

// load is for an awaited job.
func (l *Library) load(kind play.Kind, request gameview.Request) (show func()) {
	if request.Game != nil {
		kind = request.Game.Record().Rules.Game
	}
	if kind == "" {
		kind, _ = l.needs.Store.Index().Last("").Split()
	}
	index := l.needs.Games.Index(kind)
	l.unload()
	loaded := l.screens[index].Load(request)
	return func() {
		l.playing = index
		loaded()
		l.needs.Show(l.screens[index])
	}
}

// Play begins a game. The one that it replaces is kept.
func (l *Library) Play(game *play.Game) { l.Open("", gameview.Request{Game: game}) }

// Resume goes on with a saved game or, if it cannot, plays another of the same slot. If that pushes an
// unfinished game aside, a toast says where to find it.
func (l *Library) Resume(id play.ID, otherwise *play.Game) { l.resume(id, otherwise, nil) }

func (l *Library) resume(id play.ID, otherwise *play.Game, news []func() string) {
	left := l.Screen().Latest()
	isReplaced := left.Rules.Slot() == otherwise.Record().Rules.Slot() && l.Screen().ID() != id
	if isReplaced && left.Moves > 0 && !left.Over {
		news = append(news, l.needs.Words.Label("notice.parked"))
	}
	l.toast(news)
	l.Open("", gameview.Request{Game: otherwise, Resume: id})
}

// toast puts all news in one, as a second would replace the first.
func (l *Library) toast(news []func() string) {
	if news == nil {
		return
	}
	l.needs.Notices.Toast(func() string {
		sentences := make([]string, len(news))
		for i, sentence := range news {
			sentences[i] = sentence()
		}
		return l.needs.Words.Sentences(sentences...)
	})
}

// Choose opens the game at a place in the list, which goes round.
func (l *Library) Choose(index int) {
	l.Open(l.needs.Games[index%len(l.screens)].Kind, gameview.Request{})
}

// Chosen returns the place in the list of the game in play.
func (l *Library) Chosen() int { return l.playing }

// Screen returns the screen of the game in play.
func (l *Library) Screen() *gameview.Screen { return l.screens[l.playing] }

// InPlay returns a copy of the game in play.
func (l *Library) InPlay() *play.Game { return l.Screen().Game() }

// BestLine returns a game as the records show it, whatever has been undone. Only the game in play needs
// any work, as all others are read that way.
func (l *Library) BestLine(game *play.Game) *play.Game {
	if game.Record().ID == l.Screen().ID() {
		return l.Screen().BestLine()
	}
	return game
}

// Unseen returns the position in play, unless the game is over or the chances there have been shown.
func (l *Library) Unseen() (position grid.Board, isThere bool) {
	latest := l.Screen().Latest()
	return latest.State.Board(), !latest.Over && latest.State.Board() != l.seen
}

// CountHint notes that the player is shown the chances in a position. That is help once, if it is the one in play.
func (l *Library) CountHint(position grid.Board) {
	if unseen, isThere := l.Unseen(); isThere && unseen == position {
		l.seen = position
		l.Screen().CountHint()
	}
}

// Refresh shows what has been played elsewhere meanwhile. Keys wait while the game in play is checked, but
// not for the rest of the folder.
func (l *Library) Refresh() {
	l.catchUp()
	l.needs.Tasks.Go(context.Background(), func() func() {
		l.needs.Store.Refresh()
		return func() {
			l.catchUp()
			l.followBest()
			l.needs.Refreshed()
		}
	})
}

// GainFocus is Refresh, except at the start, when the folder has just been looked at.
func (l *Library) GainFocus() {
	l.Clock.Check()
	for _, game := range l.screens {
		game.Clock.Rouse()
	}
	if l.hadFocus {
		l.Refresh()
	} else {
		l.catchUp()
	}
	l.hadFocus = true
}

// LoseFocus stops the games' clocks as of a time.
func (l *Library) LoseFocus(at time.Time) {
	for _, game := range l.screens {
		game.Clock.Leave(at)
	}
}

func (l *Library) catchUp() {
	l.needs.Tasks.Await(func() func() { return l.Screen().CatchUp() })
}

func (l *Library) followBest() {
	l.needs.Tasks.Await(func() func() { return l.Screen().FollowBest() })
}

// Delete removes a saved game, which may be the one in play, and then calls done.
func (l *Library) Delete(id play.ID, done func()) {
	l.needs.Tasks.Await(func() func() {
		l.unload()
		err := records.Delete(l.needs.Store, id)
		if errors.Is(err, fs.ErrNotExist) {
			err = nil // Another window, or a replay above this one, was first.
		}
		reloaded := l.Screen().Reload()
		return func() {
			l.report(err)
			reloaded()
			done()
		}
	})
}

// Close saves what is left, and fails if moves are lost. No job may be running.
func (l *Library) Close() error {
	l.unload()
	err := l.needs.Store.Close()
	if areLost := len(l.needs.Store.Unsaved()) > 0 && l.needs.Store.Refuge() == ""; areLost {
		return err
	}
	return nil
}

func (l *Library) unload() {
	for _, game := range l.screens {
		game.Unload()
	}
}
