package places

import "tilewise/ui/internal/games/gamematch3/scenery/pen"

// sweetShop is the shop's landmark.
func (s *scene) sweetShop(p *pen.Pen) {
	s.flossTree(p.At(-92, -12, 0.95), mintLeaf)
	s.flossTree(p.At(142, -12, 0.7), lilac)
	shadow(p, 92)
	turret(p.At(76, -4, 1))
	shopRoof(p)
	s.shopFront(p)
	gumdrop(p.At(-74, 4, 0.7), pastels[1])
	gumdrop(p.At(92, 2, 0.6), pastels[2])
	if s.life >= withLollipops {
		lollipop(p.At(-122, 2, 0.95), brights[0])
		lollipop(p.At(-146, -2, 0.7), brights[4])
		lollipop(p.At(114, 2, 0.8), brights[5])
	}
	if s.life >= withBunting {
		pole(p.At(-170, 0, 1), 92)
		pole(p.At(170, 0, 1), 84)
		garland(p, pen.Point{X: -170, Y: -92}, pen.Point{X: -46, Y: -100}, 10, flag)
		garland(p, pen.Point{X: 90, Y: -72}, pen.Point{X: 170, Y: -84}, 6, flag)
	}
	if s.life >= withBalloons {
		balloons(p.At(-84, 6, 0.9))
		for i, at := range [...]pen.Point{{X: -104, Y: -106}, {X: -140, Y: -114}, {X: 108, Y: -104}} {
			loose := p.At(at.X, at.Y, 0.8-0.1*float64(i)).Turned(8)
			loose.Line(0xa8809c, 0.8, "M0 2q-4 5 0 9t-1 9")
			balloon(loose, brights[i+1])
		}
	}
}

func turret(p *pen.Pen) {
	p.Sweep(0xb4ecdc, 0x6cbcb8, "M-18 0V-74H18V0Q0 4-18 0Z")
	p.Fill(icing.Thin(0.6), "M-18-8L18-20V-14L-18-2ZM-18-28L18-40V-34L-18-22ZM-18-48L18-60V-54L-18-42Z")
	casement(p.At(4, -44, 1.1), icing)
	whip(p.At(0, -72, 1.2), 0xffe0a0)
}

func shopRoof(p *pen.Pen) {
	p.Sweep(0xf4cc90, 0xd09c68, "M-44-96V-120H-31V-96Z")
	p.Line(icing, 4.5, "M-45-120H-30")
	p.Fade(0xb8786c, 0x8c5450, "M-72-58Q-62-74-54-104H54Q62-74 72-58Z")
	for row := range 3 {
		for i := range 11 {
			y := float64(row)
			tile := p.At((float64(i)-5)*(12.4-y), -68-y*9.5, 1)
			tile.Line(0xd8a08c, 1.1, "M-5.5 0C-5 7 5 7 5.5 0")
		}
	}
	p.Fade(0xffd4e2, 0xf890b4, "M-58-96C-60-114-30-114 0-114S60-114 58-96C60-84 50-84 49-92S41-96 41-90C41-80 31-80 31-90"+
		"H-30C-30-84-38-84-38-91S-46-97-47-90C-49-79-61-84-58-96Z")
	p.Line(pen.White.Thin(0.7), 2, "M-51-102Q-47-108-34-109")
	p.Fade(0xfff6e4, 0xfce4c8, "M-26-58V-84C-26-114 26-114 26-84V-58Z")
	p.Line(icing, 4.5, "M-27-66V-84C-27-115 27-115 27-84V-66")
	halo(p, lamplight, 0, -82, 40)
	wrapped(p.At(0, -82, 1.4).Turned(-10).Lamplit(), strawberry)
	whip(p.At(0, -110, 0.55), icing)
	p.Line(0x6c9c58, 1.1, "M0-130Q1-136 6-138")
	p.Disc(0xe83c5c, 0, -127, 5)
	p.Disc(pen.White.Thin(0.7), -1.7, -128.8, 1.3)
}

func (s *scene) shopFront(p *pen.Pen) {
	const window, door = "M-21-9V-44H21V-9Z", "M-10 0V-28C-10-41 10-41 10-28V0Z"
	p.Fade(0xf0ccb8, 0xfff2dc, "M-64 0V-60H64V0Z")
	p.Fill(0xf4a0bc, "M-65 1V-7H65V1Z")
	for side, x := range [...]float64{-38, 38} {
		glass := p.At(x, 0, 1)
		pool(glass, 0, 8, 56)
		glass.Line(0x6cc4b8, 4, window)
		if p.IsNight() {
			pane(glass, window)
		} else {
			glass.Fade(0x8c84bc, 0xc0d4f0, window)
			glass.Fill(pen.White.Thin(0.22), "M-16-9L2-44H10L-8-9ZM-4-9L14-44H17L-1-9Z")
		}
		glass.Line(icing, 1.4, "M-20-25H20")
		if s.life >= withSweets {
			display(glass.Lit(), side*3)
		}
		glass.Line(icing, 3, "M-23-8H23")
	}
	p.Line(icing, 4, door)
	p.Fade(0x74d0c0, 0x4ca8a8, door)
	pane(p, "M-6-19V-27C-6-35 6-35 6-27V-19Z")
	p.Disc(0xffd860, 6, -14, 1.5)
	p.Line(icing, 3.5, "M-14 2H14")
	for i := range 11 {
		c, x := [...]pen.Colour{strawberry.Lighter(0.1), icing}[i%2], float64(i)-5.5
		top, low := x*12, x*13
		p.Polygon(c.Darker(0.1), c, []pen.Point{{X: top, Y: -63}, {X: top + 12, Y: -63}, {X: low + 13, Y: -50}, {X: low, Y: -50}})
		p.At(low, -50.3, 1).Fill(c.Darker(0.05), "M0 0C0 8.5 13 8.5 13 0Z")
	}
	p.Line(icing, 3, "M-67-63H67")
}

// display fills a window's two shelves.
func display(p *pen.Pen, first int) {
	for i := range 3 {
		at := p.At(float64(i-1)*13.5, 0, 1)
		jar(at.At(0, -9.5, 0.92), brights[(first+i)%len(brights)])
		at.Line(icing, 1.2, "M0-26V-32")
		peppermint(at.At(0, -35, 0.35), brights[(first+i+2)%len(brights)])
	}
}
