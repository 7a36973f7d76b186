package places

import (
	"math"

	"github.com/srwiley/rasterx"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
)

// wave is the line of a range of hills.
type wave struct{ level, height, length, phase float64 }

func (w *wave) at(x float64) float64 {
	turn := 2*math.Pi*x/w.length + w.phase
	return w.level + w.height*(0.75*math.Sin(turn)+0.25*math.Sin(2.3*turn+w.phase))
}

// hill fills from a wave down to a level.
func (s *scene) hill(p *pen.Pen, line wave, foot float64, ink pen.Ink) {
	const parts = 120
	var outline [parts + 3]pen.Point
	for i := range parts + 1 {
		x := (s.plan.Width+2*bleed)*float64(i)/parts - bleed
		outline[i] = pen.Point{X: x, Y: line.at(x)}
	}
	outline[parts+1], outline[parts+2] = pen.Point{
		X: outline[parts].X,
		Y: foot,
	}, pen.Point{
		X: -bleed,
		Y: foot,
	}
	p.Polygon(outline[:])
	p.Fill(ink)
}

// drawLand draws swells of ground, each lit on its brow and shaded where the next one rises.
func (s *scene) drawLand() {
	land, depth := s.book.Paint("land"), s.plan.Height-s.plan.Horizon
	count := min(max(3, math.Round(depth/115)), 8)
	brow := wave{s.plan.Horizon - 2, 3, 330, 1}
	for i := 1.0; i <= count; i++ {
		near, share := (i-1)/count, math.Pow(i/count, 1.3)
		next := wave{s.plan.Horizon + depth*share, 9 + 20*share, 470 + 150*share, 2.6 * i}
		ink := pen.Ink{From: land.Tone(1 - 0.7*near), To: land.Tone(0.1 - 1.3*math.Sqrt(near))}
		s.hill(s.pen, brow, next.level+next.height+2, ink)
		s.dress(&brow, ink.From)
		brow = next
	}
}

// dress draws pieces along a brow. They are sheared and not turned, so that each meets the next,
// and know the brow's colour as crest.
func (s *scene) dress(brow *wave, c pen.Colour) {
	s.book.Seed(brow.level)
	s.book.Define("crest", c)
	scale := s.plan.Nearness(brow.level)
	gap := s.place.browGap * scale
	for x := -gap / 2; x < s.plan.Width; x += gap {
		y := brow.at(x)
		shear := rasterx.Matrix2D{A: scale, B: (brow.at(x+gap) - y) / s.place.browGap, D: scale, E: x, F: y}
		s.book.Draw(s.pen.Through(shear), "brow")
		if drop := s.place.browDrop * scale; drop > 0 {
			s.room.Steepen(pen.Point{X: x + gap/2, Y: brow.at(x+gap/2) + drop}, gap, drop)
		}
	}
}

func (s *scene) drawLitter() {
	for _, litter := range s.place.litter {
		s.scatter(litter.tries, func(foot pen.Point, scale float64) {
			if s.room.IsBare(foot, 5) {
				s.draw(litter.draw, foot.X, foot.Y, scale, 0)
			}
		})
	}
}

// meadow is what lies about on any lawn.
var meadow = []scatter{
	{draw: "patch", tries: 44},
	{draw: "grass", tries: 140},
	{draw: "in wild posy", tries: 44},
}
