// Package explore is the screen on which moves are tried, and positions set up, with the coach's chances
// at each step. It saves nothing.
package explore

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"tilewise/internal/learn/sandbox"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/kit"
)

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Play      func(*play.Game)
	Copy      func(text string)
	Clipboard fyne.Clipboard
}

// mode is what the keys and the pointer do.
type mode int

const (
	// trying makes moves, each with a random new tile.
	trying mode = iota
	// following makes moves, and has the player place each new tile.
	following
	editing
	modes
)

// Screen implements screens.Screen.
type Screen struct {
	screens.Passive
	needs Needs

	sandbox *sandbox.Sandbox
	mode    mode
	judge   *judge
	cursor  cursor

	transitions *bound.Value[*grid.Transition]
	view        *fyne.Container
	surface     *input.Surface
	board       *board.Board
	badges      *advice.Badges
	notes       *kit.Scroller
	// updates bring each control in line with the sandbox.
	updates []func()
}

// New returns a screen that is not open yet.
func New(needs Needs, descriptor *games.Descriptor) *Screen {
	k := needs.Kit
	style := descriptor.Style(k.Words)
	s := &Screen{needs: needs, transitions: bound.New[*grid.Transition]()}
	s.judge = &judge{tasks: needs.Tasks, onDone: s.update}
	s.surface = k.NewSurface(s.swipe, s.tap)
	k.OnDrag(s.surface, s.drag)
	s.board = board.New(k, s.transitions, style)
	s.badges = advice.NewBadges(k, s.size)
	s.notes = s.newNotes(style)
	s.view = s.arrange()
	return s
}

// Open shows a position of a game.
func (s *Screen) Open(rules play.Rules, position grid.Board) {
	s.sandbox = sandbox.New(rules, position, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	s.mode, s.cursor = trying, cursor{}
	s.notes.ScrollToTop()
	s.showStill()
	s.needs.Navigator.Open(s)
}

// View implements screens.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Position returns the tiles on the board.
func (s *Screen) Position() grid.Board { return s.sandbox.Now().Board() }

// Show implements screens.Screen.
func (s *Screen) Show() { s.update() }

// Close implements screens.Screen.
func (s *Screen) Close() {
	s.judge.question.Stop()
	s.needs.Notices.Withdraw(topicRefused)
}

func (s *Screen) size() int { return int(s.Position().Rows) }

// show has the board make a change, and asks the coach about the step that it ends on.
func (s *Screen) show(transition *grid.Transition) {
	s.cursor.keepOn(s.size())
	s.transitions.Publish(transition)
	s.judge.ask(s.sandbox)
	s.update()
}

func (s *Screen) showStill() { s.show(board.Still(s.Position())) }

// update brings all but the tiles in line with the sandbox.
func (s *Screen) update() {
	s.badges.Compare(s.judge.choices)
	s.board.Mark(s.marks()...)
	for _, update := range s.updates {
		update()
	}
	s.view.Refresh()
}

func (s *Screen) setMode(m mode) {
	s.mode, s.cursor = m, cursor{Cell: s.cursor.Cell}
	if m == trying {
		s.sandbox.Deal()
	}
	s.notes.ScrollToTop()
	s.showStill()
}

func (s *Screen) move(dir grid.Direction) {
	if !s.sandbox.Move(dir, s.mode != following) {
		s.board.Nudge(dir)
		return
	}
	s.cursor.findRoom(s.Position())
	s.show(new(*s.sandbox.Now().Transition))
}

func (s *Screen) playBest() {
	if s.sandbox.CanBegin() {
		s.judge.weighing.Await(func(choices *review.Choices) { s.move(choices.Best) })
	}
}

// seek plays a single move, forward or back, and jumps over anything else.
func (s *Screen) seek(at int) {
	from, left := s.sandbox.At(), s.sandbox.Now()
	s.sandbox.Seek(at)
	s.cursor.typed = ""
	switch reached := s.sandbox.Now(); {
	case s.sandbox.At() == from+1 && reached.Move != nil:
		s.show(new(*reached.Transition))
	case s.sandbox.At() == from-1 && left.Move != nil:
		backward := *left.Transition
		backward.Backward = true
		s.show(&backward)
	default:
		s.showStill()
	}
}

func (s *Screen) beginGame() {
	if !s.sandbox.CanBegin() {
		return
	}
	game, err := s.sandbox.Begin(s.needs.Settings.Now().Player)
	if err != nil {
		s.refuse(err)
		return
	}
	s.needs.Play(game)
}

func (s *Screen) paste() {
	if err := s.sandbox.Paste(s.needs.Clipboard.Content()); err != nil {
		s.refuse(err)
		return
	}
	s.needs.Notices.Withdraw(topicRefused)
	s.showStill()
}

const topicRefused screens.Topic = "explore"

func (s *Screen) refuse(err error) {
	s.needs.Notices.Notify(topicRefused, s.needs.Kit.Words.Because("notice.refused", err, nil))
}
