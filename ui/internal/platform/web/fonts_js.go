package web

import (
	_ "embed"
	"io"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/asset"
)

// signs is a font with the few symbols that the app writes and Fyne's fonts lack, such as a star.
//
//go:embed signs.otf
var signs []byte

// Signs returns the font for all but Chinese. Fyne finds none of the system's in a browser.
func Signs() fyne.Resource { return fyne.NewStaticResource("signs.otf", signs) }

// Chinese returns fonts that have both that and the signs. It is for a job, as it waits for them.
func Chinese() (regular, bold fyne.Resource) {
	return fetchFont("fonts/chinese-regular.otf"), fetchFont("fonts/chinese-bold.otf")
}

func fetchFont(path string) fyne.Resource {
	data, _ := io.ReadAll(asset.Open(path)) // It is all in memory by now.
	return fyne.NewStaticResource(path, data)
}
