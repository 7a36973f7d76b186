// Package board is the grid widget. It knows cells, pieces and steps, and
// leaves the look of a piece to the game.
package board

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/kit"
	"tilewise/ui/internal/widgets/motion"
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
	// Gap is the room between cells, as a share of a cell's side.
	Gap       float32
	NewSprite func() Sprite
	// NewEffects is nil for a game that has none.
	NewEffects func() Effects
	// PaintFloor returns the picture of a cell's layers. A game that has none needs none.
	PaintFloor func(layers grid.Floor, look *theme.Look, pixels int) image.Image
	// Describe returns a cell in words, for a screen reader.
	Describe func(*grid.Board, grid.Cell) string
}

// Board shows the transitions that its data binding publishes. A new one ends the one that is running.
type Board struct {
	widget.BaseWidget

	style Style
	kit   *kit.Kit

	shown       *grid.Transition
	track, push *motion.Track
	pushed      grid.Direction
	marks       []Mark
	tint        color.NRGBA
}

// New returns a board bound to source.
func New(k *kit.Kit, source bound.Source[*grid.Transition], style Style) *Board {
	b := &Board{kit: k, style: style, shown: &grid.Transition{}}
	b.ExtendBaseWidget(b)
	b.track, b.push = k.Animator.NewTrack(b.Refresh), k.Animator.NewTrack(b.Refresh)
	bound.Follow(source, b.Play)
	return b
}

// Kit returns the one that the board draws with.
func (b *Board) Kit() *kit.Kit { return b.kit }

// Still returns the transition that shows a position at once.
func Still(position grid.Board) *grid.Transition {
	return &grid.Transition{Before: position, After: position}
}

// Play shows a transition that the model does not make, such as a swap that slides back.
func (b *Board) Play(transition *grid.Transition) {
	b.shown = transition
	b.track.Play(b.Timing().length(transition))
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
	return b.Timing().length(b.shown) - b.track.Elapsed()
}

// Finish brings the pieces to rest at once.
func (b *Board) Finish() {
	if b.track.Playing() {
		b.track.Play(0)
	}
}

// Settled reports whether a cell already shows the piece that it will have at rest.
func (b *Board) Settled(cell grid.Cell) bool {
	now := b.moment()
	if now.backward {
		return false
	}
	isLastPhase := len(now.left) == 1
	for _, phase := range now.left {
		for _, step := range phase {
			if step.At != cell || !step.Kind.Holds() {
				continue
			}
			if !isLastPhase || !b.Timing().shows(&now, step) {
				return false
			}
		}
	}
	return true
}

// CellAt returns the cell at a place on the widget, if there is one.
func (b *Board) CellAt(at fyne.Position) (grid.Cell, bool) {
	cell := b.measure(b.Size()).cellAt(at)
	return cell, b.shown.After.Contains(cell)
}

// CentreOf returns the middle of a cell on the widget.
func (b *Board) CentreOf(cell grid.Cell) fyne.Position {
	return b.measure(b.Size()).centre(float32(cell.Row), float32(cell.Col))
}

// Shape returns the board's height over its width, in cells.
func (b *Board) Shape() float32 {
	return float32(b.shown.After.Rows) / float32(max(1, b.shown.After.Cols))
}

// CellSide returns the side of a cell.
func (b *Board) CellSide() float32 { return b.measure(b.Size()).side }

// Mark replaces the rings on the board.
func (b *Board) Mark(marks ...Mark) {
	if !slices.Equal(marks, b.marks) {
		b.marks = marks
		b.Refresh()
	}
}

func (b *Board) moment() moment {
	if !b.track.Playing() {
		return moment{board: b.shown.Result()}
	}
	return b.Timing().moment(b.shown, b.track.Elapsed())
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return newRenderer(b) }

// AccessibilityLabel implements fyne.Accessible.
func (b *Board) AccessibilityLabel() string {
	result := b.shown.Result()
	var label strings.Builder
	for cell := range result.All {
		if cell.Col > 0 {
			label.WriteString(", ")
		} else if cell.Row > 0 {
			label.WriteString(". ")
		}
		label.WriteString(b.style.Describe(&result, cell))
	}
	return label.String()
}

// AccessibilityRole implements fyne.Accessible.
func (*Board) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
