package places

import "tilewise/ui/internal/games/gamematch3/scenery/pen"

const lamplight pen.Colour = 0xffc060

// halo is the glow round a light. There is none by day.
func halo(p *pen.Pen, c pen.Colour, x, y, radius float64) {
	if p.IsNight() {
		p.Lit().Glow(c.Thin(0.55), x, y, radius, radius)
	}
}

// pool is the light that a lamp throws on the ground.
func pool(p *pen.Pen, x, y, radius float64) {
	if p.IsNight() {
		p.Lit().Glow(lamplight.Thin(0.42), x, y, radius, radius*0.4)
	}
}

// pane is glass that mirrors the sky by day, and is lit at night.
func pane(p *pen.Pen, path string) {
	if p.IsNight() {
		p.Lit().Fade(0xffeaa8, 0xffb450, path)
	} else {
		p.Fade(0x5c7cb4, 0xa4d4ee, path)
	}
}

const archShape = "M-4 0V-8C-4-14 4-14 4-8V0Z"

// casement is an arched window, 8 by 13.
func casement(p *pen.Pen, frame pen.Colour) {
	halo(p, lamplight, 0, -6, 20)
	p.Line(frame, 2.4, archShape)
	pane(p, archShape)
	p.Line(frame, 0.8, "M0 0V-12M-4-6H4")
}

// lantern hangs from the origin, and is 16 high.
func lantern(p *pen.Pen, iron pen.Colour) {
	const glass = "M-4.5 5H4.5L3 14H-3Z"
	halo(p, lamplight, 0, 9, 34)
	p.Lit().Fade(0xfff6d0, 0xffd070, glass)
	p.Line(iron, 1, glass)
	p.Fill(iron, "M-6.5 5.5Q-2 3-1-1H1Q2 3 6.5 5.5ZM-3.5 14H3.5L1 17H-1Z")
}

// lampPost is 50 high.
func lampPost(p *pen.Pen, iron pen.Colour) {
	pool(p, 0, 0, 58)
	shadow(p, 7)
	p.Fill(iron, "M-4.5 1Q-4.5-3-2.5-4L-2-11L-1.2-12V-35H1.2V-12L2-11L2.5-4Q4.5-3 4.5 1Z")
	lantern(p.At(0, -50, 1), iron)
}

// fireflies come out at night.
func (s *scene) fireflies(count float64) {
	if !s.IsNight() {
		return
	}
	s.reseed(5)
	for range s.forArea(count) {
		at := s.anywhere()
		p := s.Lit().At(at.X, at.Y-20, s.between(0.6, 1.2))
		p.Glow(pen.Colour(0xd8f078).Thin(0.55), 0, 0, 9, 9)
		p.Disc(0xf8ffc0, 0, 0, 1.1)
	}
}

// garland draws a cord that sags between two points, and so many things hanging from it.
func garland(p *pen.Pen, from, to pen.Point, count int, hang func(p *pen.Pen, i int)) {
	const parts = 16
	sag := (to.X - from.X) * 0.55
	at := func(t float64) pen.Point {
		return pen.Point{X: from.X + (to.X-from.X)*t, Y: from.Y + (to.Y-from.Y+sag*(1-t))*t}
	}
	cord := make([]pen.Point, parts+1)
	for i := range cord {
		cord[i] = at(float64(i) / parts)
	}
	p.Thread(0x7a5a66, 0.9, cord)
	for i := range count {
		hook := at((float64(i) + 0.5) / float64(count))
		hang(p.At(hook.X, hook.Y, 1), i)
	}
}
