package gameview

import (
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/tasks"
)

// Request says what a game's screen should open. With nothing set, that is what it had open last.
type Request struct {
	// Level names one, for a game that has levels.
	Level string
	// Game, if set, takes the place of the saved game in its slot.
	Game *play.Game
	// Resume names a saved game of the same slot to go on with. Game is played only if that one cannot be.
	Resume play.ID
}

// Begin opens the slot of the request's Game, on that game.
func (r Request) Begin(st *store.Store) *session.Session { return session.Begin(st, r.Game, r.Resume) }

// Opener opens a session, in an awaited job. It also returns what to do once that is on show.
type Opener func() (opened *session.Session, shown func())

// AwaitLoad starts a job that closes the session, and opens another.
func (s *Screen) AwaitLoad(open Opener) {
	s.Tasks.Await(func() func() { return s.load(open) })
}

// Load closes the session, and opens the one that a request asks for. It is the body of an awaited job.
func (s *Screen) Load(request Request) (finish func()) {
	return s.load(func() (*session.Session, func()) { return s.game.Open(request) })
}

// Reload is Load for the saved game of the current slot, such as the size in the settings.
func (s *Screen) Reload() (finish func()) {
	return s.load(func() (*session.Session, func()) {
		return session.Resume(s.Store, s.game.Deal()), tasks.Nothing
	})
}

// CatchUp is Reload if the slot has been played elsewhere meanwhile.
func (s *Screen) CatchUp() (finish func()) {
	if !s.session.Outdated() {
		return tasks.Nothing
	}
	reloaded := s.Reload()
	return func() {
		reloaded()
		s.Notices.Toast(s.Kit.Words.Label("notice.caught_up"))
	}
}

// FollowBest is the body of an awaited job, which takes up a best score that has changed elsewhere.
func (s *Screen) FollowBest() (finish func()) {
	s.session.FollowBest()
	return s.publish
}

// Unload ends the session, if there is one. It is for an awaited job, or for after the last.
func (s *Screen) Unload() {
	if s.session != nil {
		s.session.Close()
		s.session = nil
	}
}

func (s *Screen) load(open Opener) (finish func()) {
	s.Unload()
	opened, shown := open()
	s.session = opened
	return func() {
		s.Notices.Withdraw(topicFull)
		s.publish()
		shown()
	}
}
