// Tilewise is a tile game for the desktop and the phone.
package main

import (
	_ "embed"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"tilewise/resources"
	"tilewise/ui"
	"tilewise/ui/cli"
)

// A binary from go install has no FyneApp.toml beside it, so it carries its own.
//
//go:embed FyneApp.toml
var manifest string

func main() {
	var file struct {
		Details    struct{ ID, Name, Version string }
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &file); err != nil {
		panic(err)
	}
	app.SetMetadata(fyne.AppMetadata{
		ID: file.Details.ID, Name: file.Details.Name, Version: file.Details.Version, Migrations: file.Migrations,
		Icon: fyne.NewStaticResource("icon.png", resources.Icon),
	})
	os.Exit(cli.Main(file.Details.Version, func(launch cli.Launch) error {
		return ui.Run(app.New, ui.Launch(launch))
	}))
}
