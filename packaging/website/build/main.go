// Build turns what fyne package has made for the web into the site. It runs in the project's folder.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"tilewise/packaging/website"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("give the folder that fyne package has made, and a new one for the site")
	}
	if err := build(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func build(packaged, dir string) error {
	program, noProgram := os.ReadFile(filepath.Join(packaged, "Tilewise.wasm"))
	runtime, noRuntime := os.ReadFile(filepath.Join(packaged, "wasm_exec.js"))
	site, err := website.Build(os.DirFS("."), program, runtime)
	if err := errors.Join(noProgram, noRuntime, err, os.MkdirAll(dir, 0o777)); err != nil {
		return err
	}
	for name, content := range site {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}
