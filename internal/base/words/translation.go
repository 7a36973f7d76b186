package words

import (
	"fmt"
	"slices"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"tilewise/internal/base/asset"
	"tilewise/resources"
)

// translation is a language, whose messages are read only once it is spoken.
type translation struct {
	name, ownName string
	tag           language.Tag
	localizer     func() *i18n.Localizer
}

func newTranslation(name, ownName string) *translation {
	t := &translation{name: name, ownName: ownName, tag: language.MustParse(name)}
	t.localizer = sync.OnceValue(t.read)
	return t
}

func (t *translation) path() string { return "translations/" + t.name + ".yaml" }

func (t *translation) file() []byte {
	if t.tag == language.English {
		return resources.English
	}
	return asset.Read(t.path())
}

func (t *translation) read() *i18n.Localizer {
	messages, err := parseMessages(t.file())
	if err != nil {
		panic(fmt.Errorf("%s: %w", t.name, err)) // The files are the app's own, and any test would meet this.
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
