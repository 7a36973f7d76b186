package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSetChangesOnlyItsKey(t *testing.T) {
	first := FirstFile()
	for before, after := range map[string]string{
		first: strings.Replace(first, "size: 4", "size: 6", 1),
		"# mine\n\nBoard:\n    Size:   '5'   # why": "# mine\n\nBoard:\n    Size:   6   # why",
		"board:\r\n  size: 4\r\n\r\ntheme: dark":    "board:\r\n  size: 6\r\n\r\ntheme: dark",
		"board:\n  size:\n":                         "board:\n  size: 6\n",
		"board:\n  size: # later\n":                 "board:\n  size: 6 # later\n",
		"board: # c\r\n    goal: 64\r\n":            "board: # c\r\n    size: 6\r\n    goal: 64\r\n",
		"board:\ntheme: dark\n":                     "board:\n  size: 6\ntheme: dark\n",
		"board: ~":                                  "board: \n  size: 6\n",
		"board: {goal: 64}":                         "board: {size: 6, goal: 64}",
		"board: {}":                                 "board: {size: 6}",
		"{player: 小明, board: {size: 4}}":            "{player: 小明, board: {size: 6}}",
		`{"theme": "dark"}`:                         `{board: {size: 6}, "theme": "dark"}`,
		"board.size: 4":                             "board.size: 6",
		"  theme: dark # c":                         "  theme: dark # c\n  board:\n    size: 6\n",
		"# only a comment\n":                        "# only a comment\nboard:\n  size: 6\n",
		"":                                          "board:\n  size: 6\n",
	} {
		source := sourceOf(t, before)
		mustLoad(t, source)
		_, err := source.Set(KeySize, "6")
		require.NoError(t, err, before)
		assert.Equal(t, after, read(t, source.Path()))
	}
}

func TestAFileFromBeforeSoundGainsTheSection(t *testing.T) {
	head, rest, _ := strings.Cut(FirstFile(), "sound:\n")
	_, tail, _ := strings.Cut(rest, "\n\n")
	source := sourceOf(t, head+tail)
	require.Equal(t, Sound{Volume: 0.5}, mustLoad(t, source).Sound)

	for _, volume := range []string{"0", "0.3"} {
		_, err := source.Set(KeyVolume, volume)
		require.NoError(t, err)
		assert.Equal(t, head+tail+"sound:\n  volume: "+volume+"\n", read(t, source.Path()))
	}
	assert.Equal(t, Sound{Volume: 0.3}, mustLoad(t, NewSource(source.Path(), nil)).Sound)
}

func TestANameStaysText(t *testing.T) {
	source := sourceOf(t, "player: x # me\ntheme: dark\n")
	mustLoad(t, source)
	for _, name := range []string{`a: "b" #c`, "null", "007", "*x", "{{.Key}}", `back\slash`, "小明 🎲", ""} {
		_, err := source.Set(KeyPlayer, name)
		require.NoError(t, err)
		assert.Equal(t, name, mustLoad(t, NewSource(source.Path(), nil)).Player)
		assert.True(t, strings.HasSuffix(read(t, source.Path()), " # me\ntheme: dark\n"))
	}
}

func TestSetLeavesAValueThatAnotherKeyShares(t *testing.T) {
	const text = "animation:\n  slide: &both 80ms\n  pop: *both\n"
	source := sourceOf(t, text)
	mustLoad(t, source)
	_, err := source.Set(KeySlide, "200ms")
	require.ErrorIs(t, err, errOddLayout)
	assert.Equal(t, text, read(t, source.Path()))
}

func TestSetWritesThroughALink(t *testing.T) {
	kept := sourceOf(t, "theme: dark\n").Path()
	source := NewSource(filepath.Join(t.TempDir(), FileName), nil)
	if os.Symlink(kept, source.Path()) != nil {
		t.Skip("this system does not allow links")
	}
	mustLoad(t, source)
	_, err := source.Set(KeyTheme, "neon")
	require.NoError(t, err)
	assert.Equal(t, "theme: neon\n", read(t, kept))
}
