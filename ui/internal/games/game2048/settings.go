package game2048

import (
	"strconv"

	"tilewise/config"
	"tilewise/internal/base/words"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/widgets/form"
	"tilewise/ui/internal/widgets/kit"
)

// highestGoalStop is as far as the stepper goes. The file may ask for more.
const highestGoalStop = 1 << 20

func settingRows(f form.Form) []*form.Row {
	return []*form.Row{
		f.Row("size", newSizeSwitch(f)),
		f.NumberRow("goal", form.Number{
			Key:   config.KeyGoal,
			Stops: goalStops(),
			Value: func(settings *config.Settings) float64 { return float64(settings.Board.Goal) },
			Text:  form.Plain,
		}),
		f.NumberRow("four_chance", form.Number{
			Key:   config.KeyFourChance,
			Stops: []float64{0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75, 1},
			Value: func(settings *config.Settings) float64 { return settings.Board.FourChance },
			Text:  f.Percent,
		}),
		f.Row("coach", f.Toggle(config.KeyCoachLive, isCoached)),
	}
}

func isCoached(settings *config.Settings) bool { return settings.Coach.Live }

func goalStops() (stops []float64) {
	for goal := twenty48.MinGoal; goal <= highestGoalStop; goal *= 2 {
		stops = append(stops, float64(goal))
	}
	return stops
}

func sizeLabel(size int) func() string { return kit.Fixed(words.Size(size)) }

func newSizeSwitch(f form.Form) *kit.Switch {
	var options []form.Option
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		options = append(options, form.Option{Value: strconv.Itoa(size), Label: sizeLabel(size)})
	}
	current := func(settings *config.Settings) string { return strconv.Itoa(settings.Board.Size) }
	return f.Choice(config.KeySize, current, options...)
}
