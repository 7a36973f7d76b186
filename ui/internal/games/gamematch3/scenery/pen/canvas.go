package pen

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"tilewise/internal/base/pause"
)

// bandRows is how much of a shape is rasterised at once. Thin bands hug a winding shape, and keep the
// buffers small.
const bandRows = 32

type edge struct{ x0, y0, x1, y1 float32 }

// subpixels is how many of rasterx's units make a pixel.
const subpixels = 64

// canvas is a picture, and the outline that is about to be filled on it. As a scanner it takes the straight
// lines into which rasterx turns curves and strokes.
type canvas struct {
	rasterx.Scanner // Tracing calls only the methods below.

	picture                  *image.RGBA
	edges, inBand            []edge
	at                       fixed.Point26_6
	left, top, right, bottom float32
	rasteriser               vector.Rasterizer
	mask                     image.Alpha
}

func (s *canvas) SetBounds(int, int) {}
func (s *canvas) SetWinding(bool) {}
func (s *canvas) Clear() {}
func (s *canvas) Start(at fixed.Point26_6) { s.at = at }

func (s *canvas) Line(to fixed.Point26_6) {
	e := edge{float32(s.at.X) / subpixels, float32(s.at.Y) / subpixels, float32(to.X) / subpixels, float32(to.Y) / subpixels}
	s.at = to
	if e.y0 == e.y1 {
		return // It covers nothing.
	}
	if len(s.edges) == 0 {
		s.left, s.top, s.right, s.bottom = e.x0, e.y0, e.x0, e.y0
	}
	s.left, s.right = min(s.left, e.x0, e.x1), max(s.right, e.x0, e.x1)
	s.top, s.bottom = min(s.top, e.y0, e.y1), max(s.bottom, e.y0, e.y1)
	s.edges = append(s.edges, e)
}

// fill paints the outline and forgets it.
func (s *canvas) fill(with Ink) {
	with.From, with.To = with.From.pixel(), with.To.pixel()
	end := min(int(s.bottom)+1, s.picture.Rect.Max.Y)
	for top := max(int(s.top), 0); top < end && len(s.edges) > 0; top += bandRows {
		band := s.cover(top, min(top+bandRows, end))
		for y := band.Min.Y; y < band.Max.Y; y++ {
			cover := s.mask.Pix[(y-top)*band.Dx():][:band.Dx()]
			row := s.picture.Pix[s.picture.PixOffset(band.Min.X, y):]
			if with.IsSideways {
				s.sweep(row, cover, with, band.Min.X)
			} else {
				lay(row, cover, blend(with.From, with.To, share(y, s.top, s.bottom)))
			}
		}
	}
	s.edges = s.edges[:0]
	pause.Offer()
}

// cover puts into the mask how much of each pixel the outline covers in some rows, and returns where.
func (s *canvas) cover(top, bottom int) image.Rectangle {
	y0, y1 := float32(top), float32(bottom)
	left, right := s.right, s.left
	s.inBand = s.inBand[:0]
	for _, e := range s.edges {
		if e.y0 <= y0 && e.y1 <= y0 || e.y0 >= y1 && e.y1 >= y1 {
			continue
		}
		e = e.within(y0, y1)
		left, right = min(left, e.x0, e.x1), max(right, e.x0, e.x1)
		s.inBand = append(s.inBand, e)
	}
	band := image.Rect(int(left), top, int(right)+2, bottom).Intersect(s.picture.Rect)
	if band.Empty() || len(s.inBand) == 0 {
		return image.Rectangle{}
	}
	s.rasteriser.Reset(band.Dx(), band.Dy())
	s.rasteriser.DrawOp = draw.Src
	x0 := float32(band.Min.X)
	for _, e := range s.inBand {
		s.rasteriser.MoveTo(e.x0-x0, e.y0-y0)
		s.rasteriser.LineTo(e.x1-x0, e.y1-y0)
	}
	s.mask.Rect, s.mask.Stride = s.rasteriser.Bounds(), band.Dx()
	s.rasteriser.Draw(&s.mask, s.mask.Rect, image.Opaque, image.Point{})
	return band
}

// within returns the part of an edge between two heights.
func (e edge) within(top, bottom float32) edge {
	slope := (e.x1 - e.x0) / (e.y1 - e.y0)
	y0, y1 := min(max(e.y0, top), bottom), min(max(e.y1, top), bottom)
	return edge{e.x0 + (y0-e.y0)*slope, y0, e.x1 + (y1-e.y1)*slope, y1}
}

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

func layEach(row, cover []byte, c Colour) {
	opacity := whole - c>>24
	for x, covered := range cover {
		if covered != 0 {
			tint(row[4*x:], c, (Colour(covered)+1)*opacity/whole)
		}
	}
}

func (s *canvas) sweep(row, cover []byte, with Ink, left int) {
	for x, covered := range cover {
		if covered != 0 {
			c := blend(with.From, with.To, share(left+x, s.left, s.right))
			tint(row[4*x:], c, (Colour(covered)+1)*(whole-c>>24)/whole)
		}
	}
}

func tint(pixel []byte, c, weight Colour) {
	under := Colour(binary.LittleEndian.Uint32(pixel))
	binary.LittleEndian.PutUint32(pixel, uint32(blend(under, c, weight)|^White))
}

// blot paints an ellipse that fades away from its centre.
func (s *canvas) blot(c Colour, x, y, across, down float64) {
	area := image.Rect(int(x-across), int(y-down), int(x+across)+1, int(y+down)+1).Intersect(s.picture.Rect)
	opacity, step := float64(whole-c>>24), 1/across
	c = c.pixel()
	for row := area.Min.Y; row < area.Max.Y; row++ {
		dx, dy := (float64(area.Min.X)-x)*step, (float64(row)-y)/down
		pixels := s.picture.Pix[s.picture.PixOffset(area.Min.X, row):][:4*area.Dx()]
		for i := 0; i < len(pixels); i, dx = i+4, dx+step {
			if near := 1 - dx*dx - dy*dy; near > 0 {
				tint(pixels[i:], c, Colour(int32(near*near*near*opacity)))
			}
		}
	}
	pause.Offer()
}

