package journey

import (
	"image"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"

	"tilewise/internal/levels"
	"tilewise/logic/match3"
	"tilewise/theme"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// The sides of a stop at a zoom of 1.
const stopSide, standSide = 48, 60

// wonGreen is the same in every place. White can be read on it.
var wonGreen = color.NRGBA{R: 0x1f, G: 0x85, B: 0x4b, A: 0xff}

// stop is a level on the road: a disc with its number, under the stars that it has.
type stop struct {
	kit.Card
	level levels.Level
	stars int
	// isStand marks where the player stands.
	isStand bool
}

func newStop(k *kit.Kit, onPress func(*stop)) *stop {
	s := &stop{}
	s.Init(k, s, func() string { return spokenLevel(k, s.level, s.stars) }, func() { onPress(s) })
	return s
}

func spokenLevel(k *kit.Kit, level levels.Level, stars int) string {
	return levelview.FullTitle(k.Words, level, match3.Lines) + ", " +
		gamecards.StarsLabel(k.Words, stars, gamecards.MostStars)
}

func (s *stop) side() float32 {
	if s.isStand {
		return kit.Whole(standSide * s.Kit.Zoom())
	}
	return kit.Whole(stopSide * s.Kit.Zoom())
}

func (s *stop) colours() (fill, ink color.NRGBA) {
	switch look := s.Kit.Look(); {
	case s.isStand:
		return look.Accent, look.OnAccent
	case s.stars > 0:
		return wonGreen, art.White
	default:
		return look.Card, look.Text
	}
}

// disc is a button with a rim, that stands a little off the ground.
type disc struct{ fill color.NRGBA }

func (d disc) paint(pixels int) image.Image {
	const rim, edge, face = 46, 41, 40
	drawing := art.Disc(50, 54, rim, theme.Mix(art.White, art.Ink, 0.45)) + art.Disc(50, 48, rim, art.White) +
		art.Disc(50, 48, edge, theme.Mix(d.fill, art.Ink, 0.25)) + art.Disc(50, 46.5, face-1, d.fill)
	glint := art.Stroked("M22 34 C26 24 33 18 42 16", theme.Mix(d.fill, art.White, 0.45), 4)
	return art.Paint(drawing+glint, 100, pixels)
}

// paintRing shows on any scene, as it has a dark line and a light one.
func paintRing(_ bool, pixels int) image.Image {
	const circle = "M50 6 A44 44 0 0 1 50 94 A44 44 0 0 1 50 6"
	return art.Paint(art.Stroked(circle, art.White, 10)+art.Stroked(circle, art.Ink, 5), 100, pixels)
}

func (s *stop) CreateRenderer() fyne.WidgetRenderer {
	const textShare, ringShare, starSide, starPitch, starDrop = 0.36, 1.26, 20, 16, 4
	face, ring := art.NewImage(disc.paint), art.NewImage(paintRing)
	number, stars := kit.NewBold(), gamecards.NewStarRow()
	parts := append([]fyne.CanvasObject{ring.Object, face.Object, number}, stars.Objects()...)
	return &kit.Renderer{Widget: s, Parts: parts, Draw: func(size fyne.Size) {
		z, side, middle := s.Kit.Zoom(), size.Width, fyne.NewPos(size.Width/2, size.Height/2)
		fill, ink := s.colours()
		face.Draw(disc{s.Shade(fill, ink)}, middle, side, 1)
		if ring.Object.Hidden = !s.Ringed; s.Ringed {
			ring.Draw(true, middle, side*ringShare, 1)
		}
		at, _ := placeOnMap(s.level.ID)
		number.Text, number.Color = strconv.Itoa(at+1), ink
		kit.Place(number, side*textShare, middle.SubtractXY(0, z), fyne.TextAlignCenter)
		for i, star := range stars {
			if star.Object.Hidden = i >= s.stars; !star.Object.Hidden {
				along := float32(i) - float32(s.stars-1)/2
				centre := fyne.NewPos(middle.X+along*starPitch*z, (along*along-1)*starDrop*z)
				star.Show(true, s.Kit.Look(), centre, starSide*z)
			}
		}
	}}
}
