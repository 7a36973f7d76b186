package shell

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tilewise/internal/base/words"
)

// translateQuestions words what Fyne's file dialog asks after its button, which Fyne has only in English.
func translateQuestions(window fyne.Canvas, confirm *widget.Button, text *words.Catalog) {
	ask := confirm.OnTapped
	confirm.OnTapped = func() {
		ask()
		question := popUpContent(window.Overlays().Top())
		if question == nil {
			return
		}
		walk(question, func(part fyne.CanvasObject) {
			if label, isLabel := part.(*widget.Label); isLabel {
				label.SetText(translateQuestion(label.Text, text))
			}
		})
	}
}

func translateQuestion(english string, text *words.Catalog) string {
	switch first, second, _ := strings.Cut(english, "\n"); first {
	case "Overwrite?":
		return text.Text("toolkit.replace")
	case "Are you sure you want to overwrite the file":
		return strings.TrimSuffix(second, "?") // That is its name.
	case "Cannot overwrite":
		return text.Text("toolkit.error")
	case "Files cannot replace a directory,":
		return text.Text("toolkit.is_folder")
	}
	return english
}
