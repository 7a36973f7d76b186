package journey

import (
	"context"
	"image"
	"image/color"
	"math"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/device"
	"tilewise/theme"
	"tilewise/ui/internal/games/gamematch3/scenery"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
	"tilewise/ui/internal/widgets/motion"
)

const (
	// mostPixels keeps a picture, with its copy on the graphics card, under 12 MB. A larger window stretches it.
	mostPixels = 1_400_000
	fadeTime   = 300 * time.Millisecond
)

// painting is all that decides a backdrop's picture. The zero value is none.
type painting struct {
	scenery.Scene
	pixels int
	// plain is the look of a theme that has no scenes, and so only the road of its map.
	plain *theme.Look
}

func (p painting) paint() image.Image {
	if p.plain != nil {
		return p.PaintPlain(p.plain.Background, p.plain.Board, p.pixels)
	}
	return p.Paint(p.pixels)
}

// Backdrop is a chapter's scene. The game, the map and a level's preview share one, and so one picture.
type Backdrop struct {
	kit.Widget
	tasks   *tasks.Runner
	chapter Chapter
	isMap   bool

	shown      painting
	isPainting bool
	// The picture fades in over the one before it.
	picture, before canvas.Image
	fade            *motion.Track
	around          *art.Around
	// ground shows until there is a picture. It is clear from then on, and refreshing it asks for a frame.
	ground canvas.Rectangle
}

// NewBackdrop returns one that paints in the background.
func NewBackdrop(k *kit.Kit, runner *tasks.Runner) *Backdrop {
	b := &Backdrop{tasks: runner}
	b.Init(k, b, kit.Fixed(""))
	b.fade, b.around = k.Animator.NewTrack(b.drawFade), art.NewAround(&b.picture)
	return b
}

// ShowChapter is for a level.
func (b *Backdrop) ShowChapter(chapter Chapter) { b.show(chapter, false) }

func (b *Backdrop) show(chapter Chapter, isMap bool) {
	b.chapter, b.isMap = chapter, isMap
	b.catchUp()
}

// Fill implements boardlayout.Backdrop.
func (b *Backdrop) Fill(size fyne.Size, corner fyne.Position, hidden fyne.Size) {
	b.Resize(size)
	b.around.Put(size, corner, hidden)
}

func (b *Backdrop) fillAll(size fyne.Size) { b.Fill(size, fyne.Position{}, fyne.Size{}) }

// Tint returns the colour for a board that lies on it, or zero for the theme's own.
func (b *Backdrop) Tint() color.NRGBA {
	if b.Kit.Look().IsPlain {
		return color.NRGBA{}
	}
	return b.Kit.Look().CellIn(b.chapter.Place.Deep())
}

func (b *Backdrop) wanted() painting {
	size, look := b.Size(), b.Kit.Look()
	if min(size.Width, size.Height) < kit.Target || look.IsPlain && !b.isMap {
		return painting{}
	}
	widest := int(math.Sqrt(mostPixels * float64(size.Width/size.Height)))
	wanted := painting{pixels: min(widest, art.PixelsIn(size.Width))}
	wanted.Stage = stageIn(b.Kit, size, b.chapter.Place)
	if look.IsPlain {
		wanted.plain = look
	} else {
		wanted.Place, wanted.Life, wanted.IsNight = b.chapter.Place, b.chapter.Life(), look.IsDark()
	}
	return wanted
}

// catchUp paints one picture at a time, so a window that is being dragged to a size asks for few.
func (b *Backdrop) catchUp() {
	switch wanted := b.wanted(); {
	case wanted == b.shown:
	case wanted == painting{}:
		b.take(wanted, nil)
	case !b.isPainting:
		b.isPainting = true
		b.tasks.Go(context.Background(), func() func() {
			picture := wanted.paint()
			return func() {
				b.isPainting = false
				b.take(wanted, picture)
				b.catchUp()
			}
		})
	}
}

func (b *Backdrop) take(painted painting, picture image.Image) {
	length := fadeTime
	if isResized := b.picture.Image != nil && painted.Size != b.shown.Size; isResized || picture == nil {
		length = 0
	}
	b.before.Image, b.before.ScaleMode = b.picture.Image, b.picture.ScaleMode
	b.shown, b.picture.Image, b.picture.ScaleMode = painted, picture, canvas.ImageScaleFastest
	if painted.pixels == art.PixelsIn(b.Size().Width) {
		b.picture.ScaleMode = canvas.ImageScalePixels // Smoothing slows a software screen.
	}
	b.fade.Play(length)
	canvas.Refresh(&b.before)
	canvas.Refresh(&b.picture)
}

func (b *Backdrop) drawFade() {
	b.picture.Translucency = float64(1 - b.fade.Progress())
	if !b.fade.Playing() && b.before.Image != nil {
		b.dropBefore()
	}
	b.picture.Hidden, b.before.Hidden = b.picture.Image == nil, b.before.Image == nil
	b.ground.FillColor = color.Transparent
	if look := b.Kit.Look(); !look.IsPlain && (b.picture.Hidden || b.fade.Playing()) {
		b.ground.FillColor = b.chapter.Place.Ground(look.IsDark())
	}
	canvas.Refresh(&b.ground)
}

// dropBefore gives back what the last picture took. Fyne would keep its texture for a minute, and Go its pixels
// for longer. A browser takes no memory back.
func (b *Backdrop) dropBefore() {
	size := b.before.Image.Bounds().Size()
	b.before.Image = nil
	canvas.Refresh(&b.before)
	if isLarge := size.X*size.Y > mostPixels/2; isLarge && !device.IsBrowser {
		b.tasks.Run(debug.FreeOSMemory)
	}
}

// CreateRenderer implements fyne.Widget.
func (b *Backdrop) CreateRenderer() fyne.WidgetRenderer {
	parts := append([]fyne.CanvasObject{&b.ground, &b.before}, b.around.Objects()...)
	return &kit.Renderer{Widget: b, Parts: parts, Draw: func(size fyne.Size) {
		for _, part := range []fyne.CanvasObject{&b.ground, &b.before, &b.picture} {
			part.Resize(size)
		}
		b.catchUp()
		b.drawFade()
	}}
}
