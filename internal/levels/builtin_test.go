package levels

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

func TestBuiltInLevelsAreSoundUnderBothRules(t *testing.T) {
	files := embeddedFiles(builtInFiles)
	require.GreaterOrEqual(t, len(files), 30)
	for _, file := range files {
		level := Read(file, "1")
		require.Empty(t, file.Faults)
		assert.Nil(t, level.Name, "%s: its words belong in the translations", file.Path)
		assert.Nil(t, level.Tip, "%s: its words belong in the translations", file.Path)
		for _, rule := range []match3.Rule{match3.Lines, match3.Groups} {
			rules := match3.Rules{Rule: rule, Level: level.Level}
			_, err := rules.Edition().Deal(rules, 7)
			assert.NoError(t, err, "%s under %s", file.Path, rule)
		}
	}
}

func TestTheRainbowOfLevel23StaysInItsRingOnlyUnderTheSecondRules(t *testing.T) {
	ring, swap := grid.Cell{Row: 5, Col: 4}, grid.Move{From: grid.Cell{Row: 7, Col: 2}, Dir: grid.Right}
	for want, levels := range map[bool][]Level{false: FirstEdition(), true: BuiltIn()} {
		dealt, err := deal(levels[22].Level, 8)
		require.NoError(t, err)
		next, isLegal := dealt.Next(swap)
		require.True(t, isLegal)
		assert.Equal(t, want, match3.KindOf(new(next.Board()).At(ring)) == match3.Rainbow)
	}
}

func TestANameFindsTheLevelThatItFoundInTheFirstRelease(t *testing.T) {
	own := Level{Level: match3.Level{ID: "mine"}, Name: Text{"en": "The keep"}, Own: true}
	levels := append(BuiltIn(), own)
	for _, first := range append(FirstEdition(), own) {
		for _, name := range first.names(firstLanguages) {
			found, _ := Find(levels, name)
			assert.Equal(t, first.ID, found.ID, name)
		}
	}
	for _, level := range BuiltIn() {
		for _, name := range level.names(words.Languages()) {
			found, _ := Find(BuiltIn(), name)
			assert.Equal(t, level.ID, found.ID, name)
		}
	}
}

func TestALaterLanguageTakesNoNameFromAPlayersOwnLevel(t *testing.T) {
	name := BuiltIn()[3].NameIn(words.New("fr"))
	own := Level{Level: match3.Level{ID: "mine"}, Name: Text{"en": name}, Own: true}
	found, _ := Find(append(BuiltIn(), own), name)
	assert.Equal(t, own.ID, found.ID)
}

func TestEveryBuiltInLevelHasANameAndATipInEachLanguage(t *testing.T) {
	for _, language := range words.Languages() {
		text := words.New(language)
		for _, level := range append(BuiltIn(), FirstEdition()...) {
			for _, said := range []string{level.NameIn(text), level.TipIn(text)} {
				assert.NotEmpty(t, said, "level %s in %s", level.ID, language)
				assert.NotContains(t, said, builtInMessages+level.ID, "that is the ID of a missing message")
			}
		}
	}
}

func TestTheFirstEditionKeepsItsOwnWords(t *testing.T) {
	text := words.New("en")
	assert.Equal(t, "Grand finale", FirstEdition()[35].NameIn(text))
	assert.Equal(t, "The keep", BuiltIn()[35].NameIn(text))
	assert.Equal(t, "Doughnut", FirstEdition()[21].NameIn(text))
}

func BenchmarkReadTheBuiltInLevels(b *testing.B) {
	for b.Loop() {
		embeddedLevels(builtInFiles, builtInMessages)
	}
}
