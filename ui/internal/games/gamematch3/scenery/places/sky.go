package places

import "tilewise/ui/internal/games/gamematch3/scenery/pen"

// sky draws the air, and the sun or the moon and the stars.
func (s *scene) sky() {
	p, middle := s.Lit(), s.Horizon*0.55
	p.Box(s.air.high, s.air.middle, -bleed, -bleed, s.Width+2*bleed, middle+bleed+2)
	p.Box(s.air.middle, s.air.low, -bleed, middle, s.Width+2*bleed, s.Horizon-middle+24)
	at := p.At(s.Width*0.85, s.Top+30*s.Scale, 1)
	if s.IsWide {
		at = p.At(s.Width*0.66, s.Horizon*0.3, 1.3)
	}
	if !s.IsNight() {
		at.Glow(pen.Colour(0xfffbe0).Thin(0.85), 0, 0, 95, 95)
		at.Disc(pen.White.Thin(0.3), 0, 0, 24)
		at.Puffs(0xfffdf0, 0xfff0b0, "0 0 18")
		return
	}
	s.stars(p)
	at.Glow(pen.Colour(0xa8bcff).Thin(0.45), 0, 0, 80, 80)
	at.Puffs(0xfffbe6, 0xe6e4d8, "0 0 16")
	at.Discs(pen.Colour(0x9aa2c8).Thin(0.3), "-6 -4 3.6, 5 5 4.4, 6 -7 2, -5 8 1.8")
}

func (s *scene) stars(p *pen.Pen) {
	s.reseed(2)
	for i := range int(s.Width * s.Horizon / 800) {
		x, y := s.between(0, s.Width), s.between(0, s.Horizon*0.9)
		if i%12 == 0 {
			sparkle(p.At(x, y, s.between(0.5, 0.9)), 0xfff6d8)
		} else {
			p.Disc(pen.Colour(0xe8eeff).Thin(s.between(0.3, 0.9)), x, y, s.between(0.4, 1))
		}
	}
}

func sparkle(p *pen.Pen, c pen.Colour) { p.Lit().Fill(c, "M0-5Q.7-.7 5 0Q.7.7 0 5Q-.7.7-5 0Q-.7-.7 0-5Z") }

var cloudShapes = [...]string{
	"M-44 0C-54 0-53-11-42-11C-42-21-30-24-24-19C-21-37 6-38 11-22C19-28 31-22 30-13C42-17 52 0 40 0Z",
	"M-52 0C-60 0-58-7-48-7C-46-15-35-16-30-12C-27-22-14-23-8-17C-2-31 22-29 24-14C32-18 40-13 40-8C54-10 58 0 48 0Z",
	"M-30 0C-40 0-38-10-28-9C-28-23-8-27-2-16C5-21 16-17 16-9C30-12 36 0 24 0Z",
}

// clouds are smaller and fainter towards the horizon.
func (s *scene) clouds(shade pen.Colour) {
	s.reseed(3)
	heights := [...]float64{0.66, 0.2, 0.5, 0.34, 0.74, 0.12, 0.44}
	for i, x := 0, 30.0; x < s.Width+30; i, x = i+1, x+s.between(60, 105) {
		height := heights[i%len(heights)]
		haze := height * 0.35
		if s.IsNight() {
			haze = 0.62
		}
		p := s.Hazed(s.air.middle, haze).At(x, s.Horizon*height+12, (1.25-height*0.8)*s.either())
		shape := cloudShapes[i%len(cloudShapes)]
		p.Fade(pen.White, shade, shape)
		p.At(-7, 3, 0.6).Fade(pen.White, shade.Lighter(0.4), cloudShapes[(i+2)%len(cloudShapes)])
	}
}

// skyScale is how much to enlarge what stands on the horizon, as a wide window has more sky to fill.
func (s *scene) skyScale() float64 {
	if s.IsWide {
		return min(s.Horizon/160, 1.4)
	}
	return s.Scale
}

// skyline repeats a drawing along the horizon at uneven distances and sizes.
func (s *scene) skyline(haze, gap, rise float64, draw drawing) {
	s.reseed(haze + gap)
	scale := s.skyScale()
	for x := s.between(-0.2, 0.3) * gap; x < s.Width+gap/2; x += gap * scale * s.between(0.6, 1.3) {
		draw(s.far(haze).At(x, s.Horizon+8-rise*scale, scale*s.between(0.72, 1.15)))
	}
}
