package website

import (
	"html"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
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

func TestThePageHasItsWordsInEveryLanguage(t *testing.T) {
	site, err := Build(project, nil, nil)
	require.NoError(t, err)
	var script string
	for name, content := range site {
		if strings.HasPrefix(name, "tilewise-") && strings.HasSuffix(name, ".js") {
			script = string(content)
		}
	}
	_, code, _ := strings.Cut(script, "const cacheName")
	used := regexp.MustCompile(`"((?:page|package)\.\w+)"`).FindAllStringSubmatch(code, -1)
	require.NotEmpty(t, used)
	for _, match := range used {
		assert.Contains(t, scriptMessages, match[1])
	}
	page := html.UnescapeString(string(site["index.html"]))
	for _, tag := range words.Languages() {
		text := words.New(tag)
		for _, id := range scriptMessages {
			assert.True(t, text.Has(id), id)
		}
		for _, id := range []string{"page.stuck", "page.no_script"} {
			assert.Contains(t, page, `<span lang="`+tag+`">`+text.Text(id))
		}
	}
	assert.Contains(t, string(site["manifest.json"]), inEnglish("package.summary"))
}
