package records

import (
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/charts"
	"tilewise/ui/internal/widgets/kit"
)

const (
	chartHeight = 170
	// leastSamples make a line that says something. The message records.too_few names it too.
	leastSamples = 3
	// A mean is of leastSpan games, or of one in spansInAll if that is more.
	leastSpan, spansInAll = 10, 20
	dotRadius             = 3
)

// history is a chart of one figure from game to game: a dot for each, and a line for their rolling mean.
type history struct {
	words     *words.Catalog
	isPercent bool
	// leastSpan is the fewest games that its mean is of.
	leastSpan int
	chart     *charts.Chart
	// The parts to show when there are samples, and when there are too few.
	full, empty []fyne.CanvasObject
}

func newHistory(k *kit.Kit, name string) *history {
	label := k.Words.Label
	h := &history{words: k.Words, leastSpan: leastSpan, chart: charts.New(k, label(name))}
	title := k.NewHeading(label(name))
	h.full = []fyne.CanvasObject{title, k.NewEvenRow(chartHeight, h.chart)}
	h.empty = []fyne.CanvasObject{title, k.NewParagraph(label("records.too_few"), kit.Caption)}
	return h
}

// plot gives each game the same width, so a break in play leaves no gap. The axis ends at top.
func (h *history) plot(samples []records.Sample, top float64) []fyne.CanvasObject {
	if len(samples) < leastSamples {
		return h.empty
	}
	span := max(h.leastSpan, len(samples)/spansInAll)
	means := records.RollingMean(samples, span)
	indexAt := func(along float32) int { return int(math.Round(float64(along) * float64(len(samples)-1))) }
	dateAt := func(along float32) string { return h.words.Date(samples[indexAt(along)].At.Local()) }
	plot := &charts.Plot{
		Stretches: make([]charts.Stretch, 1),
		Height:    func(share float32) string { return h.figure(float64(share) * top) },
		Along:     dateAt,
		Read: func(along float32) (caption, figure string) {
			index := indexAt(along)
			mean := words.Args{"Count": strconv.Itoa(min(span, index+1)), "Value": h.figure(means[index])}
			game := dateAt(along) + words.Dot + h.figure(samples[index].Value)
			return game, h.words.Fill("records.rolling", mean)
		},
	}
	if dateAt(0) == dateAt(1) {
		plot.Along = func(along float32) string {
			return h.words.Fill("records.game_number", words.Args{"Count": strconv.Itoa(indexAt(along) + 1)})
		}
	}
	count := min(charts.MostPoints, len(samples))
	for i := range count {
		along := float32(i) / float32(count-1)
		index := indexAt(along)
		line := &plot.Stretches[0].Points
		*line = append(*line, charts.Point{Along: along, Height: float32(means[index] / top)})
		game := charts.Point{Along: along, Height: float32(samples[index].Value / top)}
		plot.Dots = append(plot.Dots, charts.Dot{Point: game, Radius: dotRadius, Colour: dotColour})
	}
	h.chart.Plot(plot)
	return h.full
}

func (h *history) figure(value float64) string {
	number := h.words.Number(int64(value))
	if h.isPercent {
		return h.words.Percentage(number)
	}
	return number
}

func dotColour(look *theme.Look) color.NRGBA { return look.Muted }

// roundTop returns a round number that no sample is above, and whose half is round too.
func roundTop(samples []records.Sample) float64 {
	most := 10.0
	for _, sample := range samples {
		most = max(most, sample.Value)
	}
	step := 2 * math.Pow(10, math.Floor(math.Log10(most/4)))
	return step * math.Ceil(most/step)
}
