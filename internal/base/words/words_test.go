package words

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"tilewise/resources"
)

func messages(t *testing.T, path string) map[string]string {
	t.Helper()
	text, err := fs.ReadFile(resources.Translations, path)
	require.NoError(t, err)
	file, err := i18n.ParseMessageFileBytes(text, path, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
	require.NoError(t, err)
	byID := map[string]string{}
	for _, message := range file.Messages {
		byID[message.ID] = message.Other
	}
	return byID
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english, gap := messages(t, "translations/en.yaml"), regexp.MustCompile(`{{.*?}}`)
	gaps := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(gap.FindAllString(text, -1))))
	}
	paths, err := fs.Glob(resources.Translations, "translations/*")
	require.NoError(t, err)
	require.Contains(t, paths, "translations/zh-CN.yaml")
	for _, path := range paths {
		translated := messages(t, path)
		require.ElementsMatch(
			t,
			slices.Collect(maps.Keys(english)),
			slices.Collect(maps.Keys(translated)),
			path,
		)
		for id, text := range translated {
			assert.NotEmpty(t, text, "%s: %s", path, id)
			assert.Equal(t, gaps(english[id]), gaps(text), "%s: %s", path, id)
		}
	}
}

func TestTheMessagesAreReadAsGoI18nReadsThem(t *testing.T) {
	for _, language := range translations() {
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

func TestOnlyTheSpokenLanguageGoesByItsOwnName(t *testing.T) {
	english, chinese := New("en"), New("zh-CN")
	assert.Equal(t, "Chinese", english.LanguageName("zh-CN"))
	assert.Equal(t, "简体中文", chinese.LanguageName("zh-CN"))
	assert.Equal(t, "English", chinese.LanguageName("en"))
	for _, tag := range Languages() {
		assert.Equal(t, New(tag).Text("language.english_name"), english.LanguageName(tag))
	}
}

func TestACountTakesItsLanguagesPlural(t *testing.T) {
	assert.Equal(t, "1 move", New("en").Count("record.moves", 1))
	assert.Equal(t, "1,024 moves", New("en").Count("record.moves", 1024))
	assert.Equal(t, "1 步", New("zh-CN").Count("record.moves", 1))
}

func TestEveryMessageThatTheSourceNamesExists(t *testing.T) {
	english := messages(t, "translations/en.yaml")
	prefixes := map[*regexp.Regexp]string{
		regexp.MustCompile(`(?:\b[Ll]abel|\.Text|\.Fill|\.Filled|\bfilled)\("([\w.]+)"[,)]`): "",
		regexp.MustCompile(`"((?:notice|help|key|candy|goal|grade|menu|record|records|refusal|replay|review|practice|autoplay|hint|chance|verdict|reason|moment|story|figure|explore|unsaved|imports|learn|calendar|level|praise|chapter|cost|over|won|drill|clock|positions)\.[\w.]+)"`): "",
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
	english := messages(t, "translations/en.yaml")
	var found []string
	for id := range english {
		if usual, isForBrowser := strings.CutPrefix(id, "browser."); isForBrowser && english[usual] != "" {
			found = append(found, usual)
		}
	}
	assert.ElementsMatch(t, browserMessages, found)
}

func TestTheClosestLanguageIsChosen(t *testing.T) {
	for tag, undo := range map[string]string{"en-GB": "Undo", "zh-CN": "撤销", "zh-SG-Hans": "撤销", "zh": "撤销", "zh-TW": "撤销", "la-VA": "Undo", "": "Undo"} {
		assert.Equal(t, undo, New(tag).Text("undo"), tag)
	}
}

func TestALanguageMayHaveAFileForEachRegion(t *testing.T) {
	languages := []string{"en", "en-GB", "pt-BR", "zh-CN", "zh-TW"}
	for tag, want := range map[string]string{
		"en": "en", "en-US": "en", "en-GB": "en-GB", "pt-PT": "pt-BR", "fr-FR": "en",
		"zh": "zh-CN", "zh-SG-Hans": "zh-CN", "zh-TW": "zh-TW", "zh-TW-Hant": "zh-TW",
	} {
		assert.Equal(t, want, languages[closest(languages, tag)], tag)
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
	for _, language := range translations() {
		b.Run(language.name, func(b *testing.B) {
			for b.Loop() {
				language.read(language.file())
			}
		})
	}
}
