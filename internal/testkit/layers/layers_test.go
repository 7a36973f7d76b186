// Package layers tests what the packages bring along with them. The linter sees only their direct imports.
package layers

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const root = "../../.."

// rules are patterns for the start of a path. The project's own packages go without the module's name.
var rules = []struct{ packages, neverReach, because string }{
	{
		"logic",
		"fyne.io|github.com/spf13|config|internal/base/words",
		"the rules know no toolkit, settings or language",
	},
	{
		"config|internal/(base|levels|learn|saves|records|exchange)",
		"fyne.io",
		"only the window needs the toolkit",
	},
	{"internal/saves", "logic/(solver|review)", "saving does not depend on the coach"},
	{"ui/internal/(widgets|platform)", "internal/saves", "only the app's services and the games save"},
	{
		"ui/internal/widgets/(kit|form|charts|gamecards|board|art)",
		"logic/(solver|review)",
		"a control knows no solver",
	},
	{
		"ui|theme|internal/cli",
		"fyne.io/fyne/v2/app",
		"only main links OpenGL, so that the rest tests without it",
	},
	{"main$", "internal/testkit|ui/internal/uitest|packaging|.*/train$", "the app ships no tools"},
}

func TestNoPackageReachesWhatItMustNot(t *testing.T) {
	imports := importsByPackage(t)
	for _, rule := range rules {
		isMeant := regexp.MustCompile("^(" + rule.packages + ")").MatchString
		isForbidden := regexp.MustCompile("^(" + rule.neverReach + ")").MatchString
		checked := 0
		for name := range imports {
			if isMeant(name) && !strings.Contains(name, "uitest") {
				checked++
				assert.Empty(t, chainTo(isForbidden, name, imports, map[string]bool{}), rule.because)
			}
		}
		assert.Positive(t, checked, "no package is %s", rule.packages)
	}
}

func TestTheArchitectureNamesEveryPackage(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(root, "docs", "architecture.md"))
	require.NoError(t, err)
	for name := range importsByPackage(t) {
		isNamed := regexp.MustCompile(`\b` + filepath.Base(name) + `(/|\.go)`).Match(page)
		assert.True(t, isNamed, name)
	}
}

// chainTo returns the imports that lead from a package to a forbidden one, or nil.
func chainTo(
	isForbidden func(string) bool,
	from string,
	imports map[string][]string,
	seen map[string]bool,
) []string {
	if isForbidden(from) {
		return []string{from}
	}
	if seen[from] {
		return nil
	}
	seen[from] = true
	for _, next := range imports[from] {
		if chain := chainTo(isForbidden, next, imports, seen); chain != nil {
			return slices.Insert(chain, 0, from)
		}
	}
	return nil
}

// importsByPackage reads the files for every system, but no tests.
func importsByPackage(t *testing.T) map[string][]string {
	t.Helper()
	everySystem := build.Default
	everySystem.UseAllFiles = true
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		isHidden := dir != "." && entry.Name()[0] == '.'
		if isHidden || entry.Name() == "testdata" || dir == "dist" {
			return fs.SkipDir
		}
		// A folder with no Go in it is an error too.
		if found, err := everySystem.ImportDir(filepath.Join(root, dir), 0); err == nil {
			name := strings.Replace(dir, ".", "main", 1)
			imports[name] = []string{}
			for _, path := range found.Imports {
				imports[name] = append(imports[name], strings.TrimPrefix(path, "tilewise/"))
			}
		}
		return nil
	})
	require.NoError(t, err)
	return imports
}
