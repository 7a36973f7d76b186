package web

import (
	_ "embed"
	"io"

	"fyne.io/fyne/v2"

	"tilewise/internal/asset"
)

// signs has the few that the app writes and Fyne's fonts lack, such as a star. So have the Chinese fonts.
//
//go:embed signs.otf
var signs []byte

// fontTheme has fonts with only what Fyne's own lack, as it finds none of the system's in a browser.
type fontTheme struct {
	fyne.Theme
	regular, bold fyne.Resource
}

// WithSigns returns a theme that can write all but Chinese.
func WithSigns(theme fyne.Theme) fyne.Theme {
	font := fyne.NewStaticResource("signs.otf", signs)
	return fontTheme{theme, font, font}
}

// WithChinese returns a theme that can write Chinese. It is for a job, as it waits for the fonts.
func WithChinese(theme fyne.Theme) fyne.Theme {
	return fontTheme{theme, fetchFont("fonts/chinese-regular.otf"), fetchFont("fonts/chinese-bold.otf")}
}

func fetchFont(path string) fyne.Resource {
	data, _ := io.ReadAll(asset.Open(path)) // It is all in memory by now.
	return fyne.NewStaticResource(path, data)
}

func (t fontTheme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Bold {
		return t.bold
	}
	return t.regular
}
