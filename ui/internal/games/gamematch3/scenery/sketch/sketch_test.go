package sketch

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
)

const sheet = `# A comment.
rose = ffc0c0:ff0000:800000
sky = 0000ff
night sky = 000040
square = M0 0H1
		V1H0Z

dot:
	fill $ square

pair:
	in 00ff00 dot
	at 1,0 3,0:
	in rose dot
`

// row returns the colours of the four pixels to the right of the origin.
func row(stroke string, life int, isNight bool) (colours [4]pen.Colour) {
	picture := image.NewRGBA(image.Rect(0, 0, len(colours), 1))
	Open(sheet, life, isNight).Draw(pen.New(picture, 1), stroke)
	for x := range colours {
		c := picture.RGBAAt(x, 0)
		colours[x] = pen.Colour(c.R)<<16 | pen.Colour(c.G)<<8 | pen.Colour(c.B)
	}
	return colours
}

func TestStrokes(t *testing.T) {
	const red, green, blue = 0xff0000, 0x00ff00, 0x0000ff
	for stroke, want := range map[string][4]pen.Colour{
		"":                                  {},
		"fill rose square":                  {red},
		"fill rose+1 square":                {0xffc0c0},
		"fill rose-1 square":                {0x800000},
		"fill rose+2 square":                {pen.White},
		"fill sky/0 square":                 {},
		"pair":                              {green, red, 0, red},
		"at 4,0,-1 pair":                    {red, 0, red, green},
		"at 2,0 both in sky dot":            {0, blue, blue},
		"at 3,0 turn 90 in sky dot":         {0, 0, blue},
		"stretch 3,1 in sky dot":            {blue, blue, blue},
		"at 0,0 1,0 2,0 in sky,rose dot":    {red, blue, red},
		"from 2 in sky dot":                 {blue},
		"from 3 in sky dot":                 {},
		"until 2 in sky dot":                {},
		"night in sky dot":                  {},
		"day lit bright .5 fill sky square": {blue},
	} {
		assert.Equal(t, want, row(stroke, 2, false), stroke)
	}
}

func TestNightHasDefinitionsOfItsOwn(t *testing.T) {
	assert.Equal(t, [4]pen.Colour{0x000040}, row("night in sky dot", 0, true))
}

func TestWhatLifeAddsLeavesLuckAsItWas(t *testing.T) {
	next := func(life int) float64 {
		book := Open(sheet, life, false)
		book.Seed(1)
		book.Draw(pen.New(image.NewRGBA(image.Rect(0, 0, 1, 1)), 1), "from 1 clump rose 0,0,1~2")
		return book.Between(0, 1)
	}
	assert.InDelta(t, next(0), next(1), 0)
}

func TestAMistakePanics(t *testing.T) {
	for _, stroke := range []string{"tulip", "fill tulip square", "fill rose M0", "at 1,2.3.4 pair"} {
		assert.Panics(t, func() { row(stroke, 0, false) }, stroke)
	}
}
