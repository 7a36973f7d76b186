package pen

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"tilewise/internal/base/pause"
)

// bandRows is how much of a shape is rasterised at once. Thin bands hug a winding shape, and keep the
// buffers small.
const bandRows = 32

// canvas is a picture, and the outline that is about to be filled on it.
type canvas struct {
	outline
	picture    *image.RGBA
	inBand     []edge
	rasteriser vector.Rasterizer
	mask       image.Alpha
}

// fill paints the outline and forgets it.
func (cv *canvas) fill(with Ink) {
	with.From, with.To = with.From.pixel(), with.To.pixel()
	end := min(int(cv.bottom)+1, cv.picture.Rect.Max.Y)
	for top := max(int(cv.top), 0); top < end && len(cv.edges) > 0; top += bandRows {
		band := cv.cover(top, min(top+bandRows, end))
		for y := band.Min.Y; y < band.Max.Y; y++ {
			cover := cv.mask.Pix[(y-top)*band.Dx():][:band.Dx()]
			row := cv.picture.Pix[cv.picture.PixOffset(band.Min.X, y):]
			if with.IsSideways {
				cv.sweep(row, cover, with, band.Min.X)
			} else {
				lay(row, cover, blend(with.From, with.To, share(y, cv.top, cv.bottom)))
			}
		}
	}
	cv.edges = cv.edges[:0]
	pause.Offer()
}

// cover puts into the mask how much of each pixel the outline covers in some rows, and returns where.
func (cv *canvas) cover(top, bottom int) image.Rectangle {
	y0, y1 := float32(top), float32(bottom)
	left, right := cv.right, cv.left
	cv.inBand = cv.inBand[:0]
	for _, e := range cv.edges {
		if e.y0 <= y0 && e.y1 <= y0 || e.y0 >= y1 && e.y1 >= y1 {
			continue
		}
		e = e.within(y0, y1)
		left, right = min(left, e.x0, e.x1), max(right, e.x0, e.x1)
		cv.inBand = append(cv.inBand, e)
	}
	band := image.Rect(int(left), top, int(right)+2, bottom).Intersect(cv.picture.Rect)
	if band.Empty() || len(cv.inBand) == 0 {
		return image.Rectangle{}
	}
	cv.rasteriser.Reset(band.Dx(), band.Dy())
	cv.rasteriser.DrawOp = draw.Src
	x0 := float32(band.Min.X)
	for _, e := range cv.inBand {
		cv.rasteriser.MoveTo(e.x0-x0, e.y0-y0)
		cv.rasteriser.LineTo(e.x1-x0, e.y1-y0)
	}
	cv.mask.Rect, cv.mask.Stride = cv.rasteriser.Bounds(), band.Dx()
	cv.rasteriser.Draw(&cv.mask, cv.mask.Rect, image.Opaque, image.Point{})
	return band
}

// share returns the weight of a gradient's second colour in a row.
func share(at int, from, to float32) Colour {
	return Colour(min(max((float32(at)-from)/(to-from), 0), 1) * whole)
}

// lay puts one colour on a row. Most of a large shape is all outside or all inside, so it looks at eight
// pixels at once.
func lay(row, cover []byte, c Colour) {
	const run = 8
	opacity := whole - c>>24
	pair := uint64(c|^White) * (1<<32 + 1)
	for ; len(cover) >= run; row, cover = row[4*run:], cover[run:] {
		switch covered := binary.LittleEndian.Uint64(cover); {
		case covered == 0:
		case covered == math.MaxUint64 && opacity == whole:
			for i := range run / 2 {
				binary.LittleEndian.PutUint64(row[8*i:], pair)
			}
		default:
			layEach(row, cover[:run], c)
		}
	}
	layEach(row, cover, c)
}

// layEach is lay for a pixel at a time.
func layEach(row, cover []byte, c Colour) {
	opacity := whole - c>>24
	for x, covered := range cover {
		if covered != 0 {
			tint(row[4*x:], c, (Colour(covered)+1)*opacity/whole)
		}
	}
}

// sweep puts a sideways ink on a row.
func (cv *canvas) sweep(row, cover []byte, with Ink, left int) {
	step := whole / (cv.right - cv.left + 1)
	start := (float32(left) - cv.left) * step
	for x, covered := range cover {
		if covered != 0 {
			weight := min(max(int32(start+float32(x)*step), 0), whole)
			c := blend(with.From, with.To, Colour(weight))
			tint(row[4*x:], c, (Colour(covered)+1)*(whole-c>>24)/whole)
		}
	}
}

// tint moves a pixel towards a colour, and leaves it opaque.
func tint(pixel []byte, c, weight Colour) {
	under := Colour(binary.LittleEndian.Uint32(pixel))
	binary.LittleEndian.PutUint32(pixel, uint32(blend(under, c, weight)|^White))
}

// blot paints an ellipse that fades away from its centre.
func (cv *canvas) blot(c Colour, x, y, across, down float64) {
	area := image.Rect(int(x-across), int(y-down), int(x+across)+1, int(y+down)+1).Intersect(cv.picture.Rect)
	opacity, step := float64(whole-c>>24), 1/across
	c = c.pixel()
	for row := area.Min.Y; row < area.Max.Y; row++ {
		dx, dy := (float64(area.Min.X)-x)*step, (float64(row)-y)/down
		pixels := cv.picture.Pix[cv.picture.PixOffset(area.Min.X, row):][:4*area.Dx()]
		for i := 0; i < len(pixels); i, dx = i+4, dx+step {
			if near := 1 - dx*dx - dy*dy; near > 0 {
				tint(pixels[i:], c, Colour(int32(near*near*near*opacity)))
			}
		}
	}
	pause.Offer()
}
