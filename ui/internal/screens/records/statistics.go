package records

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/charts"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

const (
	mostTiles, mostCosts = 6, 4
	cardHeight, barPitch = 64, 30
	fullAccuracy         = 100
)

// statistics is the page of figures and charts for one table.
type statistics struct {
	kit   *kit.Kit
	stats *bound.Value[*records.Stats]
	game  *games.Descriptor

	page               *kit.Page
	columns            *kit.Columns
	cards, footnote    fyne.CanvasObject
	scores, accuracies *history
	habits             *habitCharts
	tilesTitle, firsts fyne.CanvasObject
	tileBars           *charts.Bars
	costsTitle         fyne.CanvasObject
	costs              []*kit.Item
}

func newStatistics(k *kit.Kit, openLesson func(*lesson.Lesson)) *statistics {
	s := &statistics{kit: k, stats: bound.New[*records.Stats](), page: k.NewPage(), columns: k.NewColumns()}
	card := func(caption string, figure func(*records.Stats) int64) *gamecards.Stat {
		return gamecards.NewStat(k, k.Words.Label(caption), bound.Pick(s.stats, figure))
	}
	count := card("records.count", func(stats *records.Stats) int64 { return int64(stats.Games) })
	wins := card("records.wins", percentWon)
	wins.IsPercent = true
	s.cards = k.NewEvenRow(cardHeight, count, wins, card("records.mean", meanScore))
	s.scores = newHistory(k, "records.scores")
	s.accuracies = newHistory(k, "records.accuracy")
	s.accuracies.isPercent = true
	s.habits = newHabitCharts(k)
	s.tilesTitle = k.NewHeading(func() string { return k.Words.Count("records.made", s.now().Recent) })
	s.tileBars = charts.NewBars(k, s.bars)
	s.firsts = k.NewParagraph(s.listFirsts, kit.Caption)
	s.costsTitle = k.NewHeading(k.Words.Label("records.costs"))
	for rank := range mostCosts {
		s.costs = append(s.costs, s.newCostItem(rank, openLesson))
	}
	s.footnote = k.NewParagraph(k.Words.Label("records.real"), kit.Caption)
	return s
}

func (s *statistics) now() *records.Stats { return bound.Now(s.stats) }

func perGame(total float64, stats *records.Stats) int64 {
	return int64(math.Round(total / float64(max(1, stats.Games))))
}

func percentWon(stats *records.Stats) int64 { return perGame(100*float64(stats.Wins), stats) }

func meanScore(stats *records.Stats) int64 {
	var total float64
	for _, score := range stats.Scores {
		total += score.Value
	}
	return perGame(total, stats)
}

func (s *statistics) show(stats records.Stats, game *games.Descriptor) {
	s.game = game
	s.stats.Publish(&stats)
	var parts []fyne.CanvasObject
	costs := s.costs[:min(mostCosts, len(stats.Costs))]
	if game.Records.TopTile != nil {
		height := barPitch * float32(len(s.bars()))
		parts = append(parts, s.tilesTitle, s.kit.NewEvenRow(height, s.tileBars))
	}
	if len(stats.Firsts) > 0 {
		parts = append(parts, s.firsts)
	}
	if len(costs) > 0 {
		parts = append(parts, s.costsTitle, s.kit.NewMenu(costs...))
	}
	history := s.scores.plot(stats.Scores, roundTop(stats.Scores))
	if game.HasCoach() {
		history = slices.Concat(history, s.accuracies.plot(stats.Accuracies, fullAccuracy))
		history = append(history, s.habits.plot(&stats.Habits)...)
	}
	s.columns.SetParts(parts, history)
	s.page.ReplaceParts(s.cards, s.columns.View(), s.footnote)
	kit.Offer(s.page, costs...)
}

// handle scrolls by the arrows, as most of the page cannot be selected. Tab goes through the rest.
func (s *statistics) handle(command input.Command) bool {
	if command.Moves(grid.Up) || command.Moves(grid.Down) {
		return s.page.Scroll(command)
	}
	return s.page.Handle(command)
}

// bars show the share of the recent games that made each tile.
func (s *statistics) bars() (bars []charts.Bar) {
	stats := s.now()
	for _, made := range stats.Made[:min(len(stats.Made), mostTiles)] {
		share := float64(made.Games) / float64(stats.Recent)
		bars = append(bars, charts.Bar{
			Label:  words.Tile(made.Tile),
			Note:   s.kit.Words.Percent(share),
			Share:  float32(share),
			Colour: s.game.Records.TopTile(made.Tile, s.kit.Look()).Fill,
		})
	}
	return bars
}

func (s *statistics) listFirsts() string {
	var firsts []string
	for _, first := range s.now().Firsts {
		firsts = append(firsts, s.kit.Words.Fill("records.first", words.Args{
			"Tile":  words.Tile(int64(first.Value)),
			"Value": s.kit.Words.Date(first.At.Local()),
		}))
	}
	return words.Join(firsts...)
}

// newCostItem names the reason of a rank, and leads to its lesson.
func (s *statistics) newCostItem(rank int, openLesson func(*lesson.Lesson)) *kit.Item {
	text := s.kit.Words
	// An item is drawn once more when the pointer leaves it, which may be after its cost has gone.
	about := func(say func(records.Cost) string) func() string {
		return func() string {
			if costs := s.now().Costs; rank < len(costs) {
				return say(costs[rank])
			}
			return ""
		}
	}
	title := about(func(cost records.Cost) string {
		return words.Join(text.Text("cost."+string(cost.Reason)), text.Percent(cost.Share))
	})
	caption := about(func(cost records.Cost) string {
		return commentary.LessonName(text, lesson.For(cost.Reason))
	})
	return s.kit.NewMenuItem(kit.IconLearn, title, caption, func() {
		if costs := s.now().Costs; rank < len(costs) {
			openLesson(lesson.For(costs[rank].Reason))
		}
	})
}
