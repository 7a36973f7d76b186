package places

import "tilewise/ui/internal/games/gamematch3/scenery/pen"

// oldOak is the forest's landmark. Somebody lives in it.
func (s *scene) oldOak(p *pen.Pen) {
	const door = "M-13 1V-16C-13-36 13-36 13-16V1Z"
	shadow(p, 84)
	s.clump(p, oakLeaf.mid, oakLeaf.dark, 0, -160, 108, 40)
	p.Sweep(oldBark.light, oldBark.dark, "M-78 2C-50-6-36-20-35-50C-34-72-40-84-54-96C-66-106-80-122-86-142L-72-146"+
		"C-62-126-44-112-26-108Q-20-130-24-160H-2Q2-134 8-118C26-120 44-132 52-154L68-148C60-122 40-106 36-84"+
		"Q35-78 35-72C56-74 84-72 112-84L114-79C90-64 60-62 35-57C34-22 52-6 80 2Q58 7 42-2Q44 5 50 9Q28 8 18 1H-18"+
		"Q-30 9-52 9Q-44 4-42-2Q-58 7-78 2Z")
	p.Line(oldBark.dark.Thin(0.45), 1.4, "M-40-6Q-26-22-26-48M-25-62Q-26-84-42-98M40-6Q25-22 25-50M24-70Q24-96 42-114"+
		"M-12-88Q-10-110-14-130M12-92q0-10 6-18M-19-36q-2-8 0-18")
	p.Fade(moss.light, moss.mid, "M-78 2C-50-6-37-20-35-46Q-28-38-33-30Q-29-20-39-17Q-40-7-51-7Q-60 3-78 2Z"+
		"M80 2Q56-5 46-18Q40-8 50-5Q60 5 80 2ZM40-73C56-75 70-73 84-76Q78-69 70-70Q62-66 56-69Q46-66 40-73Z")
	for _, at := range [...]pen.Point{{X: -84, Y: -146}, {X: 76, Y: -152}, {X: -32, Y: -160}, {X: 26, Y: -166}} {
		s.crown(p.At(at.X, at.Y, 1.4), moss)
	}
	s.clump(p, moss.light, moss.dark, 117, -86, 10, 7)
	p.Line(oldBark.dark, 6, door)
	p.Lamplit().Fade(0xe0a050, 0xb87040, door)
	p.Line(oldBark.mid.Thin(0.6), 0.8, "M-6.5 0V-28M0 0V-30M6.5 0V-28")
	halo(p, lamplight, 0, -19, 26)
	pane(p, "M-4.5-19C-4.5-25 4.5-25 4.5-19S-4.5-13-4.5-19Z")
	p.Disc(oldBark.dark, 8.5, -11, 1.4)
	p.Line(stone.mid, 4, "M-14 3H14")
	casement(p.At(-9, -52, 1.3), 0xd8b080)
	casement(p.At(13, -72, 1), 0xd8b080)
	pool(p, 0, 8, 70)
	p.Line(oldBark.dark, 1.4, "M-34-48H-47V-44")
	lantern(p.At(-47, -44, 0.95), oldBark.dark)
	s.fern(p.At(-84, 4, 0.55), moss)
	s.fern(p.At(66, 8, 0.45), moss)
	if s.life >= withToadstools {
		toadstools(p.At(-52, 10, 0.7))
		toadstools(p.At(94, 6, -0.6))
	}
	if s.life >= withBluebells {
		s.bluebellDrift(p.At(-124, 4, 0.66))
		s.bluebells(p.At(38, 10, 0.7))
	}
	if s.life >= withOwl {
		owl(p.At(72, -73, 1))
	}
}

// fern is about 76 by 48.
func (s *scene) fern(p *pen.Pen, c tones) {
	const frond = "M0 0L-5-9L-1-9L-7-18L-1-17L-6-27L0-25L-3-35L3-31L2-41L7-37L9-45L12-42L20-49L15-40L18-38L12-35L17-31" +
		"L9-28L15-23L6-20L12-14L4-12L8-6Z"
	for i, lean := range [...]float64{-4, 22, 50} {
		for _, side := range [...]float64{-1, 1} {
			p.At(0, 0, side*s.between(0.8, 1.05)*(1-0.1*float64(i))).Turned(lean+s.between(-7, 7)).
				Fade(c.mid.Mix(c.light, 0.3+0.35*float64(i)), c.dark, frond)
		}
	}
}

func mossyRock(p *pen.Pen) {
	rock(p, tones{0xb8c0b4, 0x8c9c98, 0x5c7074})
	p.Fade(moss.light, moss.mid, "M-15-9Q-11-21-1-20Q8-20 12-12Q8-8 5-12Q2-6-3-10Q-6-5-9-9Q-12-6-15-9Z")
}

func (s *scene) fallenLog(p *pen.Pen) {
	shadow(p, 58)
	s.fern(p.At(28, -16, 0.7), moss)
	p.Fade(oldBark.light, oldBark.dark, "M-44-26L-8-27L-2-40L6-38L4-28L48-27C57-24 57-4 48-2L-44 1Z")
	p.Line(oldBark.dark.Thin(0.5), 1.2, "M-28-8H4M12-11H42M-20-15H-2")
	p.Fade(moss.light, moss.mid, "M-38-27Q0-31 46-28Q52-24 46-21Q38-16 32-21Q24-12 16-20Q8-16 2-21Q-8-13-16-21Q-30-16-38-27Z")
	p.Oval(0xe0bc88, -44, -12.5, 10, 13.5)
	p.Oval(0xb88c60, -44, -12.5, 7.5, 10.5)
	p.Oval(oldBark.dark, -43.5, -12, 5.5, 8.2)
	tuft(p.At(-20, 3, 1.1), moss.mid)
	if s.life >= withToadstools {
		toadstools(p.At(22, 3, 0.72))
	}
}

func toadstools(p *pen.Pen) {
	shadow(p, 20)
	halo(p, 0xff9c78, 0, -16, 36)
	for _, one := range [...]*pen.Pen{p.At(13, -1, 0.62).Turned(14), p.At(-2, 0, 1).Turned(-4), p.At(-15, 2, 0.45)} {
		one = one.Brightened(0.6)
		one.Sweep(0xfffaec, 0xd8c4b0, "M-5 0Q-3-8-3-17H3Q3-8 5 0Q0 2-5 0Z")
		one.Oval(0xe0c0a0, 0, -16, 13, 2.8)
		one.Fade(0xff7458, 0xd43840, "M-15-17C-14-35 14-35 15-17Q14-15 11-16.5Q0-19-11-16.5Q-14-15-15-17Z")
		one.Discs(0xfff8e8, "-7 -23 2.3, 1 -27 1.9, 8 -22 2.1, 0 -21 1.2")
	}
}

// bluebells are about 26 by 28.
func (s *scene) bluebells(p *pen.Pen) {
	p = p.Lamplit()
	halo(p, 0x6878f0, 0, -14, 20)
	for _, size := range [...]float64{-s.between(0.7, 0.9), s.between(0.9, 1.1)} {
		stem := p.At(size, 0, size)
		stem.Line(moss.dark, 1.1, "M0 0C0-14 0-28 11-26")
		for _, bell := range [...]*pen.Pen{stem.At(11, -26, 0.85), stem.At(5, -23, 1), stem.At(2, -15, 1)} {
			bell.Turned(-22).Fade(0xa0b0ff, 0x5858e0, "M0 0C-3.5 0-2.5 5-4.5 7.5L-1.5 6.5L0 8L1.5 6.5L4.5 7.5C2.5 5 3.5 0 0 0Z")
		}
	}
	tuft(p, moss.dark)
}

func (s *scene) bluebellDrift(p *pen.Pen) {
	p.Glow(pen.Colour(0x6c70e8).Thin(0.75), 0, -8, 66, 22)
	for i := range 9 {
		row := float64(i / 5)
		s.bluebells(p.At(float64(i%5)*18-36+row*9+s.between(-3, 3), row*11-12+s.between(-2, 2), 0.85+row*0.15))
	}
}

// deer faces right, and is 66 by 84.
func deer(p *pen.Pen) {
	const light, coat, dark, cream pen.Colour = 0xe8a868, 0xcc8450, 0x9c6040, 0xfff0d8
	p = p.Lamplit()
	shadow(p, 28)
	p.Fill(dark, "M-17-30L-9-28L-13-16L-11 0H-14L-17.5-16ZM8-28H14L15-15L17 0H14L11-15Z")
	p.Fill(cream, "M-23-38Q-32-40-31-48Q-24-47-20-41Z")
	p.Fade(light, coat, "M-25-33C-26-46-10-44 0-43C7-43 9-50 11-60L22-57C20-48 21-38 16-30Q13-26 10-25L8.5-14L8 1H5L4.5-14L3-24"+
		"Q-5-22-12-25Q-15-20-21-16L-21 1H-24L-25.5-17Q-22-22-24-27Z")
	p.Fill(cream, "M21.5-55C20-48 21-38 16-30Q13-38 16-46Q17-52 17-55Z")
	p.Discs(cream, "-18 -37 1.4, -12 -39 1.3, -6 -38 1.4, 0 -38.5 1.2, -14 -34 1.2, -8 -33.5 1.2, -2 -34 1")
	p.Line(eyeColour, 2.8, "M-22.5-.5v1M6.5-.5v1M-12.5-1v.5M15.5-1v.5")
	p.Line(0xf0dcb4, 1.9, "M14-67Q9-74 10-84M11-74L5-78M10-79L14-83M20-67Q24-74 23-84M22.5-74L28-78M23-79L19.5-82")
	p.Fill(coat, "M12-62Q2-61 0-70Q9-71 13-66ZM21-66Q26-72 32-70Q30-63 23-62Z")
	p.Fill(0xf8c8b0, "M10-63.5Q4-64 3-68.5Q8-68 10-63.5Z")
	p.Fade(light, coat.Lighter(0.15), "M9.5-61C9-71 23-71 24.5-63Q27-60 31-58C33-53 24-51 18-52C12-53 10-56 9.5-61Z")
	p.Fill(cream, "M31-56C30-52 23-51 18-52Q22-56 31-56Z")
	p.Oval(eyeColour, 30.5, -57.5, 1.9, 1.5)
	eye(p.At(19.5, -61.5, 1.9))
}
