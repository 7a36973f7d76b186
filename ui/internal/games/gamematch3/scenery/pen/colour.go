package pen

import "image/color"

// Colour is 0xRRGGBB. Its top byte says how clear it is, so that a plain constant is opaque.
type Colour uint32

// White is for glints, and Dusk for shadows, which look dirty in black.
const (
	White Colour = 0xffffff
	Dusk  Colour = 0x2a2050
)

// From returns a colour without its transparency.
func From(c color.NRGBA) Colour { return Colour(c.R)<<16 | Colour(c.G)<<8 | Colour(c.B) }

// NRGBA returns the colour as the standard library has it.
func (c Colour) NRGBA() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: ^uint8(c >> 24)}
}

// Thin returns the colour with an opacity from 0 to 1.
func (c Colour) Thin(opacity float64) Colour { return c&White | Colour(255*(1-opacity))<<24 }

// Mix moves the colour towards another, by a share from 0 to 1. It stays as clear as it was.
func (c Colour) Mix(other Colour, share float64) Colour {
	return c&^White | blend(c, other, Colour(share*whole))&White
}

// Moonlit returns the colour at night, when the eye loses red first and keeps little of any hue.
func (c Colour) Moonlit() Colour {
	r, g, b := c>>16&0xff, c>>8&0xff, c&0xff
	grey := (2*r + 5*g + b) / 8
	shine := grey * grey * grey / (whole * whole) // Only what is pale catches much of the moon.
	r = 5 + (2*r-min(r, g))*(5600+54*shine)/(whole*whole)
	g = 10 + g*(11000+62*shine)/(whole*whole)
	b = 34 + (b+grey)*(7800+34*shine)/(whole*whole)
	return c&^White | r<<16 | g<<8 | b
}

// whole is the weight that makes blend return its second colour.
const whole = 256

// blend mixes all four bytes at once, by spreading them out over a wider number.
func blend(from, to, weight Colour) Colour {
	const even = 0x00ff00ff00ff00ff
	a, b := uint64(from)|uint64(from>>8)<<32, uint64(to)|uint64(to>>8)<<32
	mixed := (a&even*uint64(whole-weight) + b&even*uint64(weight)) >> 8 & even
	return Colour(mixed | mixed>>24)
}

// pixel swaps red and blue, as they lie in a picture's memory.
func (c Colour) pixel() Colour { return c&0xff00ff00 | c>>16&0xff | c&0xff<<16 }
