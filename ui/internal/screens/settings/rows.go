package settings

import (
	"time"

	"tilewise/config"
	"tilewise/internal/base/words"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/widgets/form"
)

func clockRow(f form.Form) *form.Row {
	isOn := func(settings *config.Settings) bool { return settings.Board.Clock }
	return f.Row("clock", f.Toggle(config.KeyClock, isOn))
}

// sample is a note from the middle of the range.
var sample = sound.Cue{Effect: sound.Merge, Step: 6}

// sampled are settings that answer each change with a note, so that a volume can be set by ear.
type sampled struct {
	form.Settings
	player *sound.Player
}

func (s sampled) Change(key config.Key, value string) {
	s.Settings.Change(key, value)
	if s.Now().Sound.Muted {
		s.Settings.Change(config.KeyMuted, "false")
	}
	s.player.Play(sample)
}

func soundRows(f form.Form) []*form.Row {
	f.Settings = sampled{f.Settings, f.Kit.Sound}
	return []*form.Row{f.NumberRow("volume", form.Number{
		Key:   config.KeyVolume,
		Stops: []float64{0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1},
		Value: func(settings *config.Settings) float64 { return settings.Sound.Volume },
		Text:  f.Percent,
	})}
}

func motionRows(f form.Form) []*form.Row {
	isOn := func(settings *config.Settings) bool { return settings.Animation.Enabled }
	slide := func(settings *config.Settings) config.Duration { return settings.Animation.Slide }
	pop := func(settings *config.Settings) config.Duration { return settings.Animation.Pop }
	return []*form.Row{
		f.Row("animation", f.Toggle(config.KeyAnimation, isOn)),
		f.NumberRow("slide", milliseconds(f.Kit.Words, config.KeySlide, slide)),
		f.NumberRow("pop", milliseconds(f.Kit.Words, config.KeyPop, pop)),
		f.NumberRow("pop_scale", form.Number{
			Key:   config.KeyPopScale,
			Stops: []float64{1, 1.05, 1.1, 1.15, 1.2, 1.25, 1.3, 1.4, 1.5},
			Value: func(settings *config.Settings) float64 { return settings.Animation.PopScale },
			Text:  f.Percent,
		}),
	}
}

func milliseconds(
	text *words.Catalog,
	key config.Key,
	duration func(*config.Settings) config.Duration,
) form.Number {
	return form.Number{
		Key:   key,
		Spell: func(stop float64) string { return form.Plain(stop) + "ms" },
		Stops: []float64{0, 40, 60, 80, 100, 120, 150, 200, 250, 300, 400, 500},
		Value: func(settings *config.Settings) float64 {
			return float64(duration(settings)) / float64(time.Millisecond)
		},
		Text: func(value float64) string {
			return text.Fill("milliseconds", words.Args{"Count": text.Rounded(value, 2)})
		},
	}
}

func inputRows(f form.Form) []*form.Row {
	repeats := func(settings *config.Settings) bool { return settings.Input.KeyRepeat }
	hasArrows := func(settings *config.Settings) bool { return settings.Input.Arrows }
	return []*form.Row{
		f.Row("arrows", f.Toggle(config.KeyArrows, hasArrows)),
		f.NumberRow("swipe_distance", form.Number{
			Key:   config.KeySwipeDistance,
			Stops: []float64{10, 15, 20, 30, 40, 60, 80, 120},
			Value: func(settings *config.Settings) float64 { return settings.Input.SwipeDistance },
			Text:  form.Plain,
		}),
		f.Row("key_repeat", f.Toggle(config.KeyRepeat, repeats)),
	}
}

// autoStop is the first stop. The others are whole tenths, as Fyne rounds a scale to those.
const autoStop = float64(config.AutoScale)

func scaleRow(f form.Form) *form.Row {
	return f.NumberRow("scale", form.Number{
		Key:   config.KeyScale,
		Stops: []float64{autoStop, 1, 1.2, 1.5, 1.8, 2, 2.5, 3},
		Value: func(settings *config.Settings) float64 { return float64(settings.Window.Scale) },
		Spell: func(stop float64) string {
			if stop == autoStop {
				return config.Auto
			}
			return form.Plain(stop)
		},
		Text: func(scale float64) string {
			if scale == autoStop {
				return f.Kit.Words.Text("auto")
			}
			return f.Percent(scale)
		},
	})
}
