package art

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPlateCoversTheAreaOfARoundedRectangleAndIsTheSameUpsideDown(t *testing.T) {
	fill := color.NRGBA{R: 200, G: 100, B: 50, A: 0xff}
	size := image.Pt(61, 40)
	for asked, radius := range map[int]float64{0: 0, 8: 8, 20: 20, 500: 20} {
		plate := PaintPlate(fill, size, asked)
		var area float64
		for y := range size.Y {
			for x := range size.X {
				area += float64(plate.RGBAAt(x, y).A) / 0xff
				assert.Equal(t, plate.At(x, y), plate.At(size.X-1-x, size.Y-1-y))
			}
		}
		assert.InDelta(t, float64(size.X*size.Y)-(4-math.Pi)*radius*radius, area, 1, asked)
		assert.Equal(t, color.RGBA(fill), plate.At(size.X/2, size.Y/2))
	}
}
