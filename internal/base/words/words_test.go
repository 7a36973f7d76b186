package words

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"tilewise/resources"
)

func messagesIn(t *testing.T, tag string) map[string]*i18n.Message {
	t.Helper()
	messages, err := parseMessages(closest(tag).file())
	require.NoError(t, err)
	byID := map[string]*i18n.Message{}
	for _, message := range messages {
		require.Nil(t, byID[message.ID], "%s repeats %s", tag, message.ID)
		byID[message.ID] = message
	}
	return byID
}

func TestEachFileIsALanguage(t *testing.T) {
	paths, err := fs.Glob(resources.Languages, "translations/*")
	require.NoError(t, err)
	var listed []string
	for _, language := range translations {
		listed = append(listed, language.path())
	}
	assert.ElementsMatch(t, paths, listed)
}

var gap = regexp.MustCompile(`{{.*?}}`)

func gapsIn(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(gap.FindAllString(text, -1))))
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english := messagesIn(t, "en")
	for _, tag := range Languages() {
		translated := messagesIn(t, tag)
		require.Equal(t, slices.Sorted(maps.Keys(english)), slices.Sorted(maps.Keys(translated)), tag)
		for id, message := range translated {
			assert.NotEmpty(t, message.Other, "%s: %s", tag, id)
			assert.Equal(t, gapsIn(english[id].Other), gapsIn(message.Other), "%s: %s", tag, id)
		}
	}
}

// Only 1 may be put in words, as Russian takes its form for 21 too.
func TestEveryPluralFormHasItsGaps(t *testing.T) {
	for _, tag := range Languages() {
		for id, message := range messagesIn(t, tag) {
			if message.One == "" {
				continue
			}
			forms := []string{message.One}
			if tag == "ru" {
				forms = append(forms, message.Few, message.Many)
			} else if strings.Contains(message.Other, "{{.Count}}") {
				forms[0] += "{{.Count}}"
			}
			for _, form := range forms {
				assert.Equal(t, gapsIn(message.Other), gapsIn(form), "%s: %s", tag, id)
			}
		}
	}
}

func TestTheCalendarHasAllItsNames(t *testing.T) {
	for _, tag := range Languages() {
		for id, count := range map[string]int{"calendar.months": 12, "daily.months": 12, "calendar.weekdays": 7} {
			assert.Len(t, strings.Fields(New(tag).Text(id)), count, "%s: %s", tag, id)
		}
	}
}

func TestTheMessagesAreReadAsGoI18nReadsThem(t *testing.T) {
	for _, language := range translations {
		want, err := i18n.ParseMessageBytes(language.file(), yaml.Unmarshal)
		require.NoError(t, err)
		got, err := parseMessages(language.file())
		require.NoError(t, err)
		byID := func(a, b *i18n.Message) int { return strings.Compare(a.ID, b.ID) }
		slices.SortFunc(want, byID)
		slices.SortFunc(got, byID)
		assert.Equal(t, want, got, language.name)
	}
}

func TestACountTakesItsLanguagesPlural(t *testing.T) {
	assert.Equal(t, "1 move", New("en").Count("record.moves", 1))
	assert.Equal(t, "1,024 moves", New("en").Count("record.moves", 1024))
	assert.Equal(t, "1 步", New("zh-CN").Count("record.moves", 1))
	russian := New("ru")
	for count, want := range map[int]string{1: "1 ход", 3: "3 хода", 11: "11 ходов", 1021: "1\u00a0021 ход"} {
		assert.Equal(t, want, russian.Count("record.moves", count))
	}
	for score, want := range map[int64]string{1024: "1\u00a0024 очка", 1028: "1\u00a0028 очков"} {
		assert.Equal(t, want, russian.Fill("level.points", Args{"Score": russian.Number(score)}))
	}
}

func TestADecimalTakesItsOwnPluralAndAnyTextMayBeACount(t *testing.T) {
	assert.Equal(t, "2,1 хода", New("ru").Fill("record.moves", Args{"Count": "2,1"}))
	assert.Equal(t, "0.1 moves", New("en").Fill("record.moves", Args{"Count": "0.1"}))
	assert.Equal(t, "Level a.b", New("en").Fill("level.number", Args{"Count": "a.b"}))
}

func TestFiguresAndDatesFollowTheLanguage(t *testing.T) {
	day := time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)
	for tag, want := range map[string][]string{
		"en":    {"20,480", "0.25", "1.5", "37%", "2027-03-01"},
		"de":    {"20.480", "0,25", "1,5", "37\u00a0%", "01.03.2027"},
		"fr":    {"20\u00a0480", "0,25", "1,5", "37\u00a0%", "01/03/2027"},
		"pt-BR": {"20.480", "0,25", "1,5", "37%", "01/03/2027"},
		"ja":    {"20,480", "0.25", "1.5", "37%", "2027/03/01"},
	} {
		c := New(tag)
		short, long := c.Seconds(250*time.Millisecond), c.Seconds(1500*time.Millisecond)
		assert.Equal(t, want, []string{c.Number(20480), short, long, c.Percent(0.37), c.Date(day)})
	}
}

func TestSentencesHaveSpacesOnlyWhereTheLanguageHas(t *testing.T) {
	assert.Equal(t, "Go. Stop.", New("en").Sentences("Go.", "Stop."))
	assert.Equal(t, "走。停。", New("zh-CN").Sentences("走。", "停。"))
}

func TestEveryMessageThatTheSourceNamesExists(t *testing.T) {
	english := messagesIn(t, "en")
	prefixes := map[*regexp.Regexp]string{
		regexp.MustCompile(`(?:\b[Ll]abel|\.Text|\.Fill|\.Filled|\bfilled)\("([\w.]+)"[,)]`): "",
		regexp.MustCompile(`"((?:notice|help|key|candy|goal|grade|menu|record|records|refusal|replay|review|practice|autoplay|hint|chance|verdict|reason|moment|story|figure|explore|unsaved|imports|learn|calendar|level|praise|chapter|cost|over|won|drill|clock|positions|toolkit|start)\.[\w.]+)"`): "",
		regexp.MustCompile(`FaultKind = "(\w+)"`):   "fault.",
		regexp.MustCompile(`= declare\("([\w.]+)"`): "allowed.",
	}
	project, named := os.DirFS("../../.."), 0
	require.NoError(t, fs.WalkDir(project, ".", func(path string, _ fs.DirEntry, err error) error {
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(project, path)
		for pattern, prefix := range prefixes {
			for _, match := range pattern.FindAllSubmatch(source, -1) {
				// A theme that is not allowed has a fault of its own kind.
				if id := prefix + string(match[1]); id != "allowed.theme" {
					assert.NotEmpty(t, english[id], "%s names %s", path, id)
					named++
				}
			}
		}
		return err
	}))
	assert.Greater(t, named, 80)
}

func TestEachMessageForABrowserIsUsed(t *testing.T) {
	english := messagesIn(t, "en")
	var found []string
	for id := range english {
		if usual, isForBrowser := strings.CutPrefix(id, "browser."); isForBrowser && english[usual] != nil {
			found = append(found, usual)
		}
	}
	assert.ElementsMatch(t, browserMessages, found)
}

func TestTheClosestLanguageGoesByLanguageScriptAndRegion(t *testing.T) {
	for wanted, want := range map[string]string{
		"": "en", "en-GB": "en", "la-VA": "en", "kk-KZ": "en", "uk": "en", "not a tag": "en",
		"de-AT": "de", "fr-CA": "fr", "es-419": "es", "pt": "pt-BR", "pt-PT": "pt-BR", "ja-JP": "ja", "ko-KR": "ko",
		"zh": "zh-CN", "zh-SG": "zh-CN", "zh-Hans-TW": "zh-CN",
		"zh-TW": "zh-TW", "zh-HK": "zh-TW", "zh-MO": "zh-TW", "zh-Hant": "zh-TW", "zh-Hant-CN": "zh-TW",
		"it,ru-RU,en": "ru", "en-US,de": "en",
	} {
		assert.Equal(t, want, Closest(strings.Split(wanted, ",")...), wanted)
	}
}

func TestATipOnSeveralLinesReadsAsOne(t *testing.T) {
	assert.Equal(t, "Go low. Then high.", New("en").Choose(map[string]string{"en": "Go low.\nThen high."}))
}

func TestAFailureOfTheSystemIsInThePlayersLanguage(t *testing.T) {
	_, missing := os.Open("no such file")
	assert.Equal(t, "文件或文件夹不存在", New("zh-CN").Reason(missing))
}

// Each start waits for one of these.
func BenchmarkReadALanguage(b *testing.B) {
	for _, language := range translations {
		b.Run(language.name, func(b *testing.B) {
			for b.Loop() {
				language.read()
			}
		})
	}
}
