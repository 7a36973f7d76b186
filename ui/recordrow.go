package ui

import (
	"math/bits"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/theme"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

// recordRow is one game in the table, or the heading of those that stand apart.
type recordRow struct {
	kit.Pressable
	screen *recordsScreen
	item   int
}

func newRecordRow(s *recordsScreen) *recordRow {
	r := &recordRow{screen: s}
	r.OnPress = func() { s.open(r.item) }
	r.Name = func() string {
		text, entry := s.w.kit.Words, s.entry(r.item)
		if entry == nil {
			return text.Text("records.apart")
		}
		badge, _ := badgeOf(entry, s.w.kit.Look())
		return strings.Join([]string{text.Number(entry.Score), badge, r.remarks(entry)}, ", ")
	}
	r.ExtendBaseWidget(r)
	return r
}

func (r *recordRow) SetItem(index int) { r.item = index }

func (r *recordRow) remarks(entry *records.Entry) string {
	return strings.TrimSuffix(entry.Played.Local().Format("2006-01-02")+" · "+r.screen.w.kit.Words.Remarks(*entry), " · ")
}

func tileOf(value int64, look *theme.Look) theme.Tile {
	return look.Tile(grid.Piece(bits.Len64(uint64(value) >> 1)))
}

// badgeOf returns a game's top tile, or its level.
func badgeOf(entry *records.Entry, look *theme.Look) (string, theme.Tile) {
	colours := theme.Tile{Fill: look.Background, Text: look.Muted}
	if entry.Won {
		colours = theme.Tile{Fill: look.Accent, Text: look.OnAccent}
	}
	switch {
	case entry.Game == play.Twenty48:
		return strconv.FormatInt(entry.TopTile, 10), tileOf(entry.TopTile, look)
	case entry.Level == match3.Endless:
		return "∞", colours
	}
	return kit.Shorten(words.Plain(entry.Level), 44, 10), colours
}

func (r *recordRow) CreateRenderer() fyne.WidgetRenderer {
	face, chip := &canvas.Rectangle{CornerRadius: 14}, &canvas.Rectangle{CornerRadius: 9}
	rank, score, badge, remarks := kit.NewBold(), kit.NewBold(), kit.NewBold(), &canvas.Text{}
	parts := []fyne.CanvasObject{face, chip, rank, score, badge, remarks}
	drawn := &kit.Renderer{Widget: r}
	drawn.Draw = func(size fyne.Size) {
		k, h := r.screen.w.kit, size.Height
		look, entry := k.Look(), r.screen.entry(r.item)
		if remarks.Color = look.Muted; entry == nil {
			drawn.Parts, remarks.Text = parts[len(parts)-1:], r.Name()
			kit.Place(remarks, kit.FitBold(remarks.Text, size.Width, 14), fyne.NewPos(0, h*0.7), fyne.TextAlignLeading)
			return
		}
		drawn.Parts = parts
		face.FillColor, face.StrokeColor, face.StrokeWidth = r.Shade(look.Card, look.Text), look.Accent, 0
		if r.item == r.screen.chosen {
			face.StrokeWidth = 3
		}
		face.Resize(size)
		if rank.Text, rank.Color = strconv.Itoa(r.item+1), look.Muted; entry.Apart {
			rank.Text = "–"
		}
		kit.Place(rank, kit.FitBold(rank.Text, 32, 15), fyne.NewPos(22, h/2), fyne.TextAlignCenter)
		score.Text, score.Color = k.Words.Number(entry.Score), look.Text
		kit.Place(score, kit.FitBold(score.Text, size.Width-112, 19), fyne.NewPos(44, h*0.35), fyne.TextAlignLeading)
		remarks.Text = kit.Shorten(r.remarks(entry), size.Width-100, 12)
		kit.Place(remarks, 12, fyne.NewPos(44, h*0.73), fyne.TextAlignLeading)

		var colours theme.Tile
		badge.Text, colours = badgeOf(entry, look)
		chip.FillColor, badge.Color = colours.Fill, colours.Text
		kit.Put(chip, size.Width-60, 8, 52, h-16)
		kit.Place(badge, kit.FitBold(badge.Text, 44, 16), fyne.NewPos(size.Width-34, h/2), fyne.TextAlignCenter)
	}
	return drawn
}
