package records

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"tilewise/internal/records"
	"tilewise/ui/internal/bound"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

const (
	// mostTopTiles is how many of the largest top tiles get a bar.
	mostTopTiles = 6

	cardHeight, chartHeight, barPitch = 64, 110, 30
)

// statistics is the column of figures and charts for one table.
type statistics struct {
	kit   *kit.Kit
	stats *bound.Value[*records.Stats]
	game  *games.Descriptor

	column             *kit.Scroller
	cards              fyne.CanvasObject
	scores, accuracies *history
	topTilesTitle      fyne.CanvasObject
	topTileBars        *kit.Bars
}

func newStatistics(k *kit.Kit) *statistics {
	s := &statistics{kit: k, stats: bound.New[*records.Stats](), column: k.NewColumn()}
	card := func(caption string, figure func(*records.Stats) int64) *kit.Stat {
		return k.NewStat(k.Words.Label(caption), bound.Pick(s.stats, figure))
	}
	count := card("records.count", func(stats *records.Stats) int64 { return int64(stats.Games) })
	wins := card("records.wins", percentWon)
	wins.Unit = "%"
	s.cards = k.NewEvenRow(cardHeight, count, wins, card("records.mean", meanScore))
	s.scores = newHistory(k, "records.scores", "")
	s.accuracies = newHistory(k, "records.accuracy", "%")
	s.topTilesTitle = k.NewHeading(k.Words.Label("records.top_tiles"))
	s.topTileBars = k.NewBars(s.bars)
	return s
}

func perGame(total float64, stats *records.Stats) int64 {
	return int64(math.Round(total / float64(max(1, stats.Games))))
}

func percentWon(stats *records.Stats) int64 { return perGame(100*float64(stats.Wins), stats) }

func meanScore(stats *records.Stats) int64 {
	var total float64
	for _, score := range stats.Scores {
		total += score
	}
	return perGame(total, stats)
}

func (s *statistics) show(stats records.Stats, game *games.Descriptor) {
	s.game = game
	s.stats.Publish(&stats)
	parts := append([]fyne.CanvasObject{s.cards}, s.scores.plot(stats.Scores)...)
	if game.HasCoach {
		parts = append(parts, s.accuracies.plot(stats.Accuracies)...)
	}
	if game.Records.TopTile != nil {
		height := barPitch * float32(len(s.topTiles()))
		parts = append(parts, s.topTilesTitle, s.kit.NewEvenRow(height, s.topTileBars))
	}
	s.column.SetParts(parts...)
}

func (s *statistics) topTiles() []int64 {
	tiles := slices.Sorted(maps.Keys(bound.Now(s.stats).TopTiles))
	slices.Reverse(tiles)
	return tiles[:min(len(tiles), mostTopTiles)]
}

// bars show how many games ended on each top tile.
func (s *statistics) bars() (bars []kit.Bar) {
	counts, tiles := bound.Now(s.stats).TopTiles, s.topTiles()
	most := 1
	for _, tile := range tiles {
		most = max(most, counts[tile])
	}
	for _, tile := range tiles {
		bars = append(bars, kit.Bar{
			Label:  strconv.FormatInt(tile, 10),
			Note:   s.kit.Words.Number(int64(counts[tile])),
			Share:  float32(counts[tile]) / float32(most),
			Colour: s.game.Records.TopTile(tile, s.kit.Look()).Fill,
		})
	}
	return bars
}

// history is a chart of one figure from game to game, with its title and its range.
type history struct {
	chart       *kit.Chart
	least, most float64
	// The parts to show when there are values, and when there are none.
	full, empty []fyne.CanvasObject
}

func newHistory(k *kit.Kit, name, unit string) *history {
	text := k.Words
	h := &history{chart: k.NewChart(text.Label(name))}
	title := k.NewHeading(text.Label(name))
	extremes := k.NewParagraph(func() string {
		return text.Fill("records.range", words.Args{
			"Least": text.Number(int64(h.least)) + unit,
			"Most":  text.Number(int64(h.most)) + unit,
		})
	}, kit.Caption)
	h.full = []fyne.CanvasObject{title, k.NewEvenRow(chartHeight, h.chart), extremes}
	h.empty = []fyne.CanvasObject{title, k.NewParagraph(text.Label("records.no_reviews"), kit.Caption)}
	return h
}

func (h *history) plot(values []float64) []fyne.CanvasObject {
	if len(values) == 0 {
		return h.empty
	}
	h.least, h.most = slices.Min(values), slices.Max(values)
	h.chart.Plot(values)
	return h.full
}
