package ui

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"

	"tilewise/config"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/session"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/board"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/tiles"
	"tilewise/ui/internal/words"
)

// twenty48Screen plays 2048.
type twenty48Screen struct {
	w       *window
	session *session.Session
	size    int

	transition  binding.Item[*grid.Transition]
	score, best binding.Item[int64]

	content    *fyne.Container
	surface    *input.Surface
	board      *board.Board
	overlay    *kit.Overlay
	scoreCard  *kit.Stat
	counter    *kit.Line
	undo, redo *kit.Button
}

// newTwenty48Screen begins first, or with nil resumes the saved game.
func newTwenty48Screen(w *window, first *play.Game) *twenty48Screen {
	k, label := w.kit, w.kit.Words.Label
	s := &twenty48Screen{w: w, size: w.settings.Board.Size, transition: board.NewSource(), score: kit.NewCount(), best: kit.NewCount()}
	if first != nil {
		s.session = session.Start(w.store, first)
	} else {
		s.session = session.Resume(w.store, s.deal())
	}

	s.surface = input.NewSurface(func(_ fyne.Position, dir grid.Direction) { s.move(dir) })
	s.board = board.New(s.transition, tiles.Style(label("empty")), k.Look, k.Animator)
	s.overlay = k.NewOverlay()
	s.scoreCard = k.NewStat(label("score"), s.score)
	s.counter = k.NewLine(s.moveCount, kit.LineStyle{Share: 0.3, Align: fyne.TextAlignTrailing, Quiet: true})
	s.undo = k.NewButton(kit.Tool, kit.IconUndo, label("undo"), s.undoOnce)
	s.redo = k.NewButton(kit.Tool, kit.IconRedo, label("redo"), func() { s.step(s.session.Redo(false)) })
	s.content = (&table{
		surface: s.surface,
		title:   k.NewLine(kit.Fixed("2048"), kit.LineStyle{Share: 0.8}),
		menu: []fyne.CanvasObject{
			k.NewButton(kit.Round, kit.IconHelp, label("help.title"), w.openHelp),
			k.NewButton(kit.Round, kit.IconSettings, label("settings.title"), w.openSettings),
		},
		cards:   []fyne.CanvasObject{s.scoreCard, k.NewStat(label("best"), s.best)},
		chooser: newSizeSwitch(w),
		counter: s.counter,
		board:   s.board,
		overlay: s.overlay,
		tools:   []fyne.CanvasObject{s.undo, s.redo, k.NewButton(kit.Tool, kit.IconPlus, label("new"), s.newGame)},
	}).container()
	s.follow()
	s.publish()
	return s
}

func newSizeSwitch(w *window) *kit.Switch {
	var labels []func() string
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		labels = append(labels, kit.Fixed(fmt.Sprintf("%d×%[1]d", size)))
	}
	return w.kit.NewSwitch(labels,
		func() int { return w.settings.Board.Size - twenty48.MinSize },
		func(index int) { w.change(config.KeySize, strconv.Itoa(twenty48.MinSize+index)) })
}

func (s *twenty48Screen) view() fyne.CanvasObject { return s.content }

func (s *twenty48Screen) handle(command input.Command) {
	switch action := command.Action; {
	case action == input.Undo:
		s.step(s.session.Undo(command.Held))
	case action == input.Redo:
		s.step(s.session.Redo(command.Held))
	case action == input.Move && (!command.Held || s.w.settings.Input.KeyRepeat):
		s.move(command.Dir)
	case command.Held:
	case action == input.NewGame:
		s.newGame()
	case action == input.Confirm:
		s.overlay.Confirm()
	case action >= input.Size4 && action <= input.Size6:
		s.w.change(config.KeySize, strconv.Itoa(4+int(action-input.Size4)))
	}
}

// follow takes up the window's settings. The odds and the goal wait for the next game.
func (s *twenty48Screen) follow() {
	settings := &s.w.settings
	s.surface.Distance = float32(settings.Input.SwipeDistance)
	s.board.Timing = timingOf(settings.Animation)
	if s.size != settings.Board.Size {
		s.size = settings.Board.Size
		s.resume()
	}
}

func timingOf(a config.Animation) board.Timing {
	return board.Timing{Slide: time.Duration(a.Slide), Pop: time.Duration(a.Pop), PopScale: float32(a.PopScale)}
}

// catchUp shows what another window has played meanwhile.
func (s *twenty48Screen) catchUp() {
	if s.session.Outdated() {
		s.resume()
	}
}

func (s *twenty48Screen) resume() {
	s.session.Close()
	s.session = session.Resume(s.w.store, s.deal())
	s.publish()
}

func (s *twenty48Screen) deal() *play.Game {
	game, err := play.New(play.Deal(play.Rules2048(twenty48.Rules(s.w.settings.Board))), s.w.settings.Player)
	if err != nil {
		panic(err) // Settings allow only what the rules allow.
	}
	return game
}

func (s *twenty48Screen) newGame() {
	s.session.Begin(s.deal())
	s.publish()
}

func (s *twenty48Screen) move(dir grid.Direction) {
	switch err := s.session.Play(grid.Move{Dir: dir}); {
	case err == nil:
		s.publish()
	case errors.Is(err, play.ErrFull):
		s.w.notices.Post("full", s.w.kit.Words.Label("notice.full"))
	default:
		s.board.Nudge(dir)
		if latest := s.session.Snapshot(); !latest.Over {
			s.overlay.Dismiss()
		} else if !s.overlay.Visible() {
			s.overlay.Open(s.ending(latest), 0)
		}
	}
}

func (s *twenty48Screen) undoOnce() { s.step(s.session.Undo(false)) }

// step shows the result of an undo or a redo. One that failed may still have greyed a button.
func (s *twenty48Screen) step(moved bool) {
	if moved {
		s.publish()
	} else {
		s.enableButtons()
	}
}

func (s *twenty48Screen) enableButtons() {
	s.undo.SetEnabled(s.session.Snapshot().CanUndo)
	s.redo.SetEnabled(s.session.Snapshot().CanRedo)
}

// publish sends the session's latest snapshot to the bindings.
func (s *twenty48Screen) publish() {
	latest := s.session.Snapshot()
	// Fyne's in-memory bindings never fail.
	_, _, _ = s.transition.Set(latest.Transition), s.score.Set(latest.Score), s.best.Set(latest.Best)
	s.board.Sync()
	s.scoreCard.Float(latest.Gained)
	s.counter.Refresh()
	s.enableButtons()
	if latest.Over || latest.JustWon {
		s.overlay.Open(s.ending(latest), s.board.Remaining())
	} else {
		s.overlay.Dismiss()
	}
}

// ending words the overlay. A game that is won and over is a win.
func (s *twenty48Screen) ending(latest *session.Snapshot) kit.Message {
	text := s.w.kit.Words
	filled := func(id string) func() string {
		return func() string {
			return text.Fill(id, words.Args{"Goal": strconv.FormatInt(latest.Goal, 10), "Score": text.Number(latest.Score)})
		}
	}
	newGame := kit.Choice{Label: text.Label("new_game"), Do: s.newGame}
	message := kit.Message{
		Title: filled("over.title"), Detail: filled("over.detail"),
		Primary: newGame, Secondary: kit.Choice{Label: text.Label("undo"), Do: s.undoOnce},
	}
	if latest.Won {
		message.Title = filled("won.title")
	}
	if !latest.Over {
		message.Detail, message.Secondary = filled("won.detail"), newGame
		message.Primary = kit.Choice{Label: text.Label("won.keep_going"), Do: func() { s.overlay.Dismiss() }}
	}
	return message
}

func (s *twenty48Screen) moveCount() string {
	text := s.w.kit.Words
	return text.Fill("move_count", words.Args{"Count": text.Number(int64(s.session.Snapshot().Moves))})
}
