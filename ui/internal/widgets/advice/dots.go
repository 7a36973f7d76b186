package advice

import (
	"cmp"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/review"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// Dot draws a result as a disc, with a tick or a cross so that its colour is not the only sign.
type Dot struct {
	disc art.Plate
	sign kit.Glyph
}

// NewDot returns one with nothing drawn yet.
func NewDot() Dot { return Dot{art.NewPlate(), kit.NewGlyph()} }

// Parts returns its objects.
func (d Dot) Parts() []fyne.CanvasObject { return []fyne.CanvasObject{d.disc.Object, d.sign.Object} }

// Draw gives the disc the colour blank while the result is open.
func (d Dot) Draw(
	result puzzle.Result,
	look *theme.Look,
	blank color.NRGBA,
	corner fyne.Position,
	side float32,
) {
	const signShare, depth = 0.72, 0.28
	black, white := color.NRGBA{A: 0xff}, color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	fill, sign := blank, kit.IconCheck
	if result != puzzle.Open {
		fill = theme.Mix(resultColour(look, result), black, depth)
	}
	if result == puzzle.Missed {
		sign = kit.IconClose
	}
	d.disc.PutPill(fill, corner, fyne.NewSquareSize(side))
	d.disc.Object.Hidden, d.sign.Object.Hidden = false, result == puzzle.Open
	d.sign.Show(sign, white, corner.AddXY(side/2, side/2), side*signShare)
}

// Hide takes it away until it is drawn again.
func (d Dot) Hide() { d.disc.Object.Hidden, d.sign.Object.Hidden = true, true }

func resultColour(look *theme.Look, result puzzle.Result) color.NRGBA {
	if result == puzzle.Missed {
		return GradeColour(look, review.Blunder)
	}
	return keptColour(look)
}

// Dots is a row with one for each step of a round. It derives its measures from its height.
type Dots struct {
	kit.Widget
	// Ground and Ink are those of a card that the dots lie on, or nil.
	Ground, Ink *color.NRGBA
	// read also returns the index of the one to ring, or any other number for none.
	read func() (results puzzle.Results, current int)
}

// NewDots returns a row that asks for its results at each refresh.
func NewDots(k *kit.Kit, read func() (results puzzle.Results, current int)) *Dots {
	d := &Dots{read: read}
	d.Init(k, d, d.spoken)
	return d
}

func (d *Dots) spoken() string {
	results, _ := d.read()
	return d.Kit.Words.Fill("practice.dots", words.Args{
		"Count": strconv.Itoa(results.Count(puzzle.Solved)),
		"Value": strconv.Itoa(results.Count(puzzle.Missed)),
		"Total": strconv.Itoa(results.Count(puzzle.Open)),
	})
}

// CreateRenderer implements fyne.Widget.
func (d *Dots) CreateRenderer() fyne.WidgetRenderer {
	const pitchInSides, ringShare, blankShade = 1.45, 0.12, 0.22
	var (
		dots []Dot
		ring canvas.Rectangle
	)
	r := &kit.Renderer{Widget: d}
	r.Draw = func(size fyne.Size) {
		results, current := d.read()
		look := d.Kit.Look()
		blank := theme.Mix(*cmp.Or(d.Ground, &look.Background), *cmp.Or(d.Ink, &look.Text), blankShade)
		side := kit.Whole(min(size.Height, size.Width/(float32(len(results))*pitchInSides)))
		r.Parts = r.Parts[:0]
		for i, result := range results {
			if i == len(dots) {
				dots = append(dots, NewDot())
			}
			corner := fyne.NewPos(kit.Whole(float32(i)*side*pitchInSides), kit.Whole((size.Height-side)/2))
			dots[i].Draw(result, look, blank, corner, side)
			r.Parts = append(r.Parts, dots[i].Parts()...)
			if i == current && result == puzzle.Open {
				kit.PutPill(&ring, color.Transparent, corner.X, corner.Y, side, side)
				ring.StrokeColor, ring.StrokeWidth = look.Accent, side*ringShare
				r.Parts = append(r.Parts, &ring)
			}
		}
	}
	return r
}
