package places

import "tilewise/ui/internal/games/gamematch3/scenery/pen"

const ironwork pen.Colour = 0xfffcf4

// glasshouse is the aviary's landmark.
func (s *scene) glasshouse(p *pen.Pen) {
	s.palm(p.At(-108, -10, -1.05))
	s.tree(p.At(108, -16, 0.85), jacaranda)
	shadow(p.Stretched(1, 0.4), 110)
	halo(p, lamplight, 0, -48, 120)
	for _, side := range [...]float64{-1, 1} {
		s.glassWing(p.At(0, 0, side))
	}
	s.dome(p)
	s.hibiscus(p.At(-94, 5, 0.75))
	s.hibiscus(p.At(-42, 7, 0.6))
	s.hibiscus(p.At(44, 7, 0.6))
	s.hibiscus(p.At(92, 5, 0.75))
	if s.life >= withSongbirds {
		songbird(p.At(-66, -55, 0.85), plumage[0], 0xffe8d8)
		songbird(p.At(64, -55, -0.85), plumage[1], 0xffd8a0)
		flyingBird(p.At(-58, -108, 1.1), plumage[1])
		flyingBird(p.At(56, -116, -1), plumage[0])
		flyingBird(p.At(82, -94, -0.9), plumage[2])
	}
	if s.life >= withFlamingos {
		flamingo(p.At(-136, 6, -0.66))
	}
}

// glaze fills a shape with glass.
func glaze(p *pen.Pen, path string) {
	if p.IsNight() {
		p.Lit().Fade(0x5c98a0, 0xffd484, path)
	} else {
		p.Fade(0xc8f4f8, 0x68c4cc, path)
	}
}

func (s *scene) glassWing(p *pen.Pen) {
	const shape = "M36-6V-54H62C82-54 90-44 90-30V-6Z"
	glaze(p, shape)
	s.spray(p.At(64, -6, 0.62).Hazed(lagoon.mid, 0.3), jungle)
	p.Line(ironwork, 1.1, "M48-6V-54M60-6V-32Q60-46 56-54M71-6V-32Q71-48 62-54M81-6V-32Q81-50 64-54M36-44H86")
	p.Line(ironwork, 2.2, shape+"M36-31H90")
	p.Fade(limestone.light, limestone.dark, "M36 1V-8H93V1Z")
}

func (s *scene) dome(p *pen.Pen) {
	const (
		shape  = "M-40-6V-60C-44-88-22-104 0-108C22-104 44-88 40-60V-6Z"
		cupola = "M-8-107V-117H8V-107Z"
		door   = "M-12 0V-26C-12-43 12-43 12-26V0Z"
		gilt   = 0xf8c858
	)
	glaze(p, shape)
	inside := p.Hazed(lagoon.mid, 0.3)
	s.palm(inside.At(-5, -8, 0.92))
	s.bush(inside.At(-22, -8, 0.7), jungle)
	s.bush(inside.At(22, -8, 0.7), jungle)
	p.Fill(pen.White.Thin(0.4), "M-34-66C-34-84-24-95-12-100C-20-90-25-80-25-66Z")
	for _, side := range [...]float64{-1, 1} {
		p.At(0, 0, side).Line(ironwork, 1.1, "M0-108V-40M0-108C10-98 15-80 14-60V-6M0-108C20-100 30-82 28-60V-6"+
			"M0-74Q22-74 39-77M0-90Q16-90 29-93M14-44C14-54 28-54 28-44C28-54 40-54 40-44M0-44C0-54 14-54 14-44M14-26H40")
	}
	p.Line(ironwork, 2.4, shape)
	p.Line(ironwork, 4.5, "M-42-60Q0-56 42-60")
	p.Line(gilt, 1.2, "M-42-60Q0-56 42-60")
	glaze(p, cupola)
	p.Line(ironwork, 1.5, cupola+"M-3-107V-117M3-107V-117")
	p.Sweep(0xffe490, 0xe0a040, "M-11-116C-11-124-2-124 0-133C2-124 11-124 11-116Z")
	p.Disc(gilt, 0, -133, 2)
	p.Fade(limestone.light, limestone.dark, "M-43 2V-8H43V2Z")
	p.Fade(0x288c8c, 0x186470, door)
	if p.IsNight() {
		pane(p, door)
	}
	p.Line(gilt, 0.9, "M0 0V-38M-12-26H12M0-26L-8-35M0-26L8-35M-6-4V-22M6-4V-22")
	p.Line(ironwork, 2.6, door)
	p.Line(limestone.light, 3.4, "M-16 2H16M-19 5H19")
	pool(p, 0, 12, 80)
}
