package sketch

import (
	"strconv"
	"strings"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
)

// Paint is the colours of one material. Its shade is bluer, and not only darker.
type Paint struct{ Light, Mid, Dark pen.Colour }

// Tone returns a colour from the dark one at -1 to the light one at 1, and on to dusk and to white.
func (p Paint) Tone(tone float64) pen.Colour {
	end, beyond := p.Light, pen.White
	if tone < 0 {
		tone, end, beyond = -tone, p.Dark, pen.Dusk
	}
	if tone > 1 {
		return end.Mix(beyond, tone-1)
	}
	return p.Mid.Mix(end, tone)
}

// Paint returns the paint that a word stands for.
func (b *Book) Paint(word string) Paint {
	word = b.expand(word)
	light, rest, hasTones := strings.Cut(word, ":")
	if !hasTones {
		return Paint{pen.White, hex(word), pen.Dusk}
	}
	mid, dark, _ := strings.Cut(rest, ":")
	return Paint{hex(light), hex(mid), hex(dark)}
}

// Define gives a name to a colour that has been worked out.
func (b *Book) Define(name string, c pen.Colour) { b.entries[name] = strconv.FormatUint(uint64(c), 16) }

// Ink returns the ink that a word stands for.
func (b *Book) Ink(word string) pen.Ink { return b.ink(word, Paint{}) }

func (b *Book) ink(word string, given Paint) pen.Ink {
	word = b.expand(word)
	if i := strings.IndexAny(word, ">|"); i > 0 {
		return pen.Ink{
			From:       b.colour(word[:i], given),
			To:         b.colour(word[i+1:], given),
			IsSideways: word[i] == '|',
		}
	}
	c := b.colour(word, given)
	return pen.Ink{From: c, To: c}
}

func (b *Book) colour(word string, paint Paint) pen.Colour {
	word, opacity, isThin := strings.Cut(word, "/")
	tone := 0.0
	if i := strings.IndexAny(word, "+-"); i > 0 {
		word, tone = word[:i], b.number(word[i:])
	}
	if word != "$" {
		paint = b.Paint(word)
	}
	c := paint.Tone(tone)
	if isThin {
		c = c.Thin(b.number(opacity))
	}
	return c
}

func hex(word string) pen.Colour {
	value, err := strconv.ParseUint(word, 16, 24)
	if err != nil {
		panic(err)
	}
	return pen.Colour(value)
}
