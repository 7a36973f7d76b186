package levels

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/yamlfile"
	"tilewise/logic/match3"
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

func TestRandomLevelsReadBack(t *testing.T) {
	const sketches = 300
	playable := 0
	for seed := range uint64(sketches) {
		level := randomLevel(seed)
		if _, err := deal(level.Level, ProvenSeed); err == nil {
			assertReadsBack(t, level)
			playable++
		}
	}
	assert.Greater(t, playable, sketches/2)
}

// randomLevel gives a daily level's sketch all that a file may add to it. It may be one that cannot be dealt.
func randomLevel(seed uint64) Level {
	source := rand.NewPCG(seed, 0)
	level, dice := Level{Level: sketchLevel(source)}, rand.New(source)
	level.ID = "random"
	level.Colours = dailyColours + dice.IntN(2)
	level.Moves = 1 + dice.IntN(match3.MaxMoves)
	level.Score = dice.Int64N(2) * dice.Int64N(maxScore)
	level.Collect[dice.IntN(level.Colours)] += dice.IntN(100)
	if strings.Contains(level.Layout, "F") {
		level.Fruit = dice.IntN(maxCount)
	}
	for i := range level.Stars {
		level.Stars[i] = 1 + dice.Int64N(maxScore)
	}
	slices.Sort(level.Stars[:])
	cells := []string{"R", "Gh", "*", "##", "F", ".~"}
	for range dice.IntN(MostShown + 1) {
		level.Shows = append(level.Shows, cells[dice.IntN(len(cells))])
	}
	texts := []Text{nil, {"en": "Moat"}, {"zh-cn": "护城河"}, {"en": "Dig: then swap", "fr": "Creusez"}}
	level.Name = texts[dice.IntN(len(texts))]
	level.Tip = texts[dice.IntN(len(texts))]
	return level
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
