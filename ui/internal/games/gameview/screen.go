// Package gameview is what every game's screen shares: the binding of its board and cards,
// undo and redo, and the ending.
package gameview

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/internal/records"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/boardlayout"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// Needs is what a game's screen works with.
type Needs struct {
	screens.Common
	// Store and Levels wait for the disk, so they are only for jobs.
	Store  *store.Store
	Levels levels.Folder
	Tutor  Tutor
	Links  Links
	// Date is today's. The library sets it.
	Date bound.Source[records.Date]
}

// Links lead from a game to the rest of the app.
type Links struct {
	// NewSwitch returns the control that changes to another game.
	NewSwitch                   func() *kit.Switch
	Learn, Records, Menu, Daily func()
	Review                      func(*play.Game)
	Explore                     func(play.Rules, grid.State)
	Copy                        func(text string)
	// CopyResult takes a line for a chat, and the code of its game.
	CopyResult func(line, code string)
	// Keyboard is there once the window is open.
	Keyboard func() *input.Keyboard
	Levels   LevelLinks
}

// LevelLinks take a player's own levels out of the app, and bring others in.
type LevelLinks struct {
	// CanLink reports whether the app has an address for a link to lead to.
	CanLink         func() bool
	Copy            func(level levels.Level, asLink bool)
	Save            func(levels.Level)
	Paste, OpenFile func()
}

// Game is what a kind of game adds to a Screen.
type Game interface {
	screens.Steered

	// Open opens the session that a request asks for. See Opener.
	Open(request Request) (*session.Session, func())
	// Deal returns a new game for the slot that is open. It may be called in an awaited job.
	Deal() *play.Game
	// FollowSettings is called when the settings change while the game is open.
	FollowSettings()

	// Intercept gets every command and tap first, and reports whether it has used it up.
	Intercept(command input.Command) bool
	// Handle gets the commands whose meaning differs from game to game.
	Handle(command input.Command) bool
	Swipe(from fyne.Position, dir grid.Direction)
	Tap(at fyne.Position)
	// Halt stops whatever the game is doing by itself.
	Halt()
	// SetOnTop is called as the screen comes to the top, and as it leaves that.
	SetOnTop(isOnTop bool)

	// Ending returns what the overlay says of a game that is over, or just won.
	Ending(latest *session.Snapshot) gamecards.Message
	// DailyResult returns the name of its daily game, and how a try went. That gives away no move.
	DailyResult(try records.Entry) (name, result string)
}

// Screen binds a session to a board and cards. Its session is used only in turn: see package tasks.
type Screen struct {
	screens.Passive
	Needs
	// Snapshots is the one binding that every part of the screen follows.
	Snapshots *bound.Value[*session.Snapshot]
	// Transitions is the part of those that the board plays.
	Transitions bound.Source[*grid.Transition]

	Board                  *board.Board
	Overlay                *gamecards.Overlay
	UndoButton, RedoButton *kit.Button
	Clock                  *Clock

	game  Game
	daily *daily
	tag   *tag
	// session is nil while another game is in play.
	session *session.Session
	// hasToldOfUndo is set once the player knows that Undo brings a game back. They are told only once.
	hasToldOfUndo bool
	surface       *input.Surface
	view          *fyne.Container
}

// New returns a screen with no game open, which its game must then Arrange.
func New(needs Needs, game Game, style board.Style) *Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Screen{Needs: needs, game: game, Snapshots: bound.New[*session.Snapshot]()}
	s.Transitions = bound.Pick(s.Snapshots, func(latest *session.Snapshot) *grid.Transition {
		return latest.Transition
	})
	s.Board = board.New(k, s.Transitions, style)
	s.Overlay = gamecards.NewOverlay(k)
	s.UndoButton = k.NewButton(kit.Tool, kit.IconUndo, label("undo"), s.Undo)
	s.RedoButton = k.NewButton(kit.Tool, kit.IconRedo, label("redo"), func() { s.redo(false) })
	s.surface = k.NewSurface(game.Swipe, s.tap)
	s.tag = newTag(k, func() string { return words.Join(s.daily.label(), s.Clock.label()) })
	s.Clock, s.daily = newClock(s), newDaily(s)
	s.Follow(s.daily.follow)
	bound.Follow(s.Date, s.daily.followDate)
	s.Follow(s.Clock.follow)
	s.Follow(s.showSnapshot)
	return s
}

// NewCard returns a card that follows one number of the snapshots, under a message.
func (s *Screen) NewCard(caption string, number func(*session.Snapshot) int64) *gamecards.Stat {
	return gamecards.NewStat(s.Kit, s.Kit.Words.Label(caption), bound.Pick(s.Snapshots, number))
}

// Follow calls show with each new snapshot.
func (s *Screen) Follow(show func(latest *session.Snapshot)) { bound.Follow(s.Snapshots, show) }

// Latest returns the snapshot on show.
func (s *Screen) Latest() *session.Snapshot { return bound.Now(s.Snapshots) }

// Arrange lays the game's own parts out with those that every game has. Its own Menu comes first.
func (s *Screen) Arrange(parts boardlayout.Parts, layOut func(boardlayout.Parts) *fyne.Container) {
	label := s.Kit.Words.Label
	parts.Surface, parts.Board, parts.Overlay = s.surface, s.Board, s.Overlay.View()
	parts.Title = s.Links.NewSwitch().View()
	parts.Menu = append(parts.Menu,
		s.Kit.NewButton(kit.Round, kit.IconRecords, label("records.title"), s.Links.Records),
		s.Kit.NewButton(kit.Round, kit.IconMenu, label("menu.title"), s.Links.Menu),
	)
	s.view = s.tag.over(layOut(parts), s.Board)
}

// LimitSwipes makes a swipe of any drag of some length, however long the settings ask one to be.
func (s *Screen) LimitSwipes(longest func() float32) { s.surface.LongestSwipe = longest }

// View implements screens.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// SlidesTiles implements screens.Steered.
func (s *Screen) SlidesTiles() bool { return s.game.SlidesTiles() }

// Show implements screens.Screen. A screen above may have deleted a try, or kept the streak.
func (s *Screen) Show() {
	s.Clock.setOnTop(true)
	s.game.SetOnTop(true)
	s.daily.read()
}

// Hide implements screens.Screen.
func (s *Screen) Hide() {
	s.Clock.setOnTop(false)
	s.game.SetOnTop(false)
	s.Halt()
}

// Halt stops whatever the game is doing by itself.
func (s *Screen) Halt() { s.game.Halt() }

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	s.Clock.Rouse()
	switch {
	case s.game.Intercept(command):
	case command.Action == input.Back:
		return s.Overlay.Dismiss()
	case command.Action == input.Undo:
		s.undo(command.Held)
	case command.Action == input.Redo:
		s.redo(command.Held)
	case command.Is(input.NewGame):
		s.NewGame()
	case command.Is(input.Copy) && s.Overlay.Shown() && s.daily.hasResult():
		s.daily.copyResult()
	case command.Is(input.Copy):
		s.Links.Copy(s.Latest().Rules.PositionText(s.Latest().State))
	case command.Is(input.Confirm) && s.Overlay.Shown():
		s.Overlay.Confirm()
	default:
		return s.game.Handle(command)
	}
	return true
}

// FollowSettings takes up the settings in force. Those that are rules wait for the next game.
func (s *Screen) FollowSettings() {
	s.Clock.update()
	s.game.FollowSettings()
}

// tap on the board puts an overlay away, for a look at what is under it.
func (s *Screen) tap(at fyne.Position) {
	s.Clock.Rouse()
	switch {
	case s.game.Intercept(input.Command{Action: input.Other}):
	case !s.Overlay.Shown():
		s.game.Tap(at)
	case !s.Overlay.Covers(at):
		s.Overlay.Dismiss()
	}
}

func (s *Screen) showSnapshot(latest *session.Snapshot) {
	s.Tutor.Yield()
	s.UndoButton.SetEnabled(latest.CanUndo)
	s.RedoButton.SetEnabled(latest.CanRedo)
	if latest.Over || latest.JustWon {
		s.Overlay.Open(s.ending(latest), s.Board.Remaining())
	} else {
		s.Overlay.Dismiss()
	}
}

func (s *Screen) ending(latest *session.Snapshot) gamecards.Message {
	return s.daily.decorate(s.game.Ending(latest))
}

// Uncover answers an input that cannot be played: with the ending if the game is over,
// and else with the bare board.
func (s *Screen) Uncover() {
	if !s.Latest().Over {
		s.Overlay.Dismiss()
	} else if !s.Overlay.Shown() {
		s.Overlay.Open(s.ending(s.Latest()), 0)
	}
}
