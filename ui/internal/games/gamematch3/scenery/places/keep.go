package places

import "tilewise/ui/internal/games/gamematch3/scenery/pen"

// keep is the castle's landmark.
func (s *scene) keep(p *pen.Pen) {
	s.moat()
	walls := p.At(0, -9, 1)
	s.tower(walls.At(-27, -30, 0.75), 62, 1)
	s.tower(walls.At(29, -30, 0.72), 52, 1)
	battlement(walls.At(0, -30, 1), 4, 34)
	s.tower(walls.At(0, -44, 0.9), 36, 0)
	battlement(walls, 12, 32)
	casement(walls.At(-36, -12, 0.75), masonry.dark)
	casement(walls.At(36, -12, 0.75), masonry.dark)
	s.tower(walls.At(-62, 1, 1), 48, 0)
	s.tower(walls.At(62, 1, 1), 48, 0)
	gatehouse(walls.At(0, 1, 1))
	if s.life >= withSwans {
		swan(p.At(-96, 3, -0.62))
		swan(p.At(58, 11, 0.6))
	}
	s.roseBush(p.At(-132, 14, 0.7))
	s.roseBush(p.At(130, 14, 0.7))
	if s.life >= withDragon {
		flyingDragon(p.At(-122, -84, 0.62))
	}
}

func (s *scene) moat() {
	p := s.At(s.Gate.X, s.Gate.Y, s.Scale) // Its banks must match the land at night.
	p.Oval(s.place.land.light, 0, -4, 125, 24)
	p.Oval(lake.dark, 0, -5, 120, 21)
	p.Fade(lake.mid, lake.light, "M-119-4C-119-30 119-30 119-4C119 22-119 22-119-4Z")
	p.Fade(pen.White.Thin(0.5), pen.White.Thin(0), "M-74-4H-50V12H-74ZM50-4H74V12H50ZM-46-4H46V7H-46Z")
	p.Line(pen.White.Thin(0.6), 1, "M-108-4h12M-84 7h14M-44 10h16M28 9h12M84 3h16M98-9h10")
	p.Oval(stone.dark, 0, -9, 87, 9)
	p.Oval(s.place.land.mid, 0, -11, 86, 8.5)
}

// battlement is a wall with so many merlons.
func battlement(p *pen.Pen, merlons int, height float64) {
	half := float64(merlons)*5 - 2
	p.Box(masonry.mid, masonry.mid.Mix(masonry.dark, 0.5), -half, -height, 2*half, height)
	for i := range merlons {
		x := float64(i)*10 - half
		p.Box(masonry.light, masonry.mid, x, -height-5, 6, 5.5)
		p.At(x, -height*float64(2+i*5%7)/11, 1).Line(masonry.dark.Thin(0.5), 2.2, "M1 0h4")
	}
	p.Box(masonry.dark.Thin(0.6), masonry.dark.Thin(0), -half, 4-height, 2*half, 4)
}

func (s *scene) tower(p *pen.Pen, height float64, banner int) {
	p.Stretched(1, height/50).Sweep(masonry.light, masonry.dark, "M-14 0L-12-50H12L14 0Q0 4-14 0Z")
	p.Line(masonry.dark.Thin(0.45), 2.2, "M-9-7h4M2-12h5M-8-17h3")
	top := p.At(0, -height, 1)
	casement(top.At(0, 23, 0.85), masonry.dark)
	top.Fill(pen.Dusk.Thin(0.15), "M-12 4H12V8Q0 11-12 8Z")
	top.Sweep(masonry.light, masonry.dark, "M-15-3H15V3L12 6Q0 8-12 6L-15 3Z")
	if s.life >= withFlags {
		pennant(top.At(0, -33, 0.9), banners[banner])
	}
	top.Sweep(0x84a8f4, 0x4858b4, "M-19-2Q-7-14 0-36Q7-14 19-2Q0 4-19-2Z")
	top.Line(pen.White.Thin(0.22), 0.9, "M-12-9Q0-5 12-9M-7-17Q0-14 7-17")
	top.Disc(0xffd860, 0, -36, 1.8)
}

func gatehouse(p *pen.Pen) {
	const arch = "M-11 0V-17C-11-32 11-32 11-17V0Z"
	p.Fill(pen.Dusk.Thin(0.14), "M20 0V-36H27V0Z")
	p.Fade(masonry.light, masonry.mid, "M-21 0V-40L-23-42V-51H-15V-46H-10V-51H-3V-46H3V-51H10V-46H15V-51H23V-42L21-40V0Z")
	p.Line(masonry.dark, 5, "M-11-2V-17C-11-32 11-32 11-17V-2")
	p.Fill(0x44406c, arch)
	if p.IsNight() {
		pane(p, arch)
	}
	p.Line(bark.dark, 1.1, "M-6-26V-15M0-28V-15M6-26V-15M-9-23H9M-11-18H11")
	p.Fill(banners[0], "M-4-42H4V-37Q4-34 0-32Q-4-34-4-37Z")
	p.Disc(0xffd860, 0, -38, 1.6)
	p.Fill(bark.dark, "M-16 24H16V27H-16Z")
	p.Fade(bark.mid, bark.light.Lighter(0.15), "M-11 0H11L16 24H-16Z")
	p.Line(bark.dark.Thin(0.45), 0.8, "M-12 4H12M-12.5 8.5H12.5M-13.5 13.5H13.5M-15 19H15")
	p.Line(0x5c5c7c, 0.9, "M-15-24L-15 22M15-24L15 22")
	pool(p, 0, 14, 50)
}
