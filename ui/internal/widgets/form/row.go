package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/widgets/kit"
)

const (
	controlWidth, controlGap = 264, 16
	// leastLabel is the room that a label needs to stand beside its control.
	leastLabel = 170
	rowPad     = 6

	ringWidth, ringRadius, ringOverhang = 2, 16, 10
)

// Control is what a row labels. The left and right keys step it.
type Control interface {
	View() fyne.CanvasObject
	Step(by int)
}

// tall is a control whose height follows from its width.
type tall interface{ HeightAt(width float32) float32 }

// selfMarking is a control that shows by itself that its row is selected, as a text field does.
type selfMarking interface{ SetSelected(selected bool) }

// Row is a labelled control on a sheet. The control stands beside the label if
// there is room and it is of the usual height, and below it otherwise.
type Row struct {
	Control Control
	// IsSlim keeps a narrow control beside its label at any width.
	IsSlim bool

	sign        fyne.CanvasObject
	kit         *kit.Kit
	view        *fyne.Container
	ring        canvas.Rectangle
	label, hint *kit.Paragraph
	height      float32
}

// Row labels a control with the messages settings.NAME and settings.NAME_hint. The hint may be empty.
func (f Form) Row(name string, control Control) *Row {
	return NewRow(f.Kit, f.label(name), f.label(name+"_hint"), control)
}

// NewRow is Row for a control that sets no setting.
func NewRow(k *kit.Kit, label, hint func() string, control Control) *Row {
	r := &Row{
		Control: control,
		kit:     k,
		label:   k.NewParagraph(label, kit.Strong),
		hint:    k.NewParagraph(hint, kit.Caption),
	}
	r.ring.Hidden = true
	r.view = kit.NewBlock(r.draw, &r.height, &r.ring, r.label, r.hint, control.View())
	return r
}

// SetSign puts a picture before the label of a slim row.
func (r *Row) SetSign(sign fyne.CanvasObject) {
	r.sign = sign
	r.view.Add(sign)
}

// Handle has the left and right keys step the row that is selected, and passes all others to the sheet.
func Handle[T kit.Selectable](sheet *kit.Sheet, offered []T, command input.Command) bool {
	way := grid.Cell{}.Toward(command.Dir)
	if command.Action == input.Move && way.Col != 0 && sheet.Selected() != kit.NoSelection {
		if row, isRow := kit.Selectable(offered[sheet.Selected()]).(*Row); isRow {
			row.Control.Step(int(way.Col))
			return true
		}
	}
	return sheet.Handle(command)
}

// View implements Selectable.
func (r *Row) View() fyne.CanvasObject { return r.view }

// Press implements Selectable.
func (r *Row) Press() { r.Control.Step(1) }

// SetSelected implements Selectable.
func (r *Row) SetSelected(selected bool) {
	if control, marksItself := r.Control.(selfMarking); marksItself {
		control.SetSelected(selected)
		return
	}
	r.ring.Hidden = !selected
	r.view.Refresh()
}

func (r *Row) draw(size fyne.Size) {
	z := r.kit.Zoom()
	grows, isTall := r.Control.(tall)
	switch {
	case r.IsSlim:
		r.putSlim(size.Width)
	case isTall:
		r.putBelow(size.Width, grows.HeightAt(size.Width))
	case size.Width < (controlWidth+leastLabel)*z:
		r.putBelow(size.Width, kit.Target*z)
	default:
		r.putBeside(size.Width)
	}
	r.ring.StrokeColor, r.ring.StrokeWidth = r.kit.Look().Accent, ringWidth*z
	r.ring.CornerRadius = ringRadius * z
	kit.Put(&r.ring, -ringOverhang*z, 0, size.Width+2*ringOverhang*z, r.height)
}

func (r *Row) putSlim(width float32) {
	const slimWidth, signSide = 150, 28
	z := r.kit.Zoom()
	var left float32
	if r.sign != nil {
		left = (signSide + kit.Gap) * z
	}
	room := width - left - (slimWidth+kit.Gap)*z
	textHeight := r.label.HeightAt(room)
	r.height = max(kit.Target*z, textHeight)
	if r.sign != nil {
		kit.Put(r.sign, 0, (r.height-signSide*z)/2, signSide*z, signSide*z)
	}
	kit.Put(r.label, left, (r.height-textHeight)/2, room, textHeight)
	kit.Put(r.Control.View(), width-slimWidth*z, (r.height-kit.Target*z)/2, slimWidth*z, kit.Target*z)
}

func (r *Row) putBeside(width float32) {
	z := r.kit.Zoom()
	textWidth := width - (controlWidth+controlGap)*z
	textHeight := r.textHeight(textWidth)
	r.height = max(kit.Target*z, textHeight) + 2*rowPad*z
	r.putText((r.height-textHeight)/2, textWidth)
	kit.Put(r.Control.View(), width-controlWidth*z, (r.height-kit.Target*z)/2, controlWidth*z, kit.Target*z)
}

func (r *Row) putBelow(width, controlHeight float32) {
	pad := rowPad * r.kit.Zoom()
	controlTop := r.textHeight(width) + 2*pad
	r.height = controlTop + controlHeight + pad + ringWidth
	r.putText(pad, width)
	kit.Put(r.Control.View(), 0, controlTop, width, controlHeight)
}

func (r *Row) textHeight(width float32) float32 {
	return r.label.HeightAt(width) + r.hint.HeightAt(width)
}

func (r *Row) putText(top, width float32) {
	labelHeight := r.label.HeightAt(width)
	kit.Put(r.label, 0, top, width, labelHeight)
	kit.Put(r.hint, 0, top+labelHeight, width, r.hint.HeightAt(width))
}
