package editor

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/internal/levels/draft"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

const (
	iconWipe kit.Icon = "M9 19.5 L4 14.5 L14 4.5 L20 10.5 L11 19.5 Z M8.5 10 L14.5 16 M9 19.5 H20"
	iconHole kit.Icon = "M4 8 V4 H8 M16 4 H20 V8 M20 16 V20 H16 M8 20 H4 V16 M9.5 9.5 L14.5 14.5 M14.5 9.5 L9.5 14.5"
)

var (
	brushIcons = map[draft.Brush]kit.Icon{{}: iconWipe, {Floor: grid.Hole}: iconHole}
	// brushMessages are for the kinds that are painted in any colour.
	brushMessages = map[match3.Kind]string{
		match3.Caged:        "editor.cage",
		match3.RowStripe:    "editor.row_stripe",
		match3.ColumnStripe: "editor.column_stripe",
		match3.Bomb:         "editor.bomb",
	}
)

func brushName(text *words.Catalog, brush draft.Brush) string {
	switch message := brushMessages[match3.KindOf(brush.Piece)]; {
	case message != "":
		return text.Text(message)
	case brush.Piece != grid.Empty:
		return candies.PieceName(text, brush.Piece)
	case brush.Floor > 0:
		return text.Text("editor.jelly_" + strconv.Itoa(int(brush.Floor)))
	case brush.Floor == grid.Hole:
		return text.Text("candy.hole")
	}
	return text.Text("editor.any_candy")
}

// palette has the brushes, of which one is in hand.
type palette struct {
	scroller *kit.Scroller
	onChoose func()
	swatches []*swatch
	chosen   int
}

func newPalette(k *kit.Kit, onChoose func()) *palette {
	const firstJelly = 2
	p := &palette{scroller: k.NewNotes(), onChoose: onChoose, chosen: firstJelly}
	gallery := candies.NewGallery()
	for i, brush := range draft.Brushes() {
		s := &swatch{brush: brush, gallery: gallery}
		name := func() string { return k.ChoiceLabel(brushName(k.Words, brush), i == p.chosen) }
		s.Init(k, s, name, func() { p.choose(i) })
		s.Ringed = i == p.chosen
		p.swatches = append(p.swatches, s)
	}
	hint := k.NewParagraph(k.Words.Label("editor.how"), kit.Caption)
	p.scroller.SetParts(k.NewFlow(kit.Target, kit.Target, kit.Views(p.swatches)...), hint)
	return p
}

func (p *palette) brush() draft.Brush { return p.swatches[p.chosen].brush }

func (p *palette) choose(index int) {
	p.swatches[p.chosen].SetSelected(false)
	p.chosen = index
	p.swatches[index].SetSelected(true)
	p.onChoose()
}

func (p *palette) step(by int) {
	p.choose((p.chosen + by + len(p.swatches)) % len(p.swatches))
	p.scroller.Reveal(p.swatches[p.chosen])
}

type swatch struct {
	kit.Card
	brush   draft.Brush
	gallery *art.Gallery[candies.Picture]
}

func (s *swatch) CreateRenderer() fyne.WidgetRenderer {
	const pictureShare, iconShare = 0.72, 0.56
	face, picture, icon := &canvas.Rectangle{}, s.gallery.NewImage(), kit.NewGlyph()
	parts := []fyne.CanvasObject{face, picture.Object}
	if brushIcons[s.brush] != "" {
		parts[1] = icon.Object
	}
	return &kit.Renderer{Widget: s, Parts: parts, Draw: func(size fyne.Size) {
		s.DrawCard(face)
		look, middle := s.Kit.Look(), fyne.NewPos(size.Width/2, size.Height/2)
		if drawn := brushIcons[s.brush]; drawn != "" {
			icon.Show(drawn, look.Text, middle, size.Height*iconShare)
			return
		}
		subject := candies.Subject{Piece: s.brush.Piece, Jelly: s.brush.Floor}
		picture.Draw(candies.Picture{Subject: subject, Look: look}, middle, size.Height*pictureShare, 1)
	}}
}
