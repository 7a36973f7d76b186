package web

import (
	"io"

	"fyne.io/fyne/v2"

	"tilewise/internal/asset"
)

// chineseTheme has fonts with only Chinese in them. Fyne takes all else from its own, and finds none of
// the system's in a browser.
type chineseTheme struct {
	fyne.Theme
	regular, bold fyne.Resource
}

// WithChinese returns a theme that can write Chinese. It is for a job, as it waits for the fonts.
func WithChinese(theme fyne.Theme) fyne.Theme {
	return chineseTheme{theme, font("fonts/chinese-regular.otf"), font("fonts/chinese-bold.otf")}
}

func font(path string) fyne.Resource {
	data, _ := io.ReadAll(asset.Open(path)) // It is all in memory by now.
	return fyne.NewStaticResource(path, data)
}

func (t chineseTheme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Bold {
		return t.bold
	}
	return t.regular
}
