package replay

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/logic/review"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/kit"
)

// momentButton is a key moment in the list, which leads to its move.
type momentButton struct {
	kit.Card
	report *review.Report
	moment review.Moment
}

func newMomentButton(k *kit.Kit, goTo func(move int)) *momentButton {
	r := &momentButton{}
	r.Init(k, r, r.spoken, func() { goTo(r.moment.Move) })
	return r
}

func (r *momentButton) number() string {
	return r.Kit.Words.Fill("move_count", words.Args{"Count": r.Kit.Words.Number(int64(r.moment.Move + 1))})
}

func (r *momentButton) name() string { return commentary.MomentName(r.Kit.Words, r.report, r.moment) }

func (r *momentButton) swing() string {
	switch points := commentary.Swing(r.report, r.moment); {
	case points == "":
		return ""
	case r.moment.Kind == review.GoodSave:
		return "+" + points
	default:
		return "–" + points
	}
}

func (r *momentButton) mark() string {
	switch r.moment.Kind {
	case review.GoodSave:
		return "!"
	case review.BadLuck:
		return "*"
	default:
		return commentary.GradeMark(r.report.Moves[r.moment.Move].Grade())
	}
}

func (r *momentButton) spoken() string {
	return r.number() + ", " + r.name() + ", " + r.swing()
}

func momentColour(look *theme.Look, report *review.Report, moment review.Moment) color.NRGBA {
	switch moment.Kind {
	case review.GoodSave:
		return advice.GradeColour(look, review.Best)
	case review.BadLuck:
		return advice.LuckColour(look)
	default:
		return advice.GradeColour(look, report.Moves[moment.Move].Grade())
	}
}

// CreateRenderer implements fyne.Widget.
func (r *momentButton) CreateRenderer() fyne.WidgetRenderer {
	const (
		pad, discSide      = 8, 24
		markSize, headSize = 12, 13
		headRise, nameDrop = 8, 9
	)
	face, disc := &canvas.Rectangle{}, &canvas.Rectangle{}
	mark, number, swing, name := kit.NewBold(), kit.NewBold(), kit.NewBold(), kit.NewRegular()
	parts := []fyne.CanvasObject{face, disc, mark, number, swing, name}
	return &kit.Renderer{Widget: r, Parts: parts, Draw: func(size fyne.Size) {
		look, z, middle := r.Kit.Look(), r.Kit.Zoom(), size.Height/2
		r.DrawCard(face)
		colour := momentColour(look, r.report, r.moment)
		kit.PutPill(disc, colour, pad*z, middle-discSide*z/2, discSide*z, discSide*z)
		mark.Text, mark.Color = r.mark(), color.Black
		kit.Place(mark, markSize*z, fyne.NewPos((pad+discSide/2)*z, middle), fyne.TextAlignCenter)

		left, right := (2*pad+discSide)*z, size.Width-pad*z
		number.Text, swing.Text = r.number(), r.swing()
		number.Color, swing.Color, name.Color = look.Text, look.Text, look.Muted
		kit.Place(number, headSize*z, fyne.NewPos(left, middle-headRise*z), fyne.TextAlignLeading)
		kit.Place(swing, headSize*z, fyne.NewPos(right, middle-headRise*z), fyne.TextAlignTrailing)
		name.Text = r.name()
		kit.Fit(name, markSize*z, fyne.NewPos(left, middle+nameDrop*z), fyne.TextAlignLeading, right-left)
	}}
}
