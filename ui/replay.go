package ui

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/data/binding"

	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/board"
	"tilewise/ui/internal/candies"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/tiles"
)

const (
	// replayRest is the pause after each move's animation.
	replayRest = 160 * time.Millisecond
	pageMoves  = 50
)

// replayScreen steps through a game. Its review is in reviewing.go, and the practice in practice.go.
type replayScreen struct {
	reviewing
	w     *window
	game  *play.Game
	leave func()
	// at counts the moves that have been made on the board.
	at int
	// playing is the timer of the next step, or nil.
	playing *time.Timer

	transition binding.Item[*grid.Transition]
	content    *fyne.Container
	board      *board.Board
	compass    *compass
	overlay    *kit.Overlay
	chart      *kit.Scrubber
	buttons    []func()
}

// openReplay shows a game at its end. leave is where closing it leads.
func (w *window) openReplay(game *play.Game, leave func()) *replayScreen {
	k, label := w.kit, w.kit.Words.Label
	s := &replayScreen{w: w, game: game, leave: leave, at: len(game.Record().Moves), transition: board.NewSource()}
	style := candies.Style(k.Words)
	if s.is2048() {
		style = tiles.Style(label("empty"))
	}
	s.board, s.compass, s.overlay = board.New(s.transition, style, k.Look, k.Animator), newCompass(k, func() int { return game.Record().Rules.Size }), k.NewOverlay()
	s.board.Timing = timingOf(w.settings.Animation)
	s.chart = k.NewScrubber(s.filled("replay.chart"), func() float32 { return s.share(s.at) }, func(at float32) {
		s.jump(int(math.Round(float64(at) * float64(s.length()))))
	})
	s.chart.Caption = s.chartCaption
	surface := input.NewSurface(func(_ fyne.Position, dir grid.Direction) { s.swipe(dir) })
	surface.Distance = float32(w.settings.Input.SwipeDistance)

	playButton := s.button(kit.Tool, kit.IconPlay, either(k, s.isPlaying, "replay.pause", "replay.play"), s.togglePlay, func() bool { return s.length() > 0 })
	s.buttons = append(s.buttons, func() { playButton.Icon = map[bool]kit.Icon{true: kit.IconPause, false: kit.IconPlay}[s.isPlaying()] })
	t := &table{
		surface: surface, board: s.board, badges: s.compass, overlay: s.overlay,
		title: k.NewLine(s.title, kit.LineStyle{Share: 0.48}),
		menu: []fyne.CanvasObject{
			k.NewButton(kit.Round, kit.IconShare, label("menu.share"), s.openSharing),
			k.NewButton(kit.Round, kit.IconDelete, label("replay.delete"), s.askToDelete),
			k.NewButton(kit.Round, kit.IconClose, label("close"), leave),
		},
		cards: []card{{s.chart, 1}},
		chooser: container.New(kit.Lines{},
			k.NewLine(s.headline, kit.LineStyle{Share: 0.72}), k.NewLine(s.detail, kit.LineStyle{Share: 0.62, Quiet: true})),
		tools: []fyne.CanvasObject{
			s.button(kit.Tool, kit.IconLeft, label("replay.back"), func() { s.step(-1) }, func() bool { return s.at > 0 }),
			playButton,
			s.button(kit.Tool, kit.IconRight, label("replay.forward"), func() { s.step(1) }, func() bool { return s.at < s.length() }),
		},
	}
	t.actions = []card{{s.button(kit.Primary, "", s.mainLabel, s.mainAction, func() bool { return s.practice != nil || !game.At(s.at).Over() }), 1.7}}
	if s.is2048() {
		s.addReviewControls(t)
	}
	s.plotScores()
	s.show(grid.Entrance(game.State().Board()))
	s.content = t.container()
	w.show(s)
	return s
}

// button returns a button that is enabled while a condition holds. A tool would end a practice, so it waits.
func (s *replayScreen) button(style kit.ButtonStyle, icon kit.Icon, label func() string, do func(), enabled func() bool) *kit.Button {
	b := s.w.kit.NewButton(style, icon, label, do)
	s.buttons = append(s.buttons, func() { b.SetEnabled(enabled() && (style != kit.Tool || s.practice == nil)) })
	return b
}

func (s *replayScreen) view() fyne.CanvasObject { return s.content }
func (s *replayScreen) is2048() bool            { return s.game.Record().Rules.Game == play.Twenty48 }
func (s *replayScreen) isPlaying() bool         { return s.playing != nil }
func (s *replayScreen) length() int             { return len(s.game.Record().Moves) }
func (s *replayScreen) share(at int) float32    { return float32(at) / float32(max(1, s.length())) }

func (s *replayScreen) plotScores() {
	scores := make([]float64, min(kit.ChartPoints, s.length()+1))
	for i := range scores {
		scores[i] = float64(s.game.At(i * s.length() / max(1, len(scores)-1)).Score())
	}
	s.chart.Plot(scores)
}

func (s *replayScreen) back() {
	switch {
	case s.overlay.Dismiss():
		s.update()
	case s.practice != nil:
		s.endPractice()
	default:
		s.leave()
	}
}

func (s *replayScreen) handle(command input.Command) {
	switch action := command.Action; {
	case s.overlay.Visible() && action == input.Confirm && !command.Held:
		s.overlay.Confirm()
	case s.overlay.Visible() && action == input.Delete && !command.Held:
		s.delete()
	case s.overlay.Visible():
	case action == input.Move && s.practice != nil:
		s.answer(command.Dir)
	case action == input.Move && command.Dir <= grid.Down:
		s.goToFault(int(grid.Cell{}.Toward(command.Dir).Row))
	case action == input.Move:
		s.step(int(grid.Cell{}.Toward(command.Dir).Col))
	case action == input.PageUp:
		s.jump(s.at - pageMoves)
	case action == input.PageDown:
		s.jump(s.at + pageMoves)
	case command.Held:
	case action == input.NewGame, action == input.Confirm && s.practice != nil:
		s.mainAction()
	case action == input.Confirm:
		s.togglePlay()
	case action == input.Hint && s.is2048():
		s.reviewAction()
	case action == input.Delete:
		s.askToDelete()
	case action == input.Copy:
		s.openSharing()
	}
}

func (s *replayScreen) swipe(dir grid.Direction) {
	if s.practice != nil {
		s.answer(dir)
	} else if way := (grid.Cell{}).Toward(dir); way.Col != 0 {
		s.step(-int(way.Col)) // As a page is turned.
	}
}

func (s *replayScreen) show(transition *grid.Transition) {
	_ = s.transition.Set(transition)
	s.board.Sync()
	s.update()
}

// update brings all but the board in line with where the replay stands.
func (s *replayScreen) update() {
	s.compass.show(s.choices(), true)
	for _, set := range s.buttons {
		set()
	}
	if s.content != nil {
		s.content.Refresh()
	}
}

// jump shows the position after n moves at once.
func (s *replayScreen) jump(n int) {
	s.practice = nil
	s.rest(n)
}

func (s *replayScreen) rest(n int) {
	s.pause()
	s.at = min(s.length(), max(0, n))
	cells := s.game.At(s.at).Board()
	s.show(&grid.Transition{Before: cells, After: cells})
}

func (s *replayScreen) step(by int) {
	s.pause()
	s.practice = nil
	index := s.at + min(0, by)
	if index < 0 || index >= s.length() {
		s.update()
		return
	}
	s.at += by
	transition := grid.Play(s.game.At(index), s.game.Record().Moves[index])
	transition.Backward = by < 0
	s.show(transition)
}

func (s *replayScreen) pause() {
	if s.playing != nil {
		s.playing.Stop()
		s.playing = nil
	}
}

func (s *replayScreen) togglePlay() {
	if s.isPlaying() {
		s.pause()
		s.update()
		return
	}
	if s.at == s.length() {
		s.jump(0)
	}
	s.playOn()
}

func (s *replayScreen) playOn() {
	if s.at == s.length() {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(s.board.Remaining()+replayRest, func() {
		s.w.do(func() {
			if s.playing == timer && s.w.sheet == s {
				s.step(1)
				s.playOn()
			} else if s.playing == timer {
				s.playing = nil
			}
		})
	})
	s.playing = timer
	s.update()
}

func (s *replayScreen) mainAction() {
	if s.practice != nil {
		s.advancePractice()
	} else if !s.game.At(s.at).Over() {
		s.w.goTo(s.game.Record().Rules, s.game.Branch(s.at, s.w.settings.Player))
	}
}

func (s *replayScreen) askToDelete() {
	label := s.w.kit.Words.Label
	s.pause()
	defer s.update()
	s.overlay.Open(kit.Message{
		Title: label("replay.delete_title"), Detail: label("replay.delete_detail"),
		Primary:   kit.Choice{Label: label("replay.keep"), Do: s.back},
		Secondary: kit.Choice{Label: label("replay.delete"), Do: s.delete},
	}, 0)
}

func (s *replayScreen) delete() {
	s.w.game.close()
	if err := s.w.store.Delete(s.game.Record().ID); err != nil {
		s.w.fail(err)
	}
	s.w.game.resume()
	s.leave()
}
