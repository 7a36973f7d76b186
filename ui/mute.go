package ui

import (
	"cmp"

	"tilewise/config"
	"tilewise/ui/internal/form"
)

// usualVolume is the default of the settings, for a window that has known no other than 0.
const usualVolume = 0.5

// toggleMute goes through the settings, so that the screen shows it and the next start is silent too.
func (a *app) toggleMute() {
	volume, notice := 0.0, "notice.muted"
	if a.settings.Now().Sound.Volume == 0 {
		volume, notice = cmp.Or(a.volumeBeforeMute, usualVolume), "notice.unmuted"
	}
	a.volumeBeforeMute = a.settings.Now().Sound.Volume
	a.settings.Change(config.KeyVolume, form.Plain(volume))
	a.window.Toast(a.kit.Words.Label(notice))
}
