package gamematch3

import (
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

func help(k *kit.Kit) []fyne.CanvasObject {
	gallery := candies.NewGallery()
	legend := func(cells, message string) fyne.CanvasObject { return newLegend(k, gallery, cells, message) }
	parts := []fyne.CanvasObject{
		k.NewParagraph(k.Words.Label("help.match3_rules"), kit.Body),
		legend("Gh Gv", "help.stripe"),
		legend("Bb", "help.bomb"),
		legend("*", "help.rainbow"),
		k.NewHeading(k.Words.Label("help.pairs")),
		k.NewParagraph(k.Words.Label("help.match3_specials"), kit.Body),
		legend("Gh Rv", "help.two_stripes"),
		legend("Gh Bb", "help.stripe_and_bomb"),
		legend("Bb Rb", "help.two_bombs"),
		legend("* Gh", "help.rainbow_and_stripe"),
		legend("* Bb", "help.rainbow_and_bomb"),
		legend("* *", "help.two_rainbows"),
		k.NewHeading(k.Words.Label("help.obstacles")),
	}
	for _, o := range obstacles {
		parts = append(parts, legend(o.cells, o.message))
	}
	building := k.NewParagraph(k.Words.Label("help.editor"), kit.Body)
	return append(parts, k.NewHeading(k.Words.Label("level.own")), building)
}

// newLegend explains one or two cells, which are in the notation, beside their pictures.
func newLegend(
	k *kit.Kit,
	gallery *art.Gallery[candies.Picture],
	notation, message string,
) fyne.CanvasObject {
	// Shares of a picture's room.
	const fill, textLeft = 0.92, 2.25
	const room = 40
	cells := strings.Fields(notation)
	text := k.NewParagraph(k.Words.Label(message), kit.Body)
	parts := []fyne.CanvasObject{text}
	pictures := make([]*art.Image[candies.Picture], len(cells))
	for i := range pictures {
		pictures[i] = gallery.NewImage()
		parts = append(parts, pictures[i].Object)
	}
	var height float32
	draw := func(size fyne.Size) {
		side := room * k.Zoom()
		left := side * textLeft
		textHeight := text.HeightAt(size.Width - left)
		height = max(side, textHeight)
		for i, cell := range cells {
			shown := candies.Picture{Subject: candies.SubjectOf(cell), Look: k.Look()}
			x := side * (float32(i) + 1.5 - float32(len(cells))/2)
			pictures[i].Draw(shown, fyne.NewPos(x, height/2), side*fill, 1)
		}
		kit.Put(text, left, (height-textHeight)/2, size.Width-left, textHeight)
	}
	return kit.NewBlock(draw, &height, parts...)
}
