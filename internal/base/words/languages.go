package words

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"tilewise/resources"
)

// Languages returns the tag of each file in the translations. English is first, as it serves where no other
// is close. The result must not be changed.
var Languages = sync.OnceValue(func() []string {
	tags := []string{"en"}
	files, _ := resources.Translations.ReadDir("translations")
	for _, file := range files {
		if tag := strings.TrimSuffix(file.Name(), ".yaml"); tag != "en" {
			tags = append(tags, tag)
		}
	}
	return tags
})

// closest returns the index of the language that serves a tag best: the one of its region, or else any of its
// language. The matcher is not given the whole tag, as Fyne puts the script after the region, which no parser takes.
func closest(languages []string, tag string) int {
	base, rest, _ := strings.Cut(tag, "-")
	region, _, _ := strings.Cut(rest, "-")
	if i := slices.Index(languages, base+"-"+region); i >= 0 {
		return i
	}
	var tags []language.Tag
	for _, name := range languages {
		tags = append(tags, language.MustParse(name))
	}
	_, i := language.MatchStrings(language.NewMatcher(tags), base)
	return i
}

// LanguageName returns what to call one of the Languages in a list. Only the one that is spoken goes by its own
// name, as another's could be boxes on a system with no font for it.
func (c *Catalog) LanguageName(tag string) string {
	if tag == c.spoken.name {
		return c.Text("language.name")
	}
	return translations()[slices.Index(Languages(), tag)].englishName()
}

// translation is a language, whose messages are read only once it is spoken.
type translation struct {
	name        string
	tag         language.Tag
	localizer   func() *i18n.Localizer
	englishName func() string
}

var translations = sync.OnceValue(func() (all []*translation) {
	for _, name := range Languages() {
		t := &translation{name: name, tag: language.MustParse(name)}
		t.localizer = sync.OnceValue(func() *i18n.Localizer { return t.read(t.file()) })
		t.englishName = sync.OnceValue(func() string {
			firstParagraph, _, _ := bytes.Cut(t.file(), []byte("\n\n"))
			localizer := t.read(firstParagraph)
			return localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: "language.english_name"})
		})
		all = append(all, t)
	}
	return all
})

func (t *translation) file() []byte {
	text, _ := resources.Translations.ReadFile("translations/" + t.name + ".yaml")
	return text
}

func (t *translation) read(text []byte) *i18n.Localizer {
	messages, err := parseMessages(text)
	if err != nil {
		panic(fmt.Errorf("%s: %w", t.name, err)) // The files are embedded, and any test would meet this.
	}
	bundle := i18n.NewBundle(t.tag)
	bundle.MustAddMessages(t.tag, messages...)
	return i18n.NewLocalizer(bundle, t.name)
}

// parseMessages reads a message for each key, which has a text or its plural forms.
//
// The first frame waits for this, so it does not use go-i18n's own reader. That decodes into a map, and to find
// a repeated key the YAML library then compares each with every other.
func parseMessages(text []byte) (messages []*i18n.Message, err error) {
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return nil, err
	}
	for pair := range slices.Chunk(document.Content[0].Content, 2) {
		key, value := pair[0], pair[1]
		message := &i18n.Message{ID: key.Value, Other: value.Value}
		if hasPlurals := value.Kind == yaml.MappingNode; hasPlurals {
			if err := value.Decode(message); err != nil {
				return nil, err
			}
		}
		messages = append(messages, message)
	}
	return messages, nil
}
