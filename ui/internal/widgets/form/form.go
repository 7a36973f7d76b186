// Package form makes the controls of settings. Each shows the settings in force and keeps nothing
// itself, so an edit of the file shows at once.
package form

import (
	"slices"
	"strconv"

	"tilewise/config"
	"tilewise/ui/internal/widgets/kit"
)

// Settings are the settings in force.
type Settings interface {
	Now() *config.Settings
	Change(key config.Key, value string)
}

// Form ties controls to the settings.
type Form struct {
	Kit      *kit.Kit
	Settings Settings
}

// Option is a value of a setting, as the file spells it, with its label.
type Option struct {
	Value string
	Label func() string
}

// Choice returns a switch between a setting's values.
func (f Form) Choice(key config.Key, current func(*config.Settings) string, options ...Option) *kit.Switch {
	labels := make([]func() string, len(options))
	for i, option := range options {
		labels[i] = option.Label
	}
	isCurrent := func(option Option) bool { return option.Value == current(f.Settings.Now()) }
	return f.Kit.NewSwitch(labels,
		func() int { return slices.IndexFunc(options, isCurrent) },
		func(index int) { f.Settings.Change(key, options[index].Value) })
}

// Toggle returns a switch between off and on.
func (f Form) Toggle(key config.Key, isOn func(*config.Settings) bool) *kit.Switch {
	return f.Choice(key,
		func(settings *config.Settings) string { return strconv.FormatBool(isOn(settings)) },
		Option{"false", f.Kit.Words.Label("off")},
		Option{"true", f.Kit.Words.Label("on")})
}

// NumberRow is Row with a stepper.
func (f Form) NumberRow(name string, number Number) *Row {
	return f.Row(name, NewStepper(f.Kit, f.label(name), number.steps(f.Settings)))
}

func (f Form) label(name string) func() string { return f.Kit.Words.Label("settings." + name) }
