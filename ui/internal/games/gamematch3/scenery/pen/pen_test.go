package pen

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

// It is wider than the rasteriser's fixed-point range, and several bands high.
func blackPicture() (*image.RGBA, *Pen) {
	picture := image.NewRGBA(image.Rect(0, 0, 600, 120))
	p := New(picture, 1)
	p.Path("M0 0H600V120H0Z")
	p.Fill(Ink{})
	return picture, p
}

func whiteArea(picture *image.RGBA) (area float64) {
	for i := 0; i < len(picture.Pix); i += 4 {
		area += float64(picture.Pix[i]) / 0xff
	}
	return area
}

var shapes = []struct {
	name  string
	trace func(*Pen)
	area  float64
}{
	{"path", func(p *Pen) { p.Path("M10 10L590 15L300 110") }, 28275},
	{"line", func(p *Pen) { p.Line(10, "M20 20L100 80") }, 1000 + 25*math.Pi},
	{"oval", func(p *Pen) { p.At(300, 60, -2).Oval(0, 0, 40, 25) }, 4000 * math.Pi},
	{"polygon", func(p *Pen) { p.Polygon([]Point{{5, 5}, {105, 5}, {5, 105}}) }, 5000},
	{"past the edges", func(p *Pen) { p.Path("M-900-900H50V900H-900Z") }, 6000},
	{"out of sight", func(p *Pen) { p.Oval(-50, 60, 20, 20) }, 0},
}

func TestAShapeCoversItsAreaWhateverCameBefore(t *testing.T) {
	for _, before := range shapes {
		for _, shape := range shapes {
			picture, p := blackPicture()
			before.trace(p)
			p.Fill(Ink{})
			shape.trace(p)
			p.Fill(Ink{From: White, To: White})
			assert.InDelta(
				t,
				shape.area,
				whiteArea(picture),
				shape.area/100,
				"%s, %s",
				before.name,
				shape.name,
			)
		}
	}
}

func TestInksRunDownOrSideways(t *testing.T) {
	for _, isSideways := range []bool{false, true} {
		picture, p := blackPicture()
		p.Path("M0 0H100V100H0Z")
		p.Fill(Ink{From: White.Thin(0), To: White, IsSideways: isSideways})
		assert.Equal(t, isSideways, picture.RGBAAt(90, 10).R > picture.RGBAAt(10, 90).R)
		assert.True(t, picture.Opaque())
	}
}

func TestNightSparesWhatIsLit(t *testing.T) {
	const amber = 0xffc060
	picture, p := blackPicture()
	for i, p := range []*Pen{p.Moonlit(), p.Moonlit().Hazed(Dusk, 0.5).Bright(1)} {
		p.At(float64(i)*50, 0, 1).Path("M0 0H40V40H0Z")
		p.Fill(Ink{From: amber, To: amber})
	}
	assert.Less(t, picture.RGBAAt(20, 20).R, uint8(0x60))
	assert.Equal(t, color.RGBA(Colour(amber).NRGBA()), picture.RGBAAt(70, 20))
}
