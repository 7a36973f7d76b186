package website

import (
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"
)

var project = os.DirFS("../..")

func TestAnUpdateRenamesOnlyWhatHasChanged(t *testing.T) {
	old, err := Build(project, []byte("one"), nil)
	require.NoError(t, err)
	latest, err := Build(project, []byte("two"), nil)
	require.NoError(t, err)
	var changed []string
	for _, name := range slices.Sorted(maps.Keys(latest)) {
		if !slices.Equal(old[name], latest[name]) {
			stem, _, isNamedForContent := strings.Cut(name, "-")
			assert.Equal(t, isNamedForContent, old[name] == nil, name)
			changed = append(changed, stem)
		}
	}
	assert.Equal(t, []string{"index.html", "tilewise", "tilewise", "worker.js"}, changed)
}

func TestAMissingFileIsAnError(t *testing.T) {
	_, err := Build(fstest.MapFS{}, nil, nil)
	assert.EqualError(t, err, "there is no resources/coach/*.bin")
}

func TestTheFontsHaveAllTheChineseThatTheAppSays(t *testing.T) {
	said := map[rune]bool{' ': true}
	require.NoError(t, fs.WalkDir(project, "resources", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".yaml") {
			text, _ := fs.ReadFile(project, path)
			for _, character := range string(text) {
				said[character] = said[character] || character >= rune(unicode.Han.R16[0].Lo)
			}
		}
		return err
	}))
	require.True(t, said['撤'])
	for _, weight := range []string{"regular", "bold"} {
		data, err := fs.ReadFile(project, "resources/fonts/chinese-"+weight+".otf")
		require.NoError(t, err)
		font, err := sfnt.Parse(data)
		require.NoError(t, err)
		for character, isNeeded := range said {
			glyph, _ := font.GlyphIndex(nil, character)
			assert.False(t, isNeeded && glyph == 0, "%c is missing: run scripts/subset-fonts", character)
		}
	}
}
