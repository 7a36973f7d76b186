package places

import "tilewise/ui/internal/games/gamematch3/scenery/pen"

// mine is the quarry's landmark.
func (s *scene) mine(p *pen.Pen) {
	juniper := tones{0x94b868, 0x60945c, 0x3c6c58}
	shadow(p.At(0, -4, 1).Stretched(1, 0.4), 170)
	s.terrace(p.At(-108, -6, 1), 62, 34)
	s.terrace(p.At(86, -10, 1), 56, 44)
	s.terrace(p.At(74, -54, 1), 44, 36)
	s.terrace(p.At(0, -2, 1), 74, 58)
	s.terrace(p.At(4, -60, 1), 54, 30)
	s.terrace(p.At(12, -90, 1), 32, 22)
	pine(p.At(20, -112, 0.3), juniper)
	pine(p.At(-34, -88, 0.34), juniper)
	pine(p.At(128, -54, 0.36), juniper)
	s.bush(p.At(2, -111, 0.4), scrub)
	s.bush(p.At(-58, -57, 0.42), scrub)
	p.Line(bark.light, 1.3, "M-54 3L-50-57M-46 3L-43-57M-53.5-6h8M-53-15h8M-52.4-24h8M-52-33h8M-51-42h7.5M-50.5-51h7")
	adit(p)
	block(p.At(-92, 6, 0.7))
	block(p.At(-76, 8, 0.6))
	p.Oval(limestone.mid, 94, -2, 38, 9)
	p.Oval(spring.mid, 94, -2, 34, 7)
	if s.life >= withCrane {
		crane(p.At(-104, -38, 1))
	}
	if s.life >= withWaterfall {
		waterfall(p.At(94, -3, 1))
	}
	if s.life >= withCrystals {
		crystals(p.At(46, 6, 0.66), gems[0])
		crystals(p.At(-140, 4, 0.6), gems[1])
		crystals(p.At(42, -87, 0.45), gems[2])
	}
}

func adit(p *pen.Pen) {
	p.Fill(sandstone.dark, "M-30 4C-34-62 34-62 30 4Z")
	p.Fade(0x38243c, 0x604048, "M-20 4V-38H20V4Z")
	halo(p, lamplight, 0, -10, 32)
	p.Line(bark.dark, 2.4, "M-11-3V-27H11V-3")
	p.Line(0xb0a8b4, 1.2, "M-7 4L-2.5-12M7 4L2.5-12M-7 1H7M-5.5-4H5.5M-4-8H4")
	p.Line(bark.mid, 3, "M-19-27L-9-38M19-27L9-38")
	p.Sweep(bark.light, bark.mid, "M-25 5L-23-38H-17L-18 5ZM25 5L23-38H17L18 5Z")
	p.Fade(bark.light.Lighter(0.2), bark.mid, "M-29-37V-45L29-44V-36Z")
	p.Discs(bark.dark, "-20 -41 1, 20 -40 1")
	pool(p, 0, 8, 60)
	lantern(p.At(-29, -36, 0.8), 0x54485c)
	lantern(p.At(29, -36, 0.8), 0x54485c)
}

func crane(p *pen.Pen) {
	const paint, dark pen.Colour = 0xffc43c, 0xc8802c
	p = p.Lamplit()
	shadow(p, 18)
	p.Line(0x54485c, 0.9, "M-56-73L0-94L27-73M-48-66V-44M-48-44L-57-34M-48-44L-39-34")
	p.Line(dark, 1.5, "M-7 0L6-13L-6-25L5-37L-5-49L5-61M7 0L-6-13L6-25L-5-37L5-49L-5-61")
	p.Line(dark, 1.4, "M-54-66l5-7l5 7l5-7l5 7l5-7l5 7l5-7l5 7l5-7l5 7")
	p.Line(paint, 2.6, "M-8 0L-5-70L0-94L5-70L8 0M-59-66H28V-73H-53Z")
	p.Fill(0x6c7490, "M17-70H31V-56H17ZM-13 2V-4H13V2Z")
	p.Fade(0xf07048, 0xc84c3c, "M-13-50V-60L-9-66H8V-50Z")
	pane(p, "M-10.5-55V-59.5L-8-63H1V-55Z")
	p.Disc(0x54485c, -48, -45, 2.2)
	block(p.At(-48.5, -19, 0.85))
}

func waterfall(p *pen.Pen) {
	p = p.Lamplit()
	p.Fade(0x58c4e4, 0xb8f0f4, "M-20-89Q-8-92 2-89Q8-86 8-74L9-50Q16-48 17-36L18 0H-15L-14-40Q-14-46-17-49L-16-76Q-16-86-20-89Z")
	p.Line(pen.White.Thin(0.7), 1.5, "M-11-84q1 6 1 16M-3-86q2 8 2 26M4-78v14M-9-40v20M-1-36v26M7-41q2 6 2 16M13-30v20M-11-62v7")
	p.Puffs(pen.White, 0xd0f0f8, "-14 -50 4, -7 -51 5, 1 -50 4.5, 8 -49 4")
	p.Glow(pen.White.Thin(0.7), 1, -6, 36, 22)
	p.Line(pen.White.Thin(0.7), 1, "M-26 3Q0 10 27 3")
	p.Puffs(pen.White, 0xd0f0f8, "-17 -1 5, -9 -3 7, 1 -2 6.5, 11 -3 7, 19 0 4.5, -22 -10 1.4, 24 -11 1.6")
}

func rails(p *pen.Pen) {
	p.Oval(sandstone.dark.Thin(0.2), 0, -2, 56, 9)
	for i := range 9 {
		p.At(float64(i)*11.5-46, 0, 1).Line(bark.mid, 3.6, "M-2 2L2-8")
	}
	p.Line(0x74748c, 2, "M-50-6H50M-52 0H49")
	p.Line(0xd8dce8, 0.8, "M-50-6.6H50M-52-.6H49")
	p.Line(bark.dark, 3, "M46-1V-15L52-2")
	p.Line(0xe0604c, 4.5, "M43-14L47-19")
}

func (s *scene) mineCart(p *pen.Pen) {
	p = p.At(-4, -1, 1).Lamplit()
	p.Puffs(0xffe070, 0xe09c30, "-17 -37 7, -7 -42 8, 5 -43 8, 16 -38 7")
	p.Fill(0xfff4b8, "M-21-40l4-3l3 3l-4 1ZM-10-46l5-2l2 4l-5 1ZM3-47l5-1l2 4l-5 0ZM13-41l4-2l3 3l-4 1Z")
	crystals(p.At(6, -36, 0.45), gems[0])
	p.Fade(0x6c94b0, 0x44608c, "M-26-34H26L20-9H-20Z")
	p.Line(0x384c74, 2.6, "M-12-33L-10-10M12-33L10-10M-20-10H20")
	p.Line(0x9cbcd0, 4.5, "M-27-34H27")
	p.Discs(0xd8e8f0, "-11.5 -27 .9, -10.6 -18 .9, 11.5 -27 .9, 10.6 -18 .9")
	for _, x := range [...]float64{-13, 13} {
		p.Disc(0x383850, x, -7, 7.5)
		p.Disc(0xa8acc0, x, -7, 5)
		p.Disc(0xe0604c, x, -7, 2.2)
	}
}
