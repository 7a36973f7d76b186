package gamematch3

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/kit"
	"tilewise/ui/internal/widgets/motion"
)

// flights draws the pieces, points and banners of a script. It has the same parent as the board and the
// cards, so that it can use their places.
type flights struct {
	widget.BaseWidget
	kit   *kit.Kit
	board *board.Board
	cards *cards

	// script is nil at rest.
	script *script
	now    time.Duration
}

func newFlights(k *kit.Kit, b *board.Board, c *cards) *flights {
	f := &flights{kit: k, board: b, cards: c}
	f.ExtendBaseWidget(f)
	return f
}

func (f *flights) show(s *script, now time.Duration) {
	wasAtRest := f.script == nil
	f.script, f.now = s, now
	if s != nil || !wasAtRest {
		f.Refresh()
	}
}

func (f *flights) CreateRenderer() fyne.WidgetRenderer {
	r := &flightsRenderer{flights: f, banner: art.NewGallery(lettering.paint).NewImage()}
	r.pieces.New = candies.NewGallery().NewImage
	r.tags.New = newTag
	return r
}

// tag is a text on a pill.
type tag struct {
	pill canvas.Rectangle
	text *canvas.Text
	// drawn is what the text was last laid out for. Only a change calls for a new texture.
	drawn tagLook
}

func newTag() *tag { return &tag{text: kit.NewBold()} }

type tagLook struct {
	text string
	size float32
}

type flightsRenderer struct {
	*flights
	// tick draws nothing. Refreshing it asks Fyne for a frame.
	tick    canvas.Rectangle
	pieces  art.Pool[*art.Image[candies.Picture]]
	tags    art.Pool[*tag]
	banner  *art.Image[lettering]
	objects []fyne.CanvasObject
}

func (r *flightsRenderer) Layout(fyne.Size) {
	r.objects = append(r.objects[:0], &r.tick)
	r.pieces.Reset()
	r.tags.Reset()
	if r.script == nil {
		return
	}
	for _, p := range r.script.points {
		r.drawPoints(p)
	}
	for _, trip := range r.script.flights {
		r.drawFlight(trip)
	}
	r.drawBanner()
}

func (r *flightsRenderer) drawFlight(trip flight) {
	const bow, firstScale, lastScale = 0.14, 0.95, 0.6
	progress, isRunning := trip.progress(r.now)
	if !isRunning {
		return
	}
	from, to := r.board.Position().Add(r.board.CentreOf(trip.cell)), r.cards.signAt(trip.goal)
	along := progress * progress
	if trip.goal == movesCard {
		along = 1 - progress
	}
	way, aside := to.Subtract(from), bow*float32(math.Sin(math.Pi*float64(along)))
	at := from.AddXY(way.X*along-way.Y*aside, way.Y*along+way.X*aside)
	piece, scale := r.pieces.Take(), firstScale+(lastScale-firstScale)*along
	piece.Draw(candies.Picture{Subject: trip.sign, Look: r.kit.Look()}, at, r.board.CellSide(), scale)
	r.objects = append(r.objects, piece.Object)
}

func (r *flightsRenderer) drawPoints(p points) {
	// Shares of the board's width.
	const textSize, rise = 0.048, 0.11
	progress, isRunning := p.progress(r.now)
	if !isRunning {
		return
	}
	width := r.board.Size().Width
	at := r.board.CentreOf(p.cell).SubtractXY(0, width*rise*motion.EaseOut(progress))
	text := "+" + r.kit.Words.Number(p.gained)
	r.drawTag(r.tags.Take(), tagLook{text, width * textSize}, at)
}

// drawBanner shows the latest that has begun, which springs up over the board, and floats away.
func (r *flightsRenderer) drawBanner() {
	// entry and exit are shares of the banner's time, and the others are shares of the board's width.
	const line, rise, entry, exit = 0.34, 0.06, 0.28, 0.18
	message, progress := r.script.bannerAt(r.now)
	if message == "" {
		return
	}
	style, width := bannerStyles[message], r.board.Size().Width
	style.text = r.kit.Words.Text(message)
	at := r.board.Position().AddXY(width/2, width*(line-rise*progress))
	scale := spring(min(1, progress/entry))
	r.banner.Stretch(style, width, at, fyne.NewSize(width*scale, width*scale*letteringHeight))
	r.banner.Object.Translucency = float64(max(0, progress-1+exit) / exit)
	r.objects = append(r.objects, r.banner.Object)
}

// spring goes from 0 a little past 1, and back to it.
func spring(progress float32) float32 {
	const overshoot = 2.2
	left := progress - 1
	return 1 + left*left*((overshoot+1)*left+overshoot)
}

// drawTag takes a place on the board, and keeps the tag from leaving that sideways.
func (r *flightsRenderer) drawTag(t *tag, look tagLook, at fyne.Position) {
	const padding, height = 0.9, 1.55
	if t.drawn != look {
		t.drawn, t.text.Text, t.text.Color = look, look.text, art.Ink
		kit.Place(t.text, look.size, fyne.Position{}, fyne.TextAlignCenter)
		t.text.Refresh()
	}
	text := t.text.Size()
	size := fyne.NewSize(text.Width+look.size*padding, look.size*height)
	at.X = min(r.board.Size().Width-size.Width/2, max(size.Width/2, at.X))
	at = at.Add(r.board.Position())
	kit.PutPill(&t.pill, art.White, at.X-size.Width/2, at.Y-size.Height/2, size.Width, size.Height)
	t.text.Move(at.SubtractXY(text.Width/2, text.Height/2))
	r.objects = append(r.objects, &t.pill, t.text)
}

func (r *flightsRenderer) Refresh() {
	r.Layout(r.Size())
	canvas.Refresh(&r.tick) // The whole widget would have every picture sent to the graphics card again.
}

func (r *flightsRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (*flightsRenderer) MinSize() fyne.Size             { return fyne.Size{} }
func (*flightsRenderer) Destroy()                       {}
