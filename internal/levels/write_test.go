package levels

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/yamlfile"
)

func assertReadsBack(t *testing.T, level Level) {
	t.Helper()
	text, err := Write(level)
	require.NoError(t, err)
	file := &yamlfile.File{Text: string(text)}
	again := Read(file, level.ID)
	require.Empty(t, file.Faults, file.Text)
	// These say where a level came from, which its file does not.
	level.Own, level.messages, level.Warnings = false, "", nil
	assert.Equal(t, level, again, file.Text)
}

func TestEveryBuiltInLevelReadsBack(t *testing.T) {
	for _, level := range append(BuiltIn(), FirstEdition()...) {
		assertReadsBack(t, level)
	}
}

func TestALevelIsWrittenAsPeopleWriteIt(t *testing.T) {
	const byHand = `name:
  en: The moat
  zh-cn: 护城河
tip: Break the stones first.
rules: 2
colours: 5
moves: 20
collect: {red: 20, blue: 5}
stones: 4
stars: [4000, 7000, 9000]
shows: "## F"
pointer: 1,3 1,2
board: |
  _  .  .  F  .  _
  R  R  G  R  .  .
  .  #  ## ## #  .
  .  .  .  .  .c .
  .  .  Rh *  .  .
  _  U  U  U  U  _
`
	levels, faults := readLevel(t, "moat.yaml", byHand)
	require.Empty(t, faults)
	text, err := Write(levels[0])
	require.NoError(t, err)
	assert.Equal(t, byHand, string(text))
}

func TestAwkwardWordsReadBack(t *testing.T) {
	level := BuiltIn()[0]
	for _, said := range []string{
		"", "null", "~", "007", "4.000", "yes", "<<", "*x", "&x", "!x", "- x", "? x", "|", "---", "[a]", "{{.Key}}",
		`a: "b" #c`, "it's", `back\slash`, "小明 🎲", "two\nlines", "a\n\n  b \n\tc", "a\r\nb", "a\u2028b",
		"a\u0085b", "a\x00\x1b[2J", "\ufeffa", "a\u00a0b", "moves: 1\nscore: 1", "a\n---\nb",
	} {
		level.Name, level.Tip = Text{"en": said}, Text{"zh-cn": said, "no": said}
		assertReadsBack(t, level)
	}
}
