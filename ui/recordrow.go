package ui

import (
	"math/bits"
	"strconv"
	"strings"
	"time"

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
	text := r.screen.w.kit.Words
	var parts []string
	if entry.Game == play.Match3 && entry.Level != match3.Endless {
		outcome := map[bool]string{true: "record.cleared", false: "record.not_cleared"}[entry.Won]
		parts = append(parts, text.Fill(outcome, words.Args{"Name": words.Plain(entry.Level)}))
	}
	parts = append(parts, entry.Played.Local().Format(time.DateOnly))
	if remarks := text.Remarks(*entry); remarks != "" {
		parts = append(parts, remarks)
	}
	if entry.Accuracy != nil {
		parts = append(parts, text.Fill("record.accuracy", words.Args{"Count": strconv.Itoa(int(*entry.Accuracy))}))
	}
	return strings.Join(append(parts, text.Count("record.moves", entry.Moves)), " · ")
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
	face, chip := &canvas.Rectangle{}, &canvas.Rectangle{}
	rank, score, badge, remarks := kit.NewBold(), kit.NewBold(), kit.NewBold(), &canvas.Text{}
	parts := []fyne.CanvasObject{face, chip, rank, score, badge, remarks}
	drawn := &kit.Renderer{Widget: r}
	drawn.Draw = func(size fyne.Size) {
		k, h, z := r.screen.w.kit, size.Height, r.screen.w.kit.Zoom()
		look, entry := k.Look(), r.screen.entry(r.item)
		if remarks.Color = look.Muted; entry == nil {
			drawn.Parts, remarks.Text = parts[len(parts)-1:], r.Name()
			kit.Place(remarks, kit.FitBold(remarks.Text, size.Width, 14*z), fyne.NewPos(0, h*0.7), fyne.TextAlignLeading)
			return
		}
		drawn.Parts = parts
		r.DrawFace(face, k, r.item == r.screen.chosen)
		if rank.Text, rank.Color = strconv.Itoa(r.item+1), look.Muted; entry.Apart {
			rank.Text = "–"
		}
		kit.Place(rank, kit.FitBold(rank.Text, 32*z, 15*z), fyne.NewPos(22*z, h/2), fyne.TextAlignCenter)
		score.Text, score.Color = k.Words.Number(entry.Score), look.Text
		kit.Place(score, kit.FitBold(score.Text, size.Width-112*z, 19*z), fyne.NewPos(44*z, h*0.35), fyne.TextAlignLeading)
		remarks.Text = kit.Shorten(r.remarks(entry), size.Width-100*z, 12*z)
		kit.Place(remarks, 12*z, fyne.NewPos(44*z, h*0.73), fyne.TextAlignLeading)

		var colours theme.Tile
		badge.Text, colours = badgeOf(entry, look)
		chip.FillColor, chip.CornerRadius, badge.Color = colours.Fill, 9*z, colours.Text
		kit.Put(chip, size.Width-60*z, 8*z, 52*z, h-16*z)
		kit.Place(badge, kit.FitBold(badge.Text, 44*z, 16*z), fyne.NewPos(size.Width-34*z, h/2), fyne.TextAlignCenter)
	}
	return drawn
}
