package website

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"
)

// said returns the characters beyond ASCII in the app's files and the window's source, apart from comments.
func said(t *testing.T) map[rune]bool {
	source, comment := regexp.MustCompile(`^resources/.*\.yaml$|^ui/.*\.go$`), regexp.MustCompile(`//.*`)
	characters := map[rune]bool{}
	require.NoError(t, fs.WalkDir(project, ".", func(path string, _ fs.DirEntry, err error) error {
		if !source.MatchString(path) || strings.HasSuffix(path, "_test.go") ||
			strings.Contains(path, "/cli/") {
			return err
		}
		text, err := fs.ReadFile(project, path)
		for _, character := range comment.ReplaceAllString(string(text), "") {
			if character > unicode.MaxASCII {
				characters[character] = true
			}
		}
		return err
	}))
	return characters
}

// A browser has no system fonts to fall back on.
func TestTheFontsHaveAllThatTheAppSays(t *testing.T) {
	characters := said(t)
	require.True(t, characters['撤'] && characters['★'])
	for _, path := range []string{
		"resources/fonts/chinese-regular.otf", "resources/fonts/chinese-bold.otf", "ui/internal/platform/web/signs.otf",
	} {
		own, err := fs.ReadFile(project, path)
		require.NoError(t, err)
		var fonts []*sfnt.Font
		for _, data := range [][]byte{own, theme.DefaultTextBoldFont().Content(), theme.DefaultSymbolFont().Content()} {
			font, err := sfnt.Parse(data)
			require.NoError(t, err)
			fonts = append(fonts, font)
		}
		assert.True(t, has(fonts[:1], ' '), path)
		for character := range characters {
			isChinese := character >= rune(unicode.Han.R16[0].Lo)
			if !isChinese || strings.Contains(path, "chinese") {
				assert.True(
					t,
					has(fonts, character),
					"%s lacks %c: see scripts/subset-fonts",
					path,
					character,
				)
			}
		}
	}
}

func has(fonts []*sfnt.Font, character rune) bool {
	return slices.ContainsFunc(fonts, func(font *sfnt.Font) bool {
		glyph, _ := font.GlyphIndex(nil, character)
		return glyph != 0
	})
}
