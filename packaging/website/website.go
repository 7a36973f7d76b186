// Package website lays out the web build as static files.
package website

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Site is files by their names.
type Site map[string][]byte

// release tells the page and the worker what there is.
type release struct {
	// Files go by their paths under resources, apart from the program and the script.
	Files map[string]file `json:"files"`
	// Later are not needed for a first move. They stand in the order in which they are fetched.
	Later []string `json:"later"`
	// Rare are fetched only if a game or a language needs them, and play goes on without them.
	Rare []string `json:"rare"`
	// Fixed keep their names from one release to the next.
	Fixed []string `json:"fixed"`
	Page  string   `json:"page,omitempty"`
}

// file is named for its content, so that no cache can mix two releases.
type file struct {
	Name string `json:"name"`
	// Stem is what the name begins with in every release.
	Stem string `json:"stem"`
	Size int    `json:"size"`
}

var (
	laterFiles = []string{"coach/*.bin", "solver/*.bin"}
	rareFiles  = []string{"digests/*.bin", "translations/*.yaml", "fonts/*.?tf"}
	fixedFiles = []string{"resources/icon.png", "resources/icon.svg"}
	licences   = map[string]string{"LICENSE.txt": "LICENSE", "FONT-LICENSE.txt": "resources/fonts/LICENSE"}

	pageScripts   = []string{"files", "graphics", "gestures", "sound", "memory", "language", "loader"}
	workerScripts = []string{"files", "worker"}
)

// builder keeps the first error, after which nothing that it makes is used.
type builder struct {
	project fs.FS
	site    Site
	release release
	err     error
}

// Build takes the project's folder, a WebAssembly program, and the wasm_exec.js of the Go that built it.
func Build(project fs.FS, program, runtime []byte) (Site, error) {
	b := builder{project: project, site: Site{}, release: release{Files: map[string]file{}}}
	// A name that ends in .gz would have some hosts unpack it on the way.
	b.add("program", "tilewise.wasm.bin", gzipped(program))
	for _, pattern := range laterFiles {
		b.release.Later = append(b.release.Later, b.addResources(pattern)...)
	}
	for _, pattern := range rareFiles {
		b.release.Rare = append(b.release.Rare, b.addResources(pattern)...)
	}
	for _, source := range fixedFiles {
		b.addFixed(path.Base(source), b.read(source))
	}
	b.addFixed("manifest.json", b.manifest())
	for name, source := range licences {
		b.site[name] = b.read(source)
	}
	pageScript := slices.Concat(runtime, b.listing(), b.translations(), b.join(pageScripts))
	script := b.add("script", "tilewise.js", pageScript)
	b.release.Page = b.page(script)
	b.site["index.html"] = []byte(b.release.Page)
	b.site["worker.js"] = slices.Concat(b.listing(), b.join(workerScripts))
	return b.site, b.err
}

func (b *builder) read(source string) []byte {
	content, err := fs.ReadFile(b.project, source)
	b.fail(err)
	return content
}

func (b *builder) fail(err error) { b.err = cmp.Or(b.err, err) }

// add returns the name that the file gets.
func (b *builder) add(key, plainName string, content []byte) string {
	const digestBytes = 6
	stem, extension, _ := strings.Cut(plainName, ".")
	digest := sha256.Sum256(content)
	name := fmt.Sprintf("%s-%x.%s", stem, digest[:digestBytes], extension)
	b.site[name] = content
	b.release.Files[key] = file{Name: name, Stem: stem + "-", Size: len(content)}
	return name
}

// addResources returns the paths of the files that it has added.
func (b *builder) addResources(pattern string) (keys []string) {
	sources, _ := fs.Glob(b.project, "resources/"+pattern)
	if sources == nil {
		b.fail(fmt.Errorf("there is no resources/%s", pattern))
	}
	for _, source := range sources {
		key := strings.TrimPrefix(source, "resources/")
		b.add(key, path.Base(source), b.read(source))
		keys = append(keys, key)
	}
	return keys
}

func (b *builder) addFixed(name string, content []byte) {
	b.site[name] = content
	b.release.Fixed = append(b.release.Fixed, name)
}

// listing returns a script that has the release as it stands.
func (b *builder) listing() []byte {
	listing, err := json.Marshal(b.release)
	b.fail(err)
	return fmt.Appendf(nil, "\nconst release = %s;\n", listing)
}

func (b *builder) join(scripts []string) (joined []byte) {
	for _, name := range scripts {
		joined = append(joined, b.read("packaging/web/"+name+".js")...)
	}
	return joined
}

func gzipped(plain []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(plain) // A buffer takes all.
	_ = writer.Close()
	return packed.Bytes()
}
