package advice

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/kit"
)

// MoveFace is what a row of a list of moves shows.
type MoveFace struct {
	Title, Detail, Figure string
	// Mark stands on a disc of Colour, which may be zero. With no mark the disc has the arrow that was Played or,
	// if that is nil, a flag.
	Mark   string
	Played *grid.Direction
	Colour color.NRGBA
	// Depth indents a side line.
	Depth     int
	IsCurrent bool
}

func (f MoveFace) icon(look *theme.Look) (kit.Icon, color.NRGBA) {
	switch {
	case f.Played == nil:
		return kit.IconFlag, look.Text
	case f.Colour == color.NRGBA{}:
		return arrows[*f.Played], look.Text
	}
	return arrows[*f.Played], color.NRGBA{A: 255}
}

// moveRow is one of those rows.
type moveRow struct {
	kit.Card
	read func(item int) MoveFace
	item int
}

// NewMoveList returns a list for the panel beside a board, whose rows lead to their moves.
func NewMoveList(k *kit.Kit, read func(item int) MoveFace, goTo func(item int)) *kit.List {
	return k.NewNotesList(func() kit.ListRow {
		r := &moveRow{read: read}
		r.Init(k, r, r.spoken, func() { goTo(r.item) })
		return r
	})
}

// Bind implements kit.ListRow.
func (r *moveRow) Bind(item int, _ bool) { r.item = item }

func (r *moveRow) spoken() string {
	face := r.read(r.item)
	isEmpty := func(part string) bool { return part == "" }
	parts := slices.DeleteFunc([]string{face.Title, face.Detail, face.Figure}, isEmpty)
	return r.Kit.ChoiceLabel(strings.Join(parts, ", "), face.IsCurrent)
}

// CreateRenderer implements fyne.Widget.
func (r *moveRow) CreateRenderer() fyne.WidgetRenderer {
	const (
		pad, discSide, indent, deepest = 8, 24, 18, 4
		markSize, headSize             = 12, 13
		headRise, detailDrop           = 8, 9
		iconSide                       = 16
		plainShade                     = 0.12
	)
	face, disc := &canvas.Rectangle{}, &canvas.Rectangle{}
	mark, title, figure, detail := kit.NewBold(), kit.NewBold(), kit.NewBold(), kit.NewRegular()
	icon := kit.NewGlyph()
	parts := []fyne.CanvasObject{face, disc, icon.Object, mark, title, figure, detail}
	return &kit.Renderer{Widget: r, Parts: parts, Draw: func(size fyne.Size) {
		look, z, middle, shown := r.Kit.Look(), r.Kit.Zoom(), size.Height/2, r.read(r.item)
		left := float32(min(deepest, shown.Depth)) * indent * z
		r.Ringed = shown.IsCurrent
		r.DrawCard(face)
		kit.Put(face, left, 0, size.Width-left, size.Height)

		colour := cmp.Or(shown.Colour, theme.Mix(look.Card, look.Text, plainShade))
		kit.PutPill(disc, colour, left+pad*z, middle-discSide*z/2, discSide*z, discSide*z)
		mark.Text, mark.Color = shown.Mark, color.Black
		centre := fyne.NewPos(left+(pad+discSide/2)*z, middle)
		kit.Place(mark, markSize*z, centre, fyne.TextAlignCenter)
		if icon.Object.Hidden = shown.Mark != ""; shown.Mark == "" {
			shape, ink := shown.icon(look)
			icon.Show(shape, ink, centre, iconSide*z)
		}

		left += (2*pad + discSide) * z
		right, line := size.Width-(pad+2)*z, middle
		if shown.Detail != "" {
			line -= headRise * z
		}
		title.Text, figure.Text, detail.Text = shown.Title, shown.Figure, shown.Detail
		title.Color, figure.Color, detail.Color = look.Text, look.Text, look.Muted
		kit.Place(figure, headSize*z, fyne.NewPos(right, line), fyne.TextAlignTrailing)
		titleRoom := right - left - figure.Size().Width - pad*z
		kit.Fit(title, headSize*z, fyne.NewPos(left, line), fyne.TextAlignLeading, titleRoom)
		kit.Fit(detail, markSize*z, fyne.NewPos(left, middle+detailDrop*z), fyne.TextAlignLeading, right-left)
	}}
}
