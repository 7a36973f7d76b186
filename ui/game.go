package ui

import (
	"errors"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"

	"tilewise/config"
	"tilewise/internal/session"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/board"
	"tilewise/ui/internal/cli"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
)

// game is what a kind of game adds to a gameScreen.
type game interface {
	// deal returns a new game for the slot that is to be open.
	deal() *play.Game
	// handle gets the commands that mean something else in each game.
	handle(command input.Command)
	// intercept gets every command first, and reports whether it has used it up.
	intercept(command input.Command) bool
	// halt stops whatever the game is doing by itself, and reports whether there was anything.
	halt() bool
	swipe(from fyne.Position, dir grid.Direction)
	tap(at fyne.Position)
	// follow takes up the window's settings.
	follow()
	// present shows a snapshot, apart from its board, score and best.
	present(latest *session.Snapshot)
	// ending words the overlay for a game that is over, or just won.
	ending(latest *session.Snapshot) kit.Message
}

// gameScreen binds a session to the board, and does all that is the same in every game.
type gameScreen struct {
	w       *window
	kind    game
	session *session.Session

	transition  binding.Item[*grid.Transition]
	score, best binding.Item[int64]

	content    *fyne.Container
	surface    *input.Surface
	board      *board.Board
	overlay    *kit.Overlay
	scoreCard  *kit.Stat
	undo, redo *kit.Button
}

func newGameScreen(w *window, kind game, style board.Style) *gameScreen {
	k, label := w.kit, w.kit.Words.Label
	s := &gameScreen{w: w, kind: kind, transition: board.NewSource(), score: kit.NewCount(), best: kit.NewCount()}
	s.surface = input.NewSurface(kind.swipe)
	s.surface.OnTap = s.tap
	s.board = board.New(s.transition, style, k.Look, k.Animator)
	s.overlay = k.NewOverlay()
	s.scoreCard = k.NewStat(label("score"), s.score)
	s.undo = k.NewButton(kit.Tool, kit.IconUndo, label("undo"), s.undoOnce)
	s.redo = k.NewButton(kit.Tool, kit.IconRedo, label("redo"), func() { s.step(s.session.Redo(false)) })
	return s
}

// open sets the game's own parts on the table, and begins first or, with nil, resumes the saved game.
func (s *gameScreen) open(t *table, first *play.Game) {
	w, label := s.w, s.w.kit.Words.Label
	t.surface, t.board, t.overlay, t.title = s.surface, s.board, s.overlay, s.newGameSwitch()
	t.menu = []fyne.CanvasObject{
		w.kit.NewButton(kit.Round, kit.IconRecords, label("records.title"), w.openRecords),
		w.kit.NewButton(kit.Round, kit.IconMenu, label("menu.title"), w.openMenu),
	}
	if first != nil {
		s.session = session.Start(w.store, first)
	} else {
		s.session = session.Resume(w.store, s.kind.deal())
	}
	s.follow()
	s.publish()
	s.content = t.container()
}

func (s *gameScreen) close() {
	s.kind.halt()
	s.session.Close()
}

func (s *gameScreen) view() fyne.CanvasObject   { return s.content }
func (s *gameScreen) latest() *session.Snapshot { return s.session.Snapshot() }

func (s *gameScreen) handle(command input.Command) {
	switch action := command.Action; {
	case action == input.Undo:
		s.step(s.session.Undo(command.Held))
	case action == input.Redo:
		s.step(s.session.Redo(command.Held))
	case command.Held && action != input.Move:
	case action == input.NewGame:
		s.newGame()
	case action == input.Copy:
		s.w.copyText(s.latest().State.String())
	case action == input.Confirm && s.overlay.Shown():
		s.overlay.Confirm()
	default:
		s.kind.handle(command)
	}
}

// tap on the board puts an overlay away, for a look at what is under it.
func (s *gameScreen) tap(at fyne.Position) {
	if s.kind.intercept(input.Command{Action: input.Other}) {
		return
	}
	if !s.overlay.Shown() {
		s.kind.tap(at)
	} else if !s.overlay.Covers(at.Subtract(s.overlay.Position())) {
		s.overlay.Dismiss()
	}
}

// follow takes up the window's settings. Those that are rules wait for the next game.
func (s *gameScreen) follow() {
	settings := &s.w.settings
	s.surface.Distance = float32(settings.Input.SwipeDistance)
	s.board.Timing = timingOf(settings.Animation)
	s.kind.follow()
}

func timingOf(a config.Animation) board.Timing {
	return board.Timing{Slide: time.Duration(a.Slide), Pop: time.Duration(a.Pop), PopScale: float32(a.PopScale)}
}

// catchUp shows what another window has played meanwhile.
func (s *gameScreen) catchUp() {
	if s.session.Outdated() {
		s.resume()
	}
}

// resume opens the saved game of the slot that the kind deals for.
func (s *gameScreen) resume() {
	s.close()
	s.session = session.Resume(s.w.store, s.kind.deal())
	s.publish()
}

func (s *gameScreen) newGame() {
	s.session.Begin(s.kind.deal())
	s.publish()
}

// play makes a move, and reports whether the rules allow it.
func (s *gameScreen) play(m grid.Move) bool {
	switch err := s.session.Play(m); {
	case err == nil:
		s.publish()
	case errors.Is(err, grid.ErrTooMany):
		s.tellFull()
	default:
		s.remind()
		return false
	}
	return true
}

func (s *gameScreen) tellFull() { s.w.notices.Post("full", s.w.kit.Words.Label("notice.full")) }

// remind answers a move that cannot be made: with the ending if the game is over, and else with the bare board.
func (s *gameScreen) remind() {
	if !s.latest().Over {
		s.overlay.Dismiss()
	} else if !s.overlay.Shown() {
		s.overlay.Open(s.kind.ending(s.latest()), 0)
	}
}

func (s *gameScreen) undoOnce() { s.step(s.session.Undo(false)) }

// step shows the result of an undo or a redo. One that failed may still have greyed a button.
func (s *gameScreen) step(moved bool) {
	if moved {
		s.publish()
	} else {
		s.enableButtons()
	}
}

func (s *gameScreen) enableButtons() {
	s.undo.SetEnabled(s.latest().CanUndo)
	s.redo.SetEnabled(s.latest().CanRedo)
}

// show sends a transition to the board. Fyne's in-memory bindings never fail.
func (s *gameScreen) show(transition *grid.Transition) {
	_ = s.transition.Set(transition)
	s.board.Sync()
}

// publish sends the session's latest snapshot to the bindings.
func (s *gameScreen) publish() {
	s.kind.halt()
	s.refresh(true)
}

// refresh is publish for a move that the game made by itself, which a win need not interrupt.
func (s *gameScreen) refresh(announceWin bool) {
	latest := s.latest()
	s.show(latest.Transition)
	_, _ = s.score.Set(latest.Score), s.best.Set(latest.Best)
	s.scoreCard.Float(latest.Gained)
	s.enableButtons()
	s.kind.present(latest)
	if latest.Over || latest.JustWon && announceWin {
		s.overlay.Open(s.kind.ending(latest), s.board.Remaining())
	} else {
		s.overlay.Dismiss()
	}
}

var gameKinds = []play.Kind{play.Twenty48, play.Match3}

func (s *gameScreen) gameIndex() int { return slices.Index(gameKinds, s.latest().Rules.Game) }

func (s *gameScreen) newGameSwitch() *kit.Switch {
	w := s.w
	return w.kit.NewSwitch([]func() string{kit.Fixed("2048"), w.kit.Words.Label("match3")},
		s.gameIndex,
		func(index int) { w.openGame(cli.Launch{Kind: gameKinds[index]}) })
}
