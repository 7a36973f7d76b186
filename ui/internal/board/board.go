// Package board is the grid widget. It knows cells, pieces and steps, and
// leaves the look of a piece to the game.
package board

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"
	"fyne.io/fyne/v2/widget"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/motion"
)

const nudgeTime = 150 * time.Millisecond

// Sprite draws one piece at a time. The board reuses it from frame to frame.
type Sprite interface {
	Objects() []fyne.CanvasObject
	// Draw shows a piece whose side is side when its scale is 1.
	Draw(piece grid.Piece, centre fyne.Position, side, scale float32, look *theme.Look)
}

// Style is what a game gives the board.
type Style struct {
	NewSprite func() Sprite
	// Describe returns the board in words, for a screen reader.
	Describe func(grid.Board) string
}

// Board shows the transitions that its binding publishes. A new one ends the one that is running.
type Board struct {
	widget.BaseWidget
	Timing Timing

	source binding.Item[*grid.Transition]
	style  Style
	look   func() *theme.Look

	shown       *grid.Transition
	track, push *motion.Track
	pushed      grid.Direction
}

// NewSource returns a binding for a board. Transitions never change, so their address tells them apart.
func NewSource() binding.Item[*grid.Transition] {
	return binding.NewItem(func(a, b *grid.Transition) bool { return a == b })
}

// New returns a board bound to source.
func New(source binding.Item[*grid.Transition], style Style, look func() *theme.Look, animator *motion.Animator) *Board {
	b := &Board{source: source, style: style, look: look, shown: &grid.Transition{}}
	b.ExtendBaseWidget(b)
	b.track, b.push = animator.NewTrack(b.Refresh), animator.NewTrack(b.Refresh)
	source.AddListener(binding.NewDataListener(b.Sync))
	return b
}

// Sync catches up with the binding. Listeners run a frame late, so an input
// handler calls it too; the second call finds nothing to do.
func (b *Board) Sync() {
	if latest, err := b.source.Get(); err == nil && latest != nil && latest != b.shown {
		b.shown = latest
		b.track.Play(b.Timing.length(latest))
	}
}

// Nudge answers a blocked move by leaning the pieces that way.
func (b *Board) Nudge(dir grid.Direction) {
	b.pushed = dir
	b.push.Play(nudgeTime)
}

// Remaining returns how long the pieces will go on moving.
func (b *Board) Remaining() time.Duration {
	if !b.track.Playing() {
		return 0
	}
	return b.Timing.length(b.shown) - b.track.Elapsed()
}

// Poses appends the pieces as they are drawn now.
func (b *Board) Poses(into []Pose) []Pose {
	if !b.track.Playing() {
		return resting(into, b.shown.Result())
	}
	return b.Timing.poses(into, b.shown, b.track.Elapsed())
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return newRenderer(b) }

// AccessibilityLabel implements fyne.Accessible.
func (b *Board) AccessibilityLabel() string { return b.style.Describe(b.shown.Result()) }

// AccessibilityRole implements fyne.Accessible.
func (*Board) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
