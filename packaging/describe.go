// Packaging writes the files that describe the app to a Linux desktop, in each of its languages.
package main

import (
	"bytes"
	"embed"
	"flag"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"tilewise/internal/base/words"
)

//go:embed dev.tilewise.app.*
var templates embed.FS

// description fills the templates.
type description struct {
	Version, Date, Homepage string

	English *words.Catalog
	Others  []language
}

type language struct {
	*words.Catalog
	tag string
}

// Locale is the tag as desktop files and MIME types spell it, such as pt_BR.
func (l language) Locale() string { return strings.ReplaceAll(l.tag, "-", "_") }

// Spellings has both, as AppStream has gone over from locales to tags.
func (l language) Spellings() []string { return slices.Compact([]string{l.tag, l.Locale()}) }

func newDescription() description {
	about := description{English: words.New("en")}
	for _, tag := range words.Languages()[1:] {
		about.Others = append(about.Others, language{words.New(tag), tag})
	}
	return about
}

func (d description) writeTo(dir string) error {
	files, err := template.ParseFS(templates, "*")
	if err != nil {
		return err
	}
	for _, file := range files.Templates() {
		var text bytes.Buffer
		if err := file.Execute(&text, d); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, file.Name()), text.Bytes(), 0o666); err != nil {
			return err
		}
	}
	return nil
}

func main() {
	about := newDescription()
	flag.StringVar(&about.Version, "version", "", "the release's version")
	flag.StringVar(&about.Date, "date", "", "the release's date")
	flag.StringVar(&about.Homepage, "homepage", "", "the project's address, if it has one")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("give the folder to write to")
	}
	if err := about.writeTo(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}
