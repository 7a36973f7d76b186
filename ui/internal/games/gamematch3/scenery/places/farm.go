package places

import "tilewise/ui/internal/games/gamematch3/scenery/pen"

// farm is the orchard's landmark.
func (s *scene) farm(p *pen.Pen) {
	poplar(p.At(-38, -18, 1.25), foliage)
	s.appleTree(p.At(62, -16, 0.95))
	windmill(p.At(-84, -8, 1))
	barn(p)
	s.blossomTree(p.At(104, 0, 0.85))
	s.blossomTree(p.At(-148, -2, 0.72))
	s.appleTree(p.At(154, -8, 0.62))
	fence(p.At(-72, 5, 0.7))
	s.bush(p.At(52, 4, 0.62), foliage)
	if s.life >= withLanterns {
		p.Line(bark.mid, 2, "M134 4V-46M-128 6V-44")
		garland(p, pen.Point{X: 42, Y: -46}, pen.Point{X: 134, Y: -45}, 5, paperLantern)
		garland(p, pen.Point{X: -128, Y: -43}, pen.Point{X: -42, Y: -46}, 5, paperLantern)
	}
}

func barn(p *pen.Pen) {
	const trim, roof = 0xfff6e8, "M-45-40L-32-72L0-90L32-72L45-40"
	shadow(p, 54)
	p.Fade(0xe8685a, 0xc84448, "M-40 0V-44L-30-71L0-87L30-71L40-44V0Z")
	p.Line(pen.Dusk.Thin(0.13), 0.9, "M-32 0V-64M-24 0V-73M-16 0V-77M-8-40V-82M0-40V-86M8-40V-82M16 0V-77M24 0V-73M32 0V-64")
	p.At(0, 4, 0.97).Line(pen.Dusk.Thin(0.22), 6, "M-39-48L-31-72L0-90L31-72L39-48")
	p.Fill(stone.mid, "M-41 1V-5H41V1Z")
	p.Line(trim, 2.4, "M-39-5V-44M39-5V-44M-39-43H39")
	p.At(0, -2, 1.01).Line(0x5c5a7c, 6, roof)
	p.At(0, 1, 0.99).Line(trim, 2.4, roof)
	p.Fill(0x4a2c34, "M-13 1V-34H13V1Z")
	if p.IsNight() {
		pane(p, "M-13 1V-34H13V1Z")
		pool(p, 0, 6, 60)
	}
	p.Fade(straw.light, straw.dark, "M-13 1V-12Q-4-15 0-7Q8-9 13-3V1Z")
	for _, side := range [...]float64{-1, 1} {
		door := p.At(0, 0, side)
		door.Fill(0xb83c44, "M13 0V-34H29V0Z")
		door.Line(trim, 1.9, "M13 0V-34H29V0ZL29-34M13-34L29 0M0-35H30")
	}
	casement(p.At(0, -52, 1.5), trim)
	p.Line(0x4a4868, 1.1, "M0-94V-106M-6-100H6M3.5-102L6-100L3.5-98")
	p.Fill(0x4a4868, "M-6-112Q-2-112-1-109Q2-109 2-113L5-112.5L4-111Q4-105 0-105Q-4-105-6-112Z")
}

func windmill(p *pen.Pen) {
	shadow(p, 28)
	p.Sweep(0xfffaec, 0xd4c4b8, "M-21 0L-13-68H13L21 0Q0 4-21 0Z")
	p.Line(pen.Dusk.Thin(0.1), 2.4, "M-14-10h4M8-18h5M-10-30h4M6-48h4M11-7h4")
	p.Sweep(0x7c7ca4, 0x4c4a70, "M-16-66C-16-80-6-87 0-89C6-87 16-80 16-66Q0-63-16-66Z")
	p.At(0, 1.5, 1.3).Fill(bark.mid, archShape)
	casement(p.At(0, -28, 0.85), bark.light)
	for i := range 4 {
		sail := p.At(0, -72, 1).Turned(28 + 90*float64(i))
		sail.Fill(0xfffcf2, "M1-11H11L13-50H1Z")
		sail.Line(bark.light, 0.7, "M1-11H11L13-50H1M1-19H11.4M1-27H11.8M1-35H12.2M1-43H12.6M6-11L7-50")
		sail.Line(bark.mid, 2.2, "M0 0V-52")
	}
	p.Disc(bark.dark, 0, -72, 3.6)
}
