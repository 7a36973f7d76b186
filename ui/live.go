package ui

import (
	"reflect"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"tilewise/config"
	"tilewise/theme"
	"tilewise/ui/internal/words"
)

// The topics of notices about the settings.
const (
	topicFaults  = "settings faults"
	topicUnsaved = "settings unsaved"
)

func (w *window) watchSettings() {
	if err := w.config.Create(); err != nil {
		fyne.LogError("Could not write the first settings file", err)
	}
	w.stopWatching = func() {}
	if onPhone {
		return // Nothing else can write to an app's own storage.
	}
	if stop, err := w.config.Watch(func() { w.do(w.loadSettings) }); err == nil {
		w.stopWatching = stop
	} else {
		fyne.LogError("Edits of the settings file will apply from the next start", err)
	}
}

func (w *window) loadSettings() {
	settings, faults := w.config.Load()
	w.apply(settings)
	if len(faults) == 0 {
		w.notices.Withdraw(topicFaults)
		return
	}
	w.notices.Post(topicFaults, func() string {
		args := words.Args{"Fault": w.kit.Words.Fault(faults[0]), "Count": strconv.Itoa(len(faults))}
		if len(faults) > 1 {
			return w.kit.Words.Fill("notice.faults", args)
		}
		return w.kit.Words.Fill("notice.fault", args)
	})
}

// change makes a choice that the player made in the window, and writes it to the settings file.
func (w *window) change(key config.Key, value string) {
	settings, err := w.config.Set(key, value)
	w.apply(settings)
	if err == nil {
		w.notices.Withdraw(topicUnsaved)
		return
	}
	fyne.LogError("Could not write "+string(key), err)
	w.notices.Post(topicUnsaved, func() string {
		return w.kit.Words.Fill("notice.setting_unsaved", words.Args{"Path": words.Plain(w.config.Path())})
	})
}

// apply brings the window in line with the settings.
func (w *window) apply(settings config.Settings) {
	if reflect.DeepEqual(settings, w.settings) {
		return
	}
	w.settings = settings
	w.kit.Animator.Enabled = settings.Animation.Enabled
	if settings.Language == config.Auto {
		w.kit.Words.SetLanguage(lang.SystemLocale().String())
	} else {
		w.kit.Words.SetLanguage(settings.Language)
	}
	if w.game != nil {
		w.game.follow()
	}
	// Pictures are kept by their look, so an equal one would have them all painted again.
	if latest := theme.New(&settings); !latest.Equal(w.kit.Theme) {
		w.kit.Theme = latest
	}
	w.root.Refresh()
}
