package words

import (
	"slices"

	"golang.org/x/text/language"
)

// translations has a row for each file in resources/translations, in the order of the list that a player picks
// from. English is first, as it serves where no other does.
var translations = []*translation{
	newTranslation("en", "English"),
	newTranslation("de", "Deutsch"),
	newTranslation("es", "Español"),
	newTranslation("fr", "Français"),
	newTranslation("pt-BR", "Português (Brasil)"),
	newTranslation("ru", "Русский"),
	newTranslation("zh-CN", "简体中文"),
	newTranslation("zh-TW", "繁體中文"),
	newTranslation("ja", "日本語"),
	newTranslation("ko", "한국어"),
}

// Languages returns the tag of each language, with English first.
func Languages() (tags []string) {
	for _, t := range translations {
		tags = append(tags, t.name)
	}
	return tags
}

// LanguageName returns what one of the Languages calls itself.
func LanguageName(tag string) string { return closest(tag).ownName }

// Closest returns the one of the Languages that best serves a list of tags, whose favourite is first.
func Closest(wanted ...string) string { return closest(wanted...).name }

// Files returns the assets that must be at hand before a language is spoken.
func Files(tag string) []string {
	if t := closest(tag); t.tag != language.English {
		return []string{t.path()}
	}
	return nil
}

func closest(wanted ...string) *translation {
	for _, name := range wanted {
		if t := serving(name); t != nil {
			return t
		}
	}
	return translations[0]
}

// serving returns the translation into a tag's language, by its script or region if there are several, or nil.
// The matcher is offered no other language, as it would give Russian for Kazakh.
func serving(name string) *translation {
	tag := language.Make(name)
	base, _, _ := tag.Raw()
	var (
		kin  []*translation
		tags []language.Tag
	)
	for _, t := range translations {
		if its, _ := t.tag.Base(); its == base {
			kin, tags = append(kin, t), append(tags, t.tag)
		}
	}
	if kin == nil {
		return nil
	}
	if i := slices.Index(tags, tag); i >= 0 {
		return kin[i]
	}
	_, i, _ := language.NewMatcher(tags).Match(tag)
	return kin[i]
}
