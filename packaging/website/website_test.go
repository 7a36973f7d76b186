package website

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
