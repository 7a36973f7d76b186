package sketch

import (
	"math"
	"strings"

	"github.com/srwiley/rasterx"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
)

// Draw draws one stroke, such as the name of a drawing. An empty one draws nothing.
func (b *Book) Draw(p *pen.Pen, stroke string) { b.do(p, Paint{}, stroke, "") }

func (b *Book) play(p *pen.Pen, paint Paint, lines string) {
	for lines != "" {
		var line string
		line, lines, _ = strings.Cut(lines, "\n")
		line, isHeading := strings.CutSuffix(strings.TrimSpace(line), ":")
		if isHeading {
			b.do(p, paint, line, lines)
			return
		}
		b.do(p, paint, line, "")
	}
}

// do draws a stroke. If that ends without anything to draw, it is a heading for the lines below it.
func (b *Book) do(p *pen.Pen, paint Paint, stroke, below string) {
	verb, rest, _ := strings.Cut(stroke, " ")
	first, more, _ := strings.Cut(rest, " ")
	switch verb {
	case "":
		b.play(p, paint, below)
		return
	case "at", "turn", "stretch", "both", "either":
		b.move(p, paint, verb, rest, below)
		return
	case "in":
		b.luck.turn++
		paint, rest = b.Paint(choose(b.expand(first), b.luck.turn)), more
	case "bright":
		p, rest = p.Bright(b.number(first)), more
	case "lit":
		p = p.Bright(1)
	case "from", "until":
		if isReached := float64(b.life) >= b.number(first); isReached == (verb == "from") {
			b.add(p, paint, more, below)
		}
		return
	case "night", "day":
		if b.isNight == (verb == "night") {
			b.add(p, paint, rest, below)
		}
		return
	default:
		b.mark(p, paint, verb, first, more)
		return
	}
	b.do(p, paint, rest, below)
}

// add draws a stroke that is not always there. It leaves luck as it was, so that nothing else moves.
func (b *Book) add(p *pen.Pen, paint Paint, stroke, below string) {
	before := b.luck
	b.do(p, paint, stroke, below)
	b.luck = before
}

// move draws the rest of a stroke once for each of the places that it begins with.
func (b *Book) move(p *pen.Pen, paint Paint, verb, rest, below string) {
	var places string
	switch verb {
	case "both":
		places = "0,0,-1 0,0"
	case "either":
		places = choose("0,-1", b.luck.dice.Uint64())
	default:
		end := strings.IndexFunc(rest, func(r rune) bool { return r >= 'a' && r <= 'z' })
		if end < 0 {
			end = len(rest)
		}
		places, rest = rest[:end], rest[end:]
	}
	for places != "" {
		var place string
		place, places, _ = strings.Cut(places, " ")
		x, y, scale, _ := b.numbers(place)
		matrix := rasterx.Matrix2D{A: scale, D: math.Abs(scale), E: x, F: y}
		switch verb {
		case "turn":
			matrix = rasterx.Identity.Rotate(x * math.Pi / 180)
		case "stretch":
			matrix = rasterx.Matrix2D{A: x, D: y}
		case "either":
			matrix = rasterx.Matrix2D{A: math.Copysign(1, x), D: 1}
		}
		b.do(p.Through(matrix), paint, rest, below)
	}
}

// mark draws a shape or a whole drawing.
func (b *Book) mark(p *pen.Pen, paint Paint, verb, ink, shape string) {
	switch verb {
	case "fill":
		p.Path(b.expand(shape))
	case "line":
		width, path, _ := strings.Cut(shape, " ")
		p.Line(b.number(width), b.expand(path))
	case "discs":
		for shape != "" {
			var disc string
			disc, shape, _ = strings.Cut(shape, " ")
			p.Oval(b.numbers(disc))
		}
	case "clump":
		b.clump(p, shape)
	case "glow":
		x, y, across, down := b.numbers(shape)
		p.Glow(b.colour(ink, paint), x, y, across, down)
		return
	default:
		name := choose(verb, b.luck.dice.Uint64())
		lines, isKnown := b.entries[name]
		if !isKnown {
			panic("sketch: no drawing is called " + name)
		}
		b.play(p, paint, lines)
		return
	}
	p.Fill(b.ink(ink, paint))
}

func (b *Book) clump(p *pen.Pen, shape string) {
	const lobes, bulge = 10, 0.42
	x, y, across, down := b.numbers(shape)
	var corners [lobes]pen.Point
	start := b.Between(0, 1)
	for i := range corners {
		angle := (start + float64(i) + b.Between(-0.22, 0.22)) * 2 * math.Pi / lobes
		corners[i] = pen.Point{X: x + across*math.Cos(angle), Y: y + down*math.Sin(angle)}
	}
	p.Lobes(corners[:], bulge)
}
