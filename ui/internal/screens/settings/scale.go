package settings

import (
	"tilewise/config"
	"tilewise/ui/internal/widgets/form"
)

// autoStop is the first stop. The others are whole tenths, as Fyne rounds a scale to those.
const autoStop = float64(config.AutoScale)

func windowRows(f form.Form) []*form.Row {
	stepper := form.NewStepper(f.Kit, f.Kit.Words.Label("settings.scale"), form.Scale{
		Stops: []float64{autoStop, 1, 1.2, 1.5, 1.8, 2, 2.5, 3},
		Value: func() float64 { return float64(f.Settings.Now().Window.Scale) },
		Set: func(stop float64) {
			text := form.Plain(stop)
			if stop == autoStop {
				text = config.Auto
			}
			f.Settings.Change(config.KeyScale, text)
		},
		Text: func(scale float64) string {
			if scale == autoStop {
				return f.Kit.Words.Text("auto")
			}
			return form.Percent(scale)
		},
	})
	return []*form.Row{f.Row("scale", stepper)}
}
