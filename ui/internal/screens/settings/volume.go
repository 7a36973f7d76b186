package settings

import (
	"tilewise/config"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/widgets/form"
)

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
		Text:  form.Percent,
	})}
}
