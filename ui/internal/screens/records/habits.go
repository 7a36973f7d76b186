package records

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/verdict"
	"tilewise/internal/records"
	"tilewise/logic/habit"
	"tilewise/ui/internal/widgets/kit"
)

const habitChartHeight = 110

// habitCharts show how often each habit was kept, from game to game.
type habitCharts struct {
	heading, how fyne.CanvasObject
	histories    [habit.Count]*history
}

func newHabitCharts(k *kit.Kit) *habitCharts {
	label := k.Words.Label
	c := &habitCharts{
		heading: k.NewHeading(label("habit.history")),
		how:     k.NewParagraph(label("habit.history_how"), kit.Caption),
	}
	for h := range habit.All.Each {
		title := lesson.HabitTitle(h)
		kept := newHistory(k, title)
		kept.isPercent = true
		kept.leastSpan = verdict.LearnedGames // A habit changes within a few games.
		kept.full = []fyne.CanvasObject{
			k.NewParagraph(label(title), kit.Strong),
			k.NewEvenRow(habitChartHeight, kept.chart),
		}
		kept.empty = nil
		c.histories[h] = kept
	}
	return c
}

// plot returns nothing until some habit has enough games for a line.
func (c *habitCharts) plot(samples *[habit.Count][]records.Sample) (parts []fyne.CanvasObject) {
	const always = 100
	for h, kept := range c.histories {
		parts = append(parts, kept.plot(samples[h], always)...)
	}
	if parts == nil {
		return nil
	}
	return append([]fyne.CanvasObject{c.heading, c.how}, parts...)
}
