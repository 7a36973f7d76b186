package gamecards

import (
	"image"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
	"tilewise/ui/internal/widgets/motion"
)

// MostStars is how many stars a row has.
const MostStars = 3

var (
	gold   = color.NRGBA{R: 0xff, G: 0xc8, B: 0x2e, A: 0xff}
	onGold = color.NRGBA{R: 0x45, G: 0x2a, B: 0x04, A: 0xff}
	brown  = color.NRGBA{R: 0x90, G: 0x48, A: 0xff}
)

// Star draws one star.
type Star struct{ *art.Image[starColours] }

type starColours struct{ fill, rim color.NRGBA }

// StarRow is the stars that a level can earn.
type StarRow [MostStars]Star

// NewStarRow returns stars with nothing drawn yet.
func NewStarRow() (row StarRow) {
	for i := range row {
		row[i] = Star{art.NewImage(starColours.paint)}
	}
	return row
}

// Objects returns the stars' pictures.
func (row StarRow) Objects() (objects []fyne.CanvasObject) {
	for _, star := range row {
		objects = append(objects, star.Object)
	}
	return objects
}

func (c starColours) paint(pixels int) image.Image {
	outline := art.Star(5, 42, 21, 54)
	return art.Paint(art.Grown(outline, c.rim, 14)+art.Grown(outline, c.fill, 4), 100, pixels)
}

// Show draws the star in gold, or hollow.
func (s Star) Show(lit bool, look *theme.Look, centre fyne.Position, side float32) {
	s.Draw(coloursOfStar(lit, look), centre, side, 1)
}

func coloursOfStar(lit bool, look *theme.Look) starColours {
	const hollowRim, goldRim = 0.55, 0.45
	if lit {
		return starColours{gold, theme.Mix(gold, brown, goldRim)}
	}
	return starColours{look.Card, theme.Mix(look.Card, look.Muted, hollowRim)}
}

// Stars is three stars in a centred row, of which some are earned.
type Stars struct {
	kit.Widget
	earned func() int
	// arrived counts the stars that have come so far. The fraction is that of one on its way.
	arrived func() float32
}

// NewStars returns a row of stars.
func NewStars(k *kit.Kit, earned func() int) *Stars {
	s := &Stars{earned: earned, arrived: func() float32 { return MostStars }}
	s.Init(k, s, s.spoken)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Stars) CreateRenderer() fyne.WidgetRenderer {
	stars := NewStarRow()
	return &kit.Renderer{Widget: s, Parts: stars.Objects(), Draw: func(size fyne.Size) {
		const pitch, firstScale = 1.1, 1.7
		for i, star := range stars {
			centre := fyne.NewPos(size.Width/2+float32(i-1)*size.Height*pitch, size.Height/2)
			progress, scale := min(1, s.arrived()-float32(i)), float32(1)
			lit := i < s.earned() && progress > 0
			if lit {
				scale += (firstScale - 1) * (1 - motion.EaseOut(progress))
			}
			star.Draw(coloursOfStar(lit, s.Kit.Look()), centre, size.Height, scale)
		}
	}}
}

// StarsLabel returns a count of stars in words.
func StarsLabel(text *words.Catalog, earned, total int) string {
	args := words.Args{"Count": strconv.Itoa(earned), "Total": strconv.Itoa(total)}
	return text.Fill("level.stars", args)
}

func (s *Stars) spoken() string { return StarsLabel(s.Kit.Words, s.earned(), MostStars) }
