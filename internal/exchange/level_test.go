package exchange

import (
	"bytes"
	"compress/zlib"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/logic/match3"
)

var levelReader = Reader{rule: match3.Lines}

func TestEveryLevelTravelsAsAShortText(t *testing.T) {
	for _, level := range levels.BuiltIn() {
		text, err := LevelText(level)
		require.NoError(t, err)
		assert.Regexp(t, `^LEVEL1-[A-Z2-7]{40,300}$`, text)
		received, err := levelReader.Parse([]byte(text))
		require.NoError(t, err)
		level.ID = levels.Unnamed
		assert.Equal(t, level.Level, received.Game.Record().Rules.Match3.Level)
	}
}

func TestALevelsTextReadsAlikeHoweverItIsPasted(t *testing.T) {
	// This is the level of the manual, as it was first shared. It must open for good.
	const moat = "LEVEL1-PD4XIPSBACBLQKREENKSCNZ7WECOEOVHULKMI3EFSKGFIBKIQAUKIZIWCWL6QELQGRNPQGAZ2RZMDQWTQQF" +
		"RVFCGOCXZSGEAHRTA4JRNBVAB4LGOZAXS7NSSKBJFMVTQKPRCVSGPZQVUSLNSKIYNIMKWGDKDCQXWP66AFQQHNZIBV" +
		"ZGTEACQQ5UH2IIB6QTIMUCYRT6BDBERYFBCWCINCS2GCIDZTENBUCQIKZAOZDPFANA4Z4CQQAAA7775QZKNKY"
	wrapped := regexp.MustCompile(`.{30}`).ReplaceAllString(moat, "$0\r\n> ")
	for _, text := range []string{
		moat,
		strings.ToLower(moat),
		wrapped,
		"Try `" + moat + "`, it took me ages",
		moat + " is my new one",
		"https://example.org/#level=" + moat,
	} {
		received, err := levelReader.Parse([]byte(text))
		require.NoError(t, err, text)
		assert.Equal(t, levels.Text{"en": "The moat"}, received.Level.Name)
		assert.Equal(t, 2, received.Level.Fruit)
	}
	for _, text := range []string{moat[:len(moat)-9], moat[:40] + "A" + moat[41:], levelPrefix} {
		_, err := levelReader.Parse([]byte(text))
		assert.ErrorIs(t, err, errLevelText, text)
	}
}

func TestALevelPastALimitOrWithAFaultIsRefusedWithTheCause(t *testing.T) {
	const sound = "moves: 5\nscore: 9\n"
	var bomb bytes.Buffer
	packer := zlib.NewWriter(&bomb)
	_, _ = packer.Write([]byte(sound + strings.Repeat(" ", 10<<20)))
	require.NoError(t, packer.Close())
	for text, cause := range map[string]string{
		sound + "name: " + strings.Repeat("字", MaxLevelName+1): "40 characters in its name",
		sound + "tip: {fr: " + strings.Repeat("é", 201) + "}":  "200 in its tip",
		sound + strings.Repeat("#\n", maxLevelFile):            "16 KB at most",
		sound + "colours: 9": `line 3: colours is "9"`,
		levelPrefix + levelDigits.EncodeToString(bomb.Bytes()): "cut short or changed",
	} {
		_, err := levelReader.Parse([]byte(text))
		require.Error(t, err)
		assert.Contains(t, words.English(err), cause)
	}
}

func TestALevelsFileReadsAlikeWithAnyLineEnds(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		received, err := levelReader.Parse([]byte("name: Mine" + end + "Moves: 5" + end + "score: 9" + end))
		require.NoError(t, err)
		assert.Equal(t, 5, received.Level.Moves)
	}
}

func TestWordsThatLookLikeALevelMayStandBesideACode(t *testing.T) {
	received, err := levelReader.Parse([]byte("Moves: 12\nM15-2-N1"))
	require.NoError(t, err)
	assert.Nil(t, received.Level)
}
