package kit

import (
	"image/color"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/ui/internal/widgets/motion"
)

// CelebrationTime is how long confetti flies.
const CelebrationTime = 1400 * time.Millisecond

const (
	confettiCount = 96
	// The confetti has the colours of the tiles from 8 to 4096. The two smallest are too pale.
	firstColour, colourCount = 3, 10
)

// Confetti lies over the whole window, and takes no input. At rest it is hidden.
type Confetti struct {
	kit   *Kit
	view  *fyne.Container
	track *motion.Track
	// pieces are plain rectangles, which need no shader and no texture. They are made at the first throw.
	pieces []*canvas.Rectangle

	source fyne.CanvasObject
	at     fyne.Position
	wait   time.Duration
}

// Confetti returns the window's one layer of it.
func (k *Kit) Confetti() *Confetti {
	if k.confetti == nil {
		k.confetti = &Confetti{kit: k, view: &fyne.Container{Hidden: true}}
		k.confetti.track = k.Animator.NewTrack(k.confetti.draw)
	}
	return k.confetti
}

// Celebrate throws confetti from the middle of an object that is on show. It makes no sound.
func (k *Kit) Celebrate(source fyne.CanvasObject) {
	k.CelebrateAt(source, fyne.NewPos(source.Size().Width/2, source.Size().Height/2), 0)
}

// CelebrateAt is Celebrate from a place on the object, after a wait.
func (k *Kit) CelebrateAt(source fyne.CanvasObject, at fyne.Position, wait time.Duration) {
	c := k.Confetti()
	c.source, c.at, c.wait = source, at, wait
	c.track.Play(wait + CelebrationTime)
}

// View returns the layer.
func (c *Confetti) View() fyne.CanvasObject { return c.view }

// IsFlying reports whether a celebration is under way, or waits to begin.
func (c *Confetti) IsFlying() bool { return c.track.Playing() }

// Skip ends a celebration, if there is one.
func (c *Confetti) Skip() {
	if c.IsFlying() {
		c.track.Play(0)
	}
}

func (c *Confetti) draw() {
	flown := c.track.Elapsed() - c.wait
	if !c.IsFlying() || flown < 0 {
		SetVisible(c.view, false)
		return
	}
	for len(c.pieces) < confettiCount {
		piece := &canvas.Rectangle{}
		c.pieces = append(c.pieces, piece)
		c.view.Objects = append(c.view.Objects, piece)
	}
	driver := fyne.CurrentApp().Driver()
	from := driver.AbsolutePositionForObject(c.source).Add(c.at).Subtract(c.corner())
	for i, piece := range c.pieces {
		piece.FillColor = c.colourOf(i)
		c.put(piece, i, from, float64(flown)/float64(CelebrationTime))
	}
	SetVisible(c.view, true)
}

// corner is where the driver takes the layer to be. A phone keeps the content clear of its bars.
func (c *Confetti) corner() fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(c.view)
}

func (c *Confetti) colourOf(index int) color.NRGBA {
	return c.kit.Look().Tile(grid.Piece(firstColour + index%colourCount)).Fill
}

// put has a piece burst out, slow down in the air, and flutter down as it dwindles.
func (c *Confetti) put(piece *canvas.Rectangle, index int, from fyne.Position, progress float64) {
	const (
		leastReach, reachSpan = 60, 190
		lift, fall, drag      = 70, 190, 7
		leastSide, sideSpan   = 8, 7
		turns, dwindling      = 3, 0.3
		// lean is how far the burst goes toward the middle of the window, lest a corner lose most of it.
		lean = 0.45
	)
	z := float64(c.kit.Zoom())
	angle := 2 * math.Pi * scatter(index, math.Phi)
	power, phase := scatter(index, math.Sqrt2), scatter(index, math.E)
	burst := 1 - math.Exp(-drag*progress)
	reach := (leastReach + reachSpan*power) * burst
	inward := fyne.NewPos(c.kit.window.Width/2, c.kit.window.Height/2).Subtract(from)
	x := reach*math.Cos(angle) + lean*float64(inward.X)/z*burst
	y := reach*math.Sin(angle) + (lean*float64(inward.Y)/z-lift)*burst + fall*progress*progress

	side := (leastSide + sideSpan*phase) * z * min(1, (1-progress)/dwindling)
	turn := 2 * math.Pi * (turns*progress + phase)
	width, height := side*(0.6+0.4*math.Sin(turn)), side*(0.7+0.3*math.Cos(turn))
	Put(piece, from.X+float32(x*z-width/2), from.Y+float32(y*z-height/2), float32(width), float32(height))
}

// scatter spreads the numbers evenly between 0 and 1, in an order of its own for each irrational step.
func scatter(index int, step float64) float64 { return math.Mod(float64(index)*step, 1) }
