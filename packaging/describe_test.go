package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
)

type translated struct {
	Language string `xml:"lang,attr"`
	Text     string `xml:",chardata"`
}

func described(t *testing.T, extension string) []byte {
	dir, about := t.TempDir(), newDescription()
	about.Homepage = "https://example.org/?a&b"
	require.NoError(t, about.writeTo(dir))
	text, err := os.ReadFile(filepath.Join(dir, "dev.tilewise.app."+extension))
	require.NoError(t, err)
	return text
}

func TestTheDesktopFileHasEveryLanguageByItsLocale(t *testing.T) {
	lines := strings.Split(string(described(t, "desktop")), "\n")
	assert.Contains(t, lines, "Comment="+words.New("en").Text("package.summary"))
	assert.Contains(t, lines, "Comment[zh_CN]="+words.New("zh-CN").Text("package.summary"))
	for _, other := range newDescription().Others {
		keywords := other.Text("package.keywords")
		assert.Contains(t, lines, "Keywords["+other.Locale()+"]="+keywords)
		assert.True(t, strings.HasSuffix(keywords, ";"), "a list ends with a semicolon: %s", keywords)
	}
}

func TestTheMetainfoHasEveryLanguageInBothSpellings(t *testing.T) {
	var metainfo struct {
		Summaries  []translated `xml:"summary"`
		Paragraphs []translated `xml:"description>p"`
		Homepage   string       `xml:"url"`
	}
	require.NoError(t, xml.Unmarshal(described(t, "metainfo.xml"), &metainfo))
	assert.Equal(t, "https://example.org/?a&b", metainfo.Homepage)
	assert.Contains(t, metainfo.Summaries, translated{"", words.New("en").Text("package.summary")})
	assert.Contains(t, metainfo.Summaries, translated{"zh_CN", words.New("zh-CN").Text("package.summary")})
	for _, tag := range words.Languages()[1:] {
		assert.Contains(t, metainfo.Paragraphs, translated{tag, words.New(tag).Text("package.description")})
	}
}

func TestTheMIMETypeHasEveryLanguageByItsLocale(t *testing.T) {
	var info struct {
		Comments []translated `xml:"mime-type>comment"`
	}
	require.NoError(t, xml.Unmarshal(described(t, "mime.xml"), &info))
	assert.Len(t, info.Comments, len(words.Languages()))
	assert.Contains(t, info.Comments, translated{"zh_CN", words.New("zh-CN").Text("package.record")})
}
