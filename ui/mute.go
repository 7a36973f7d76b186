package ui

import "tilewise/config"

// usualVolume is the default of the settings.
const usualVolume = "0.5"

// toggleMute goes through the settings, so that the menu shows it and the next start is silent too.
func (a *app) toggleMute() {
	sound := a.settings.Now().Sound
	if sound.Heard() > 0 {
		a.settings.Change(config.KeyMuted, "true")
		a.window.Toast(a.kit.Words.Label("notice.muted"))
		return
	}
	if sound.Muted {
		a.settings.Change(config.KeyMuted, "false")
	}
	if sound.Volume == 0 {
		a.settings.Change(config.KeyVolume, usualVolume)
	}
	a.window.Toast(a.kit.Words.Label("notice.unmuted"))
}
