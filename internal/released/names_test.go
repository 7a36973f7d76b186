//go:build !race

package released

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

const namesFile = "testdata/go-names.txt"

var add = flag.Bool("add", false, "add newly exported names to "+namesFile)

func TestEveryListedNameKeepsItsTypeAndEveryExportedNameIsListed(t *testing.T) {
	text, err := os.ReadFile(namesFile)
	require.NoError(t, err)
	listed := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	exported := exportedNames(t)

	assert.Empty(t, without(listed, exported), "these names have gone or changed")

	unlisted := without(exported, listed)
	if *add {
		all := slices.Sorted(slices.Values(slices.Concat(listed, unlisted)))
		require.NoError(t, os.WriteFile(namesFile, []byte(strings.Join(all, "\n")+"\n"), 0o600))
		return
	}
	assert.Empty(t, unlisted, "make these names internal, or promise them with -add")
}

func without(all, unwanted []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(line string) bool {
		return slices.Contains(unwanted, line)
	})
}

// exportedNames describes all that another module could import.
func exportedNames(t *testing.T) (lines []string) {
	t.Helper()
	for _, pkg := range load(t, packages.NeedTypes, importable(t)...) {
		lines = append(lines, describePackage(pkg.Types)...)
	}
	return lines
}

func importable(t *testing.T) (paths []string) {
	t.Helper()
	for _, pkg := range load(t, packages.NeedName|packages.NeedFiles, "tilewise/...") {
		if pkg.Name == "main" || strings.Contains(pkg.PkgPath, "/internal") {
			continue
		}
		paths = append(paths, pkg.PkgPath)
		// The cache of go test knows only the files that the test itself has looked at.
		for _, path := range append(pkg.GoFiles, pkg.Dir) {
			_, err := os.Stat(path)
			require.NoError(t, err)
		}
	}
	return paths
}

func load(t *testing.T, mode packages.LoadMode, patterns ...string) []*packages.Package {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Mode: mode}, patterns...)
	require.NoError(t, err)
	require.Zero(t, packages.PrintErrors(loaded))
	return loaded
}
