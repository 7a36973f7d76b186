package kit

import (
	"encoding/json"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"tilewise/config"
	"tilewise/internal/base/asset"
	"tilewise/internal/base/words"
	"tilewise/ui/internal/platform/host"
	"tilewise/ui/internal/widgets/fonts"
)

// LanguageFor returns the tag of the language that a setting asks for.
func LanguageFor(setting string) string {
	if setting == config.Auto {
		return words.Closest(host.Languages()...)
	}
	return words.Closest(setting)
}

// speak takes up a language, unless a browser has yet to download it. The last one then stays.
func (k *Kit) speak(setting string) {
	k.WantedLanguage = LanguageFor(setting)
	if asset.Missing(k.WantedFiles()...) == nil {
		k.Words.SetLanguage(k.WantedLanguage)
	}
	go k.Words.Fixed().Read()
	spokenFamily.Store(fonts.Of(k.Words.Language()))
}

// WantedFiles returns the assets of the wanted language.
func (k *Kit) WantedFiles() []string {
	return slices.Concat(words.Files(k.WantedLanguage), fonts.Files(k.WantedLanguage))
}

// fyneMessages are the app's messages for those of Fyne's that it shows.
var fyneMessages = map[string]string{
	"Open":              "toolkit.open",
	"Save":              "toolkit.save",
	"Cancel":            "toolkit.cancel",
	"Enter filename":    "toolkit.file_name",
	"New Folder":        "toolkit.new_folder",
	"Create Folder":     "toolkit.create",
	"file.name":         "toolkit.name",
	"file.parent":       "toolkit.parent",
	"Show Hidden Files": "toolkit.hidden",
	"Yes":               "toolkit.yes",
	"No":                "toolkit.no",
	"OK":                "toolkit.ok",
	"Error":             "toolkit.error",
	"Cut":               "toolkit.cut",
	"Copy":              "toolkit.copy",
	"Paste":             "toolkit.paste",
	"Select all":        "toolkit.select_all",
	"Undo":              "undo",
	"Redo":              "redo",
}

// TranslateFyne has Fyne's dialogs and menus speak the app's language. Fyne knows only the system's, so it is
// given the words as if they were in that. Call it before one is shown, which keeps it out of the start.
func (k *Kit) TranslateFyne() {
	if k.fyneLanguage == k.Words.Language() {
		return
	}
	k.fyneLanguage = k.Words.Language()
	// Fyne puts these after a dialog's verb, which few grammars allow.
	messages := map[string]string{"File": " ", "Folder": " "}
	for fynes, own := range fyneMessages {
		messages[fynes] = k.Words.Text(own)
	}
	file, _ := json.Marshal(messages) // Any text can be written.
	system := fyne.Locale(lang.SystemLocale().LanguageString())
	if err := lang.AddTranslationsForLocale(file, system); err != nil {
		fyne.LogError("Could not translate the dialogs", err)
	}
}
