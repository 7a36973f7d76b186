package journey

import (
	"strconv"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/ui/internal/games/gamematch3/scenery"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// header names a chapter, and shows its stars on their way to the next step of its scene.
type header struct {
	kit.Widget
	chapter Chapter
}

func newHeader(k *kit.Kit) *header {
	h := &header{}
	h.Init(k, h, func() string {
		stars := gamecards.StarsLabel(k.Words, h.chapter.Stars, chapterStars)
		return words.Join(h.chapter.name(k.Words), stars, h.ahead())
	})
	return h
}

// ahead promises nothing in a theme that has no scenes.
func (h *header) ahead() string {
	if h.Kit.Look().IsPlain {
		return ""
	}
	return h.chapter.Ahead(h.Kit.Words)
}

func (h *header) CreateRenderer() fyne.WidgetRenderer {
	// Shares of the height.
	const pad, radius, titleText, smallText, barHeight, markSide = 0.18, 0.2, 0.26, 0.16, 0.1, 0.17
	const titleLine, barLine, aheadLine = 0.25, 0.54, 0.79
	plate, meter, star := art.NewPlate(), gamecards.NewMeter(), gamecards.NewStarRow()[0]
	title, count, ahead := kit.NewBold(), kit.NewBold(), kit.NewRegular()
	parts := append([]fyne.CanvasObject{plate.Object, title, count, ahead, star.Object}, meter.Objects()...)
	var marks [scenery.Steps]*art.Image[disc]
	for i := range marks {
		marks[i] = art.NewImage(disc.paint)
		parts = append(parts, marks[i].Object)
	}
	return &kit.Renderer{Widget: h, Parts: parts, Draw: func(size fyne.Size) {
		look, text, height := h.Kit.Look(), h.Kit.Words, size.Height
		left, width := height*pad, size.Width-2*height*pad
		small := max(kit.LeastCaption, height*smallText)
		plate.Put(look.Card, height*radius, fyne.Position{}, size)

		count.Text, count.Color = strconv.Itoa(h.chapter.Stars)+"/"+strconv.Itoa(chapterStars), look.Text
		kit.Place(count, small, fyne.NewPos(left+width, height*titleLine), fyne.TextAlignTrailing)
		starSide := height * titleText
		star.Show(true, look, fyne.NewPos(count.Position().X-starSide*0.6, height*titleLine), starSide)
		title.Text, title.Color = h.chapter.name(text), look.Text
		room := star.Object.Position().X - left
		kit.Fit(title, height*titleText, fyne.NewPos(left, height*titleLine), fyne.TextAlignLeading, room)

		share := func(stars int) float32 { return float32(stars) / chapterStars }
		meter.Put(look, share(h.chapter.Stars), fyne.NewPos(left, height*barLine), width, height*barHeight)
		for i, mark := range marks {
			mark.Object.Hidden = look.IsPlain
			fill := look.Card
			if i < h.chapter.Life() {
				fill = wonGreen
			}
			centre := fyne.NewPos(left+width*share(stepStars[i]), height*barLine)
			mark.Draw(disc{fill}, centre, height*markSide, 1)
		}
		ahead.Text, ahead.Color = h.ahead(), look.Muted
		kit.Fit(ahead, small, fyne.NewPos(left, height*aheadLine), fyne.TextAlignLeading, width)
	}}
}
