package ui

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tilewise/internal/records"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

// mostTopTiles is how many of the largest top tiles get a bar.
const mostTopTiles = 6

// statistics is the column of figures and charts for one table.
type statistics struct {
	*container.Scroll
	kit    *kit.Kit
	column *fyne.Container
}

func newStatistics(k *kit.Kit) *statistics {
	s := &statistics{kit: k}
	s.Scroll, s.column = kit.NewColumn()
	return s
}

func (s *statistics) show(stats records.Stats, is2048 bool) {
	k, label := s.kit, s.kit.Words.Label
	card := func(caption string, value float64, unit string) fyne.CanvasObject {
		count := kit.NewCount()
		_ = count.Set(int64(value + 0.5))
		stat := k.NewStat(label(caption), count)
		stat.Unit = unit
		return stat
	}
	games, sum := float64(max(1, stats.Games)), 0.0
	for _, score := range stats.Scores {
		sum += score
	}
	s.column.Objects = []fyne.CanvasObject{
		kit.NewEvenRow(64, card("records.count", float64(stats.Games), ""), card("records.wins", 100*float64(stats.Wins)/games, "%"), card("records.mean", sum/games, "")),
	}
	s.addChart("records.scores", stats.Scores)
	if is2048 {
		s.addChart("records.accuracy", stats.Accuracies)
		s.column.Objects = append(s.column.Objects, k.NewHeading(label("records.top_tiles")), newTileBars(k, stats.TopTiles))
	}
	s.Offset = fyne.Position{}
}

func (s *statistics) addChart(title string, values []float64) {
	text := s.kit.Words
	s.column.Objects = append(s.column.Objects, s.kit.NewHeading(text.Label(title)))
	if len(values) == 0 {
		s.column.Objects = append(s.column.Objects, kit.NewParagraph(text.Label("records.no_reviews"), kit.Caption))
		return
	}
	chart := s.kit.NewChart(text.Label(title))
	chart.Plot(values)
	s.column.Objects = append(s.column.Objects, kit.NewEvenRow(110, chart), kit.NewParagraph(func() string {
		return text.Fill("records.range", words.Args{
			"Count": text.Number(int64(len(values))), "Least": text.Number(int64(slices.Min(values))), "Most": text.Number(int64(slices.Max(values))),
		})
	}, kit.Caption))
}

// tileBars shows how many games ended on each top tile.
type tileBars struct {
	widget.BaseWidget
	kit    *kit.Kit
	counts map[int64]int
	tiles  []int64
}

func newTileBars(k *kit.Kit, counts map[int64]int) *tileBars {
	tiles := slices.Sorted(maps.Keys(counts))
	slices.Reverse(tiles)
	b := &tileBars{kit: k, counts: counts, tiles: tiles[:min(len(tiles), mostTopTiles)]}
	b.ExtendBaseWidget(b)
	return b
}

func (b *tileBars) CreateRenderer() fyne.WidgetRenderer {
	const pitch, height, shortest, countRoom = 34, 28, 72, 56
	r := &kit.Renderer{Widget: b, Min: func() fyne.Size { return fyne.NewSize(kit.Target, float32(len(b.tiles))*pitch) }}
	bars, most := make([]canvas.Rectangle, len(b.tiles)), 1
	var names, counts []*canvas.Text
	for i, value := range b.tiles {
		names, counts, most = append(names, kit.NewBold()), append(counts, kit.NewBold()), max(most, b.counts[value])
		r.Parts = append(r.Parts, &bars[i], names[i], counts[i])
	}
	r.Draw = func(size fyne.Size) {
		for i, value := range b.tiles {
			colours, y := tileOf(value, b.kit.Look()), float32(i)*pitch
			width := shortest + (size.Width-shortest-countRoom)*float32(b.counts[value])/float32(most)
			bars[i].FillColor, bars[i].CornerRadius = colours.Fill, 8
			kit.Put(&bars[i], 0, y, width, height)
			names[i].Text, names[i].Color = strconv.FormatInt(value, 10), colours.Text
			kit.Place(names[i], kit.FitBold(names[i].Text, shortest-12, 14), fyne.NewPos(10, y+height/2), fyne.TextAlignLeading)
			counts[i].Text, counts[i].Color = b.kit.Words.Number(int64(b.counts[value])), b.kit.Look().Text
			kit.Place(counts[i], 14, fyne.NewPos(width+8, y+height/2), fyne.TextAlignLeading)
		}
	}
	return r
}

func (b *tileBars) AccessibilityLabel() string {
	var parts []string
	for _, value := range b.tiles {
		parts = append(parts, strconv.FormatInt(value, 10)+": "+strconv.Itoa(b.counts[value]))
	}
	return strings.Join(parts, ", ")
}

func (*tileBars) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
