package places

import "tilewise/ui/internal/games/gamematch3/scenery/pen"

// peppermint is a swirl, 32 across, round the origin.
func peppermint(p *pen.Pen, c pen.Colour) {
	p.Disc(c.Darker(0.15), 0.6, 0.8, 16.8)
	p.Disc(icing, 0, 0, 16)
	for i := range 5 {
		p.Turned(72*float64(i)).Fill(c, "M0 0C-6-4-6-12 0-16A16 16 0 0 1 10.3-12.3C3-13-3-6 0 0Z")
	}
	p.Line(pen.White.Thin(0.6), 2, "M-12.5-3Q-11-10-4-12.5")
}

func lollipop(p *pen.Pen, c pen.Colour) {
	shadow(p, 13)
	p = p.Brightened(0.3)
	p.Sweep(pen.White, 0xe0c8dc, "M-2 0V-36H2V0Q0 1.5-2 0Z")
	peppermint(p.At(0, -48, 1), c)
	p.Fill(0x5cc8a0, "M0-27C-5-34-12-30-11-24C-7-23-3-24 0-27C3-24 7-23 11-24C12-30 5-34 0-27Z")
	p.Disc(0x3ca888, 0, -27, 2)
}

func cane(p *pen.Pen) {
	const shape = "M0-2V-46C0-61 19-61 19-46"
	shadow(p, 9)
	p.At(0.8, 0.3, 1).Line(0xd8a8c0, 7, shape)
	p.Line(icing, 6.4, shape)
	for i := range 4 {
		p.At(0, -11*float64(i), 1).Fill(strawberry, "M-3.2-3L3.6-7V-12L-3.2-8Z")
	}
	p.Fill(strawberry, "M-3.2-47L3.6-49L5.5-52.5L-1.5-53.5ZM5-59.8L9-54L12-54.4L11-60.4ZM19.5-55.5L15-51L16-47.5L22.4-49.5Z")
}

func caneLamp(p *pen.Pen) {
	pool(p, 8, 0, 58)
	cane(p.At(-4, 0, 0.72).Brightened(0.25))
	lantern(p.At(9.5, -33, 0.8), cocoa)
}

func gumdrop(p *pen.Pen, c pen.Colour) {
	shadow(p, 12)
	p.Fade(c.Lighter(0.25), c.Darker(0.1), "M-10-1C-10-24 10-24 10-1C6 2.5-6 2.5-10-1Z")
	p.Discs(pen.White.Thin(0.7), "-4 -13 1.1, -6 -7 .7, 0 -15 .7, 3 -9 .7, -1 -5 .6, 6 -4 .6")
}

func (s *scene) gumdrops(p *pen.Pen) {
	p = p.At(0, 0, s.either())
	gumdrop(p.At(8, -3, 0.7), s.oneOf(pastels))
	gumdrop(p.At(-4, 0, 0.95), s.oneOf(pastels))
}

// whip is a swirl of cream, 36 by 32.
func whip(p *pen.Pen, c pen.Colour) {
	light, dark := c.Lighter(0.55), c.Darker(0.04)
	p.Fade(light, dark, "M-14 1C-22 0-20-10-12-11L12-13C21-11 22 0 14 1Q0 4-14 1Z")
	p.Fade(light, dark, "M-11-8C-17-10-15-18-8-19L8-21C15-20 16-13 11-11Q0-7-11-8Z")
	p.Fade(light, dark, "M-6-17C-12-20-8-25-3-26Q1-28 0-33C7-31 11-22 6-19Q0-16-6-17Z")
}

func (s *scene) cupcake(p *pen.Pen) {
	paper := s.oneOf(pastels)
	shadow(p, 17)
	p.Sweep(paper, paper.Darker(0.18), "M-16-18H16L12 0Q0 3-12 0Z")
	p.Line(pen.White.Thin(0.45), 1.4, "M-11-16L-8-1M-4-16L-3 0M4-16L3 0M11-16L8-1")
	whip(p.At(0, -17, 0.9), 0xffe8d8)
	p.Disc(strawberry, 1, -44, 3.8)
	p.Disc(pen.White.Thin(0.7), -0.3, -45.3, 1)
}

func cornet(p *pen.Pen, c pen.Colour) {
	shadow(p, 12)
	p.Sweep(0xfad8a0, 0xd8a068, "M-14-38H14L3 0Q0 2-3 0Z")
	p.Line(cocoa.Thin(0.35), 0.9, "M-12-32L6-12M-4-36L9-21M6-36L11-30M-7-16L4-4M12-32L-6-12M4-36L-9-21M-6-36L-11-30M7-16L-4-4")
	whip(p.At(0, -37, 1.1), c)
}

func doughnut(p *pen.Pen, glaze pen.Colour) {
	p.Oval(pen.White.Thin(0.3), 0, 2, 22, 6)
	p.Oval(0xecb878, 0, -3, 18, 9)
	p.Fade(glaze.Lighter(0.3), glaze, "M-17-6C-16-17 16-17 17-6C17 0 12-3 9 0S2-1-2 1S-8-2-12-1S-17-3-17-6Z")
	p.Oval(cocoa, 0, -8, 5.5, 2.4)
	p.Line(icing, 1.2, "M-12-7l2-1M9-10l2 1M-6-3h2M6-3l2-1M-5-12h2")
}

func marshmallow(p *pen.Pen) {
	p.Oval(pen.White.Thin(0.3), 0, 0, 10, 3)
	p.Sweep(icing, 0xf0d0dc, "M-6-8H6V-1C5 2-5 2-6-1Z")
	p.Oval(pen.White, 0, -8, 6, 2.5)
}

// wrapped is a sweet in its paper, 30 across, round the origin.
func wrapped(p *pen.Pen, c pen.Colour) {
	p.Fill(c.Lighter(0.2), "M-6 0L-15-6Q-13 0-15 6ZM6 0L15-6Q13 0 15 6Z")
	p.Oval(c, 0, 0, 8.5, 6.5)
	p.Line(icing, 1.6, "M-2-5Q-5 0-3.5 4.5M3.5-4.5Q1 0 2 5")
}

// jar is 12 by 17.
func jar(p *pen.Pen, c pen.Colour) {
	p.Fill(0xf0faff, "M-6-2V-11Q-6-14-3-14H3Q6-14 6-11V-2Q6 0 4 0H-4Q-6 0-6-2Z")
	p.Discs(c, "-3.2 -2.6 2.2, 0 -2.6 2.2, 3.2 -2.6 2.2, -2.2 -6.4 2.3, 2.2 -6.4 2.3, 0 -9.8 2.2")
	p.Line(c.Darker(0.2), 2.4, "M-3.5-15H3.5")
}

func sweetCart(p *pen.Pen) {
	p = p.Lamplit()
	shadow(p, 30)
	for i := range 3 {
		jar(p.At(float64(i-1)*16, -22, 1.2), brights[i*2])
	}
	p.Line(cocoa, 2, "M18-10V0M24-19L32-23")
	p.Fade(0x9ce4d4, 0x64c0b8, "M-25-21H25L23-7H-23Z")
	p.Line(icing, 2.4, "M-26-21H26")
	wrapped(p.At(8, -13.5, 0.62), strawberry)
	peppermint(p.At(-13, -7, 0.48), strawberry)
}
