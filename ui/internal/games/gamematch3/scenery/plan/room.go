package plan

import (
	"math"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
)

// Nook is a piece of ground between the bends of the road.
type Nook int

// The near nook and the corner also show during a game.
const (
	Far Nook = iota
	Middle
	Near
	Corner
	Aside
)

// Nook returns about where a nook is.
func (p *Plan) Nook(n Nook) pen.Point {
	if p.IsWide {
		return [...]pen.Point{
			Far:    {X: p.Gate.X - 240, Y: p.Horizon + 44},
			Middle: {X: p.Stops[2].X, Y: p.Stops[2].Y - 46},
			Near:   {X: p.Gate.X + 20, Y: p.Bottom - 8},
			Corner: {X: p.Gate.X + 110, Y: p.Bottom - 30},
			Aside:  {X: p.Stops[6].X, Y: p.Horizon + 16},
		}[n]
	}
	at := func(across, down float64) pen.Point {
		return pen.Point{X: p.Width * across, Y: mix(p.Gate.Y, p.Bottom, down)}
	}
	return [...]pen.Point{
		Far:    at(0.22, 0.18),
		Middle: at(0.72, 0.46),
		Near:   at(0.2, 0.86),
		Corner: at(0.88, 0.99),
		Aside:  at(0.46, 0.79),
	}[n]
}

type box struct{ left, top, right, bottom float64 }

// standing returns the box of something with the middle of its foot at a point.
func standing(foot pen.Point, width, height float64) box {
	return box{foot.X - width/2, foot.Y - height, foot.X + width/2, foot.Y + 2}
}

func (b box) meets(others []box) bool {
	for _, o := range others {
		if b.left < o.right && o.left < b.right && b.top < o.bottom && o.top < b.bottom {
			return true
		}
	}
	return false
}

// Room keeps track of the ground that is taken.
type Room struct {
	plan *Plan
	// Nothing lies on what is flat. Grass may grow under what is claimed, but nothing may hide it.
	flat, claimed, feet []box
}

// NewRoom returns the ground with only the road, the discs and the landmark on it.
func NewRoom(p *Plan, road []Step) *Room {
	r := &Room{plan: p}
	for i := 0; i < len(road); i += 3 {
		at, half := &road[i], road[i].Reach()
		r.flat = append(r.flat, box{at.X - half, at.Y - half, at.X + half, at.Y + half})
	}
	for _, at := range p.Stops {
		half := 24 * p.Zoom
		r.claimed = append(r.claimed, box{at.X - half, at.Y - 40*p.Zoom, at.X + half, at.Y + half})
	}
	forecourt := pen.Point{X: p.Gate.X, Y: p.Gate.Y + 14*p.Scale}
	r.claimed = append(r.claimed, standing(forecourt, 290*p.Scale, forecourt.Y-p.Horizon))
	return r
}

// Cover keeps everything off a patch of ground.
func (r *Room) Cover(foot pen.Point, width, height float64) {
	r.flat = append(r.flat, standing(foot, width, height))
}

// Steepen keeps feet off a patch of ground, though things may stand in front of it.
func (r *Room) Steepen(foot pen.Point, width, height float64) {
	r.feet = append(r.feet, standing(foot, width, height))
}

// Claim takes the free ground nearest to a wish, for something that must be seen whole. It returns the
// foot and the scale, which is smaller where there is little room.
func (r *Room) Claim(wish pen.Point, width, height float64) (foot pen.Point, scale float64) {
	const stride, costOfShrinking = 6, 520
	p := r.plan
	foot, scale = wish, 0.4
	least := math.Inf(1)
	for shrink := 0.0; shrink < 0.65 && shrink*costOfShrinking < least; shrink += 0.1 {
		for y := p.Bottom - 2; y > p.Horizon+8; y -= stride {
			size := max(p.Nearness(y), 0.85) * (1 - shrink)
			for x := width*size/2 + 3; x < p.Width-width*size/2-3; x += stride {
				at := pen.Point{X: x, Y: y}
				cost := shrink*costOfShrinking + math.Abs(x-wish.X) + math.Abs(y-wish.Y)
				if cost < least && r.isFree(standing(at, width*size, height*size)) &&
					!standing(at, width*size*0.8, 6).meets(r.feet) {
					foot, scale, least = at, size, cost
				}
			}
		}
	}
	r.claimed = append(r.claimed, standing(foot, width*scale, height*scale))
	return foot, scale
}

// Plant takes ground for one of a crowd, which may overlap each other but not share a foot.
func (r *Room) Plant(foot pen.Point, width, height float64) bool {
	base := standing(foot, width*0.6, height*0.25)
	if base.meets(r.feet) || !r.isFree(standing(foot, width, height)) {
		return false
	}
	r.feet = append(r.feet, base)
	return true
}

// IsBare reports whether there is open ground for so far round a point.
func (r *Room) IsBare(at pen.Point, reach float64) bool {
	return !box{at.X - reach, at.Y - reach, at.X + reach, at.Y + reach}.meets(r.flat)
}

func (r *Room) isFree(b box) bool { return !b.meets(r.claimed) && !b.meets(r.flat) }
