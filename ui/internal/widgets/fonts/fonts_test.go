package fonts

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"

	"tilewise/internal/base/words"
)

var (
	project = os.DirFS("../../../..")
	comment = regexp.MustCompile(`(?m)^#.*|//.*`)
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := fs.ReadFile(project, path)
	require.NoError(t, err)
	return content
}

func textOf(t *testing.T, path string) string {
	return comment.ReplaceAllString(string(read(t, path)), "")
}

// inEveryLanguage returns the window's source, which has its signs, and the list of languages.
func inEveryLanguage(t *testing.T) string {
	var text strings.Builder
	require.NoError(t, fs.WalkDir(project, "ui", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			text.WriteString(textOf(t, path))
		}
		return err
	}))
	for _, language := range words.Languages() {
		text.WriteString(words.LanguageName(language))
	}
	return text.String()
}

func missing(t *testing.T, file []byte, text string) string {
	t.Helper()
	glyphs, err := sfnt.Parse(file)
	require.NoError(t, err)
	family := Family{glyphs: glyphs}
	return strings.Join(
		strings.FieldsFunc(text, func(character rune) bool { return !family.lacks(character) }),
		"",
	)
}

func TestEachLanguagesFontHasAllThatTheAppSays(t *testing.T) {
	shared := inEveryLanguage(t)
	require.Contains(t, shared, "★")
	for _, language := range words.Languages() {
		said := shared + textOf(
			t,
			"resources/translations/"+language+".yaml",
		) + words.New(language).
			Decimal(-12345.6, 1)
		family := Of(language)
		assert.Empty(t, missing(t, family.Regular.Content(), said), "%s: run scripts/subset-fonts", language)
		assert.Empty(t, missing(t, family.Bold.Content(), said), "%s: run scripts/subset-fonts", language)
	}
}

func TestTheFontForNamesHasCommonOnesAndCanShareALineWithAnyMessage(t *testing.T) {
	names := read(t, "resources/fonts/names.otf")
	for _, name := range []string{"婷怡鑫", "陳雅婷", "渡辺さくら", "김서윤"} {
		assert.True(t, Basic().NeedsNames(name), name)
		assert.Empty(t, missing(t, names, name))
	}
	assert.False(t, Basic().NeedsNames("Łukasz 日本語"))
	for language := range eastAsian {
		lacking := missing(t, names, textOf(t, "resources/translations/"+language+".yaml"))
		assert.False(t, Basic().NeedsNames(lacking), lacking)
	}
}
