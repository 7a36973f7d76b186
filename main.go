// Tilewise is a tile game for the desktop, the phone and the browser.
package main

import (
	_ "embed"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"tilewise/resources"
	"tilewise/ui"
)

// A binary from go install has no FyneApp.toml beside it, so it carries its own.
//
//go:embed FyneApp.toml
var manifest string

func metadata() fyne.AppMetadata {
	var file struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &file); err != nil {
		panic(err)
	}
	return fyne.AppMetadata{
		ID:         file.Details.ID,
		Name:       file.Details.Name,
		Version:    file.Details.Version,
		Build:      file.Details.Build,
		Migrations: file.Migrations,
		Icon:       fyne.NewStaticResource("icon.png", resources.Icon),
	}
}

func main() {
	about := metadata()
	app.SetMetadata(about)
	os.Exit(ui.Main(about.Version, app.New))
}
