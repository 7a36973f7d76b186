package places

import "tilewise/ui/internal/games/gamematch3/scenery/pen"

// swan faces left, and is 38 by 30.
func swan(p *pen.Pen) {
	p = p.Lamplit()
	p.Oval(pen.White.Thin(0.35), 0, 0.5, 19, 3)
	p.Fade(pen.White, 0xd8e0f4, "M-11 0C-18-2-16-10-9-9C-2-11 9-9 19-14C19-6 14 0 8 1Z")
	p.Line(pen.White, 3.8, "M-12-5C-15-12-6-17-6.5-24C-7-29-13-29-13.5-24.5")
	p.Fill(0xff9040, "M-15.5-25L-19.5-19.5L-12.5-22Z")
	p.Disc(pen.White, -12.5, -25, 2.9)
	p.Line(eyeColour, 1.1, "M-13.2-25.2L-15-23.6")
	p.Fade(pen.White, 0xc8d4f0, "M-6-5C-7-14 3-17 14-20Q14-16 11-14L14-13Q12-9 8-8C6-1-3-1-6-5Z")
}

// songbird faces right, and perches on the origin.
func songbird(p *pen.Pen, back, breast pen.Colour) {
	p = p.Lamplit()
	p.Line(bark.dark, 0.8, "M-1 0V-4M2 0V-4")
	p.Fill(back.Darker(0.2), "M-5-8L-16-5L-14-2L-3-4Z")
	p.Fill(0xffa830, "M8-16L13-14.5L8-13Z")
	p.Fade(back.Lighter(0.2), back, "M-8-7C-4-10-3-12-2-15C0-22 10-20 9-13C11-1-3 1-8-7Z")
	p.Fill(breast, "M9-13C11-2 0-.5-4-3.5C2-4 2-12 9-13Z")
	p.Fill(back.Darker(0.2), "M2-11C3-5-4-3-10-6C-6-8-2-14 2-11Z")
	eye(p.At(5.2, -15.6, 1.2))
}

// flyingBird faces right, round the origin.
func flyingBird(p *pen.Pen, c pen.Colour) {
	p = p.Lamplit()
	p.Fill(c.Darker(0.2), "M1-1Q1-9 7-13Q8-6 5 0ZM-5 0L-15-1L-12 2L-14 5L-4 3Z")
	p.Fill(0xffa830, "M10-3L14-1.5L10 0Z")
	p.Fade(c, c.Lighter(0.5), "M-7 1Q0-2 4-3C8-7 13-2 10 1C6 7-2 6-7 1Z")
	p.Fade(c.Lighter(0.3), c, "M4 0Q3-11-9-14Q-9-3-2 2Z")
	p.Disc(eyeColour, 8.2, -2.2, 0.8)
}

// flamingo faces left, and is 32 by 62.
func flamingo(p *pen.Pen) {
	const light, pink, dark = 0xffb4c0, 0xfc88a4, 0xe85c88
	p = p.Lamplit()
	p.Oval(pen.White.Thin(0.4), 1, 0, 8, 1.8)
	p.Line(dark, 1.3, "M1 0V-26M4-26L11-16L1-13")
	p.Line(pink, 3.6, "M-7-31C-16-36-3-46-3-55C-3-62-11-62-11-57")
	p.Fade(light, pink, "M-10-31C-10-42 10-43 19-26Q13-27 11-25C3-21-10-23-10-31Z")
	p.Fade(pink, dark, "M-3-33C2-39 12-35 16-27Q11-29 10-27C4-25-2-28-3-33Z")
	p.Disc(pink, -9.5, -58, 3.5)
	p.Fill(0xfff0e0, "M-11.5-60Q-18-58-17.5-51Q-15-55-10.5-55Z")
	p.Fill(eyeColour, "M-16.6-56.4Q-18-54-17.5-50.5Q-16.5-53-14.5-54Z")
	p.Disc(eyeColour, -9.8, -59, 0.8)
}

// peacock spreads its tail to 92 by 62.
func peacock(p *pen.Pen) {
	p = p.Lamplit()
	shadow(p, 34)
	for _, ring := range [...]struct{ count, size float64 }{{13, 1}, {8, 0.68}} {
		for i := range int(ring.count) {
			feather := p.At(0, -13, ring.size).Turned((float64(i)/(ring.count-1) - 0.5) * 184 * (0.6 + 0.4*ring.size))
			feather.Fill(0x106c74, "M0 0C-4-14-9-30-7.5-40C-6-50 6-50 7.5-40C9-30 4-14 0 0Z")
			feather.Fill(pen.Colour(0x28a888).Mix(0x90d860, 1-ring.size), "M0 0C-3-14-8-30-6.5-40C-5-48.5 5-48.5 6.5-40C8-30 3-14 0 0Z")
			feather.Oval(0xffd050, 0, -39, 4.3, 5.4)
			feather.Oval(0x38c8e0, 0, -38.4, 3, 3.7)
			feather.Disc(0x283c9c, 0, -38, 1.8)
		}
	}
	p.Line(0xd89c48, 1.3, "M-3-8V0h-3M3-8V0h3")
	p.Fade(0x3c8cf0, 0x2440a8, "M-2.5-36C-1-27-9-23-9-14C-9-3 9-3 9-14C9-23 3-26 3.5-37Z")
	p.Line(0x2440a8, 0.7, "M0-41L-3-47M.5-41V-48M1-41L4-47")
	p.Discs(0x58c8f8, "-3 -47 1.3, .5 -48.5 1.3, 4 -47 1.3")
	p.Fill(0xffb040, "M-3-39L-9-36.5L-3-35.5Z")
	p.Disc(0x3c8cf0, 0, -38, 4.3)
	p.Oval(pen.White, -0.8, -38.4, 2.2, 1.7)
	p.Disc(eyeColour, -1, -38.4, 1)
}

// owl perches on the origin, and is 30 by 42.
func owl(p *pen.Pen) {
	p = p.Brightened(0.55)
	p.Fill(0x7c5440, "M-5-3L-4 7H4L5-3Z")
	p.Fade(0xc8946c, 0x9c6c50, "M-13-42Q-8-38-5-38H5Q8-38 13-42Q15-34 14-26C18-8 10 0 0 0S-18-8-14-26Q-15-34-13-42Z")
	p.Oval(0xfcecd0, 0, -11, 9, 10.5)
	p.Line(0xc8946c, 0.9, "M-5-14l1.5 2l1.5-2M2-14l1.5 2l1.5-2M-1.5-9l1.5 2l1.5-2M-6-7l1.3 1.7l1.3-1.7M3.4-7l1.3 1.7l1.3-1.7")
	for _, side := range [...]float64{-1, 1} {
		half := p.At(0, 0, side)
		half.Fade(0x9c6c50, 0x74503c, "M13-24C19-18 17-7 11-2C7-9 8-19 13-24Z")
		half.Disc(0xfcecd0, 6, -28, 7.2)
		half.Lit().Disc(0xffc434, 6, -28, 4.9)
		half.Line(0xf0a030, 1.5, "M2.5-1v2.5M5-1v2.5")
		eye(p.At(5.8*side, -28, 2.9))
	}
	p.Fill(0xf08c30, "M-2-25.5Q0-27.5 2-25.5L0-20.5Z")
}
