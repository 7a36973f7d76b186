// Package explore is the screen on which moves are tried, and positions set up, with the coach's chances
// at each step. It saves only the positions that the player keeps.
package explore

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"tilewise/internal/learn/drill"
	"tilewise/internal/learn/sandbox"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/boardlayout"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/kit"
)

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Game      GameInPlay
	Tutor     screens.Progress
	Keyboard  *input.Keyboard
	Play      func(*play.Game)
	Drill     func(grid.Board)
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
	// namesBest has the notes say which move is best, until the next step.
	namesBest bool

	transitions *bound.Value[*grid.Transition]
	view        *fyne.Container
	surface     *input.Surface
	board       *board.Board
	badges      *advice.Badges
	notes       *kit.Scroller
	moves       *moveList
	panes       *boardlayout.Panes
	positions   *positions
	// updates bring each control in line with the sandbox.
	updates []func()
}

// New returns a screen that is not open yet.
func New(needs Needs, descriptor *games.Descriptor) *Screen {
	k := needs.Kit
	style := descriptor.Style(k.Words)
	s := &Screen{needs: needs, transitions: bound.New[*grid.Transition]()}
	s.judge = &judge{
		tasks:    needs.Tasks,
		onDone:   s.update,
		unjudged: func() []*sandbox.Step { return s.moves.unjudged() },
	}
	s.surface = k.NewSurface(s.swipe, s.tap)
	k.OnDrag(s.surface, s.drag)
	s.board = board.New(k, s.transitions, style)
	s.badges = advice.NewBadges(k, s.size)
	s.notes, s.moves = s.newNotes(style), newMoveList(s)
	s.panes = boardlayout.NewPanes(k, s.notes.View(), s.moves.View(), s.hasMoveList)
	s.view = s.arrange()
	return s
}

// Open shows a position of a game. A board that was entered before stays within reach.
func (s *Screen) Open(rules play.Rules, position grid.Board) {
	if s.sandbox == nil {
		s.sandbox = sandbox.New(rules, position, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	}
	s.sandbox.Visit(rules, position)
	s.judge.setAim(review.Aim{})
	s.mode, s.cursor, s.panes.IsListChosen = trying, cursor{}, false
	s.notes.ScrollToTop()
	s.moves.Rewind()
	s.showStill()
	s.needs.Navigator.Open(s)
}

// View implements screens.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// SlidesTiles implements screens.Steered.
func (*Screen) SlidesTiles() bool { return true }

// Position returns the tiles on the board.
func (s *Screen) Position() grid.Board { return s.sandbox.Now().Board() }

// Show implements screens.Screen.
func (s *Screen) Show() { s.update() }

// Close implements screens.Screen.
func (s *Screen) Close() { s.judge.question.Stop() }

func (s *Screen) size() int { return int(s.Position().Rows) }

// show has the board make a change, and asks the coach about the step that it ends on.
func (s *Screen) show(transition *grid.Transition) {
	s.cursor.keepOn(s.size())
	s.transitions.Publish(transition)
	if s.namesBest = false; s.isVeiled() {
		s.judge.fallSilent()
	} else {
		s.judge.ask(s.sandbox)
	}
	s.update()
}

func (s *Screen) showStill() { s.show(board.Still(s.Position())) }

// update brings all but the tiles in line with the sandbox.
func (s *Screen) update() {
	s.badges.Compare(s.judge.choices)
	s.board.Mark(s.marks()...)
	s.moves.update()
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

func (s *Screen) canDrill() bool {
	return s.sandbox.CanBegin() && s.sandbox.FourChance() == drill.FourChance &&
		drill.MayBeKnown(s.Position())
}

func (s *Screen) drill() {
	if s.canDrill() {
		s.unveil()
		s.needs.Drill(s.Position())
	}
}

func (s *Screen) openPositions(isByKey bool) {
	if s.positions == nil {
		s.positions = newPositions(s)
	}
	s.positions.open(isByKey)
}

func (s *Screen) beginGame() {
	if !s.sandbox.CanBegin() {
		return
	}
	game, err := s.sandbox.Begin(s.needs.Settings.Now().Player)
	if err != nil {
		s.needs.Notices.Toast(s.needs.Kit.Words.Because("notice.refused", err, nil))
		return
	}
	s.needs.Play(game)
}

// paste reports whether the clipboard has a board. Anything else, such as a replay, is the window's to open or refuse.
func (s *Screen) paste() bool {
	isBoard := s.sandbox.Paste(s.needs.Clipboard.Content())
	if isBoard {
		s.showReached()
	}
	return isBoard
}
