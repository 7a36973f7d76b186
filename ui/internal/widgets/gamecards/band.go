package gamecards

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// band is the gold top of a card with good news. It has a sparkle at each end, and the title between them.
type band struct {
	view     *fyne.Container
	face     canvas.Rectangle
	sparkles [2]*art.Image[bool]
}

func newBand() *band {
	b := &band{sparkles: [2]*art.Image[bool]{art.NewImage(paintSparkle), art.NewImage(paintSparkle)}}
	b.view = &fyne.Container{
		Objects: []fyne.CanvasObject{&b.face, b.sparkles[0].Object, b.sparkles[1].Object},
	}
	return b
}

// put lays the band on a card that has been placed, and rims the card. It returns the title's margin.
func (b *band) put(card *canvas.Rectangle, height, z float32) (margin float32) {
	const rim, pad, sparkleShare, largestSparkle = 2, 12, 0.5, 26
	width := card.Size().Width
	card.StrokeColor, card.StrokeWidth = gold, rim*z
	kit.Put(b.view, card.Position().X, card.Position().Y, width, height)
	b.face.FillColor = gold
	b.face.TopLeftCornerRadius, b.face.TopRightCornerRadius = card.CornerRadius, card.CornerRadius
	b.face.BottomLeftCornerRadius, b.face.BottomRightCornerRadius = 0, 0
	if isWholeCard := height == card.Size().Height; isWholeCard {
		b.face.BottomLeftCornerRadius, b.face.BottomRightCornerRadius = card.CornerRadius, card.CornerRadius
	}
	b.face.Resize(b.view.Size())

	side := kit.Whole(min(height*sparkleShare, largestSparkle*z))
	inset := pad*z + side/2
	b.sparkles[0].Draw(true, fyne.NewPos(inset, height/2), side, 1)
	b.sparkles[1].Draw(true, fyne.NewPos(width-inset, height/2), side, 1)
	return (pad+cardMargin)*z + side
}

func paintSparkle(_ bool, pixels int) image.Image {
	const large = "M42 14 Q47 53 84 58 Q47 63 42 100 Q37 63 0 58 Q37 53 42 14 Z"
	const small = "M80 0 Q82 18 100 20 Q82 22 80 40 Q78 22 60 20 Q78 18 80 0 Z"
	return art.Paint(art.Filled(large, onGold)+art.Filled(small, art.White), 100, pixels)
}

// NewGoodNews returns a card for a sheet that looks as good news does over a board. Its detail may be empty.
func NewGoodNews(k *kit.Kit, title, detail func() string) *fyne.Container {
	const pad = 12
	face, top := &canvas.Rectangle{}, newBand()
	heading := k.NewParagraph(title, kit.ParagraphStyle{Size: 18, Bold: true, Centred: true})
	heading.Ink = &onGold
	text := k.NewParagraph(detail, kit.ParagraphStyle{Size: kit.Body.Size, Centred: true})
	var height float32
	draw := func(size fyne.Size) {
		const margin = 44 // No band's is wider.
		z := k.Zoom()
		titleHeight := heading.HeightAt(size.Width - 2*margin*z)
		textHeight := text.HeightAt(size.Width - 2*pad*z)
		bandHeight := titleHeight + 2*pad*z
		height = bandHeight
		if text.Hidden = detail() == ""; !text.Hidden {
			height += textHeight + 2*pad*z
		}
		kit.PutRounded(
			face,
			k.Look().Background,
			kit.CardRadius*z,
			fyne.Position{},
			fyne.NewSize(size.Width, height),
		)
		top.put(face, bandHeight, z)
		kit.Put(heading, margin*z, pad*z, size.Width-2*margin*z, titleHeight)
		kit.Put(text, pad*z, bandHeight+pad*z, size.Width-2*pad*z, textHeight)
	}
	return kit.NewBlock(draw, &height, face, top.view, heading, text)
}
