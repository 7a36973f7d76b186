package ui

import (
	"maps"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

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
	s.Scroll, s.column = k.NewColumn()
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
		k.NewEvenRow(64, card("records.count", float64(stats.Games), ""), card("records.wins", 100*float64(stats.Wins)/games, "%"), card("records.mean", sum/games, "")),
	}
	s.addChart("records.scores", "", stats.Scores)
	if is2048 {
		s.addChart("records.accuracy", "%", stats.Accuracies)
		s.column.Objects = append(s.column.Objects, k.NewHeading(label("records.top_tiles")), s.topTiles(stats.TopTiles))
	}
	s.Offset = fyne.Position{}
}

func (s *statistics) addChart(title, unit string, values []float64) {
	k, text := s.kit, s.kit.Words
	s.column.Objects = append(s.column.Objects, s.kit.NewHeading(text.Label(title)))
	if len(values) == 0 {
		s.column.Objects = append(s.column.Objects, k.NewParagraph(text.Label("records.no_reviews"), kit.Caption))
		return
	}
	chart := s.kit.NewChart(text.Label(title))
	chart.Plot(values)
	s.column.Objects = append(s.column.Objects, k.NewEvenRow(110, chart), k.NewParagraph(func() string {
		return text.Fill("records.range", words.Args{"Least": text.Number(int64(slices.Min(values))) + unit, "Most": text.Number(int64(slices.Max(values))) + unit})
	}, kit.Caption))
}

// topTiles shows how many games ended on each top tile.
func (s *statistics) topTiles(counts map[int64]int) fyne.CanvasObject {
	const pitch = 30
	tiles, most := slices.Sorted(maps.Keys(counts)), 1
	slices.Reverse(tiles)
	tiles = tiles[:min(len(tiles), mostTopTiles)]
	for _, tile := range tiles {
		most = max(most, counts[tile])
	}
	return s.kit.NewEvenRow(pitch*float32(len(tiles)), s.kit.NewBars(func() (bars []kit.Bar) {
		for _, tile := range tiles {
			bars = append(bars, kit.Bar{
				Label: strconv.FormatInt(tile, 10), Note: s.kit.Words.Number(int64(counts[tile])),
				Share: float32(counts[tile]) / float32(most), Colour: tileOf(tile, s.kit.Look()).Fill,
			})
		}
		return bars
	}))
}
