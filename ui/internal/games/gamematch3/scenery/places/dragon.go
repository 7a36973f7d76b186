package places

import "tilewise/ui/internal/games/gamematch3/scenery/pen"

const (
	eyeColour pen.Colour = 0x30243c
	belly     pen.Colour = 0xffe8b0
	horn      pen.Colour = 0xffd060
)

var scales = tones{0xff9c7c, 0xf4685c, 0xc8445c}

// eye has a radius of 1.
func eye(p *pen.Pen) {
	p.Oval(eyeColour, 0, 0, 1, 1.15)
	p.Lit().Disc(pen.White, -0.25, -0.4, 0.38)
}

// dragon sits and faces right.
func dragon(p *pen.Pen) {
	p = p.Lamplit()
	shadow(p, 32)
	dragonWing(p.At(6, -34, -0.62).Turned(-8))
	dragonWing(p.At(-6, -30, 0.95))
	p.Fill(horn, "M-38-17L-45-21L-40-32L-32-23ZM-29-9l3-7l4 7ZM-21-10l1-8l6 4Z")
	p.Fade(scales.mid, scales.dark, "M-8-16C-18-8-33-4-37-21C-44-4-28 4-6 0Z")
	p.Oval(scales.dark, 17, -2, 8, 3.6)
	p.Fade(scales.light, scales.mid, "M-4-44C-8-32-17-24-16-11C-15 3 18 3 19-11C20-22 13-32 12-44Z")
	p.Fade(belly, 0xfcc888, "M5-40C3-28-2-20 0-9C2 1 17 0 18-11C19-22 13-30 12-40Z")
	p.Line(0xe8a468, 0.9, "M3-29Q9-27 14-29M1-22Q9-19 17-22M0-15Q9-12 18-15M1-8Q9-5 17-8")
	p.Fade(scales.light, scales.dark, "M-15-9C-16-22 2-22 2-9L2-5C10-5 11 2 5 2H-7C-12 1-15-3-15-9Z")
	p.Discs(belly, "7.5 0 1.3, 4.5 1 1.3, 23 -1.5 1.2")
	p.Line(scales.dark, 4.6, "M15-30Q21-29 23-35")
	p.Line(scales.mid, 5, "M-1-30Q1-23 7-24")
	dragonHead(p.At(5, -52, 1))
}

func dragonWing(p *pen.Pen) {
	p.Fade(0xffd890, 0xf8a468, "M0 0C-2-14-8-26-18-32C-26-28-34-20-37-9Q-29-14-26-4Q-19-9-15 1Q-8-3 0 4Z")
	p.Line(scales.dark.Thin(0.6), 1, "M-18-31Q-25-18-26-5M-18-31Q-14-16-15 0")
	p.Line(scales.mid, 2.8, "M0 1C-2-14-8-26-18-32C-26-28-34-20-37-9")
}

func dragonHead(p *pen.Pen) {
	p.Fill(horn, "M-9-8Q-15-15-13-23Q-7-17-2-13ZM1-13Q-1-20 3-25Q5-18 9-12ZM-12-5L-20-3L-13 2L-18 7L-9 8Z")
	p.Fade(scales.light, scales.mid, "M-14 0C-14-17 10-19 14-6C20-8 28-6 28 2C28 12 12 14 0 13C-8 12-14 8-14 0Z")
	p.Oval(pen.White, 4, -3, 4.6, 5.4)
	eye(p.At(5, -2.6, 3.2))
	p.Oval(scales.dark.Thin(0.45), -3, 5.5, 3.6, 2.4)
	p.Line(0x8c2c48, 1.2, "M6 6.5Q13 11 22 7M22.5-1.5l.6 .8")
	p.Fill(pen.White, "M11 8.8l1.6 3l1.6-2.6Z")
}

// flyingDragon is the young one, round the origin.
func flyingDragon(p *pen.Pen) {
	p = p.Lamplit()
	dragonWing(p.At(8, -6, 0.8).Turned(34))
	p.Fill(horn, "M-42 0L-50-2L-48-14L-38-7Z")
	p.Fade(scales.mid, scales.dark, "M-10-2C-22 8-36 12-42-4C-46 18-24 22-4 14Z")
	p.Line(scales.dark, 5, "M-8 12L-12 21H-8M12 8L16 15H19")
	p.Fade(scales.light, scales.mid, "M14-16C6-6-16-10-17 5C-16 20 20 20 24-8Z")
	p.Fill(belly, "M23-6C20 12 2 19-9 15C4 12 14 4 16-6Z")
	dragonWing(p.At(0, -3, 1))
	dragonHead(p.At(22, -18, 0.95))
}
