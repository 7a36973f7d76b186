// Package words gives the app's text in the player's language.
package words

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/message"

	"tilewise/internal/base/device"
)

// Args fill the gaps in a message. They are only ever text.
type Args map[string]string

// browserMessages have another wording in a browser, where there are no folders.
var browserMessages = []string{
	"help.saving",
	"menu.code",
	"notice.newer",
	"notice.not_saving",
	"notice.progress_mended",
	"notice.recovered",
	"notice.set_aside",
	"notice.setting_unsaved",
	"notice.setting_waits",
	"refusal.full",
	"settings.file",
}

// Catalog speaks one language at a time.
type Catalog struct {
	spoken  *translation
	printer *message.Printer
	// decimalMark is a point or a comma.
	decimalMark rune
}

// New returns a catalog in the language closest to a tag such as zh-CN.
func New(tag string) *Catalog {
	c := &Catalog{}
	c.SetLanguage(tag)
	return c
}

// SetLanguage changes what every label made by the catalog returns.
func (c *Catalog) SetLanguage(tag string) {
	c.spoken = closest(tag)
	c.printer = message.NewPrinter(c.spoken.tag)
	c.decimalMark = []rune(c.Decimal(0, 1))[1]
}

// Language returns the tag of the one that is spoken, which is one of the Languages.
func (c *Catalog) Language() string { return c.spoken.name }

// Fixed returns a catalog that stays in this one's language, and so can be given to another goroutine.
func (c *Catalog) Fixed() *Catalog { return New(c.spoken.name) }

// Read reads the messages now, so that the first use need not wait for them.
func (c *Catalog) Read() { c.spoken.localizer() }

// Text returns a message, or its ID if there is none.
func (c *Catalog) Text(id string) string { return c.Fill(id, nil) }

// Has reports whether there is a message with this ID.
func (c *Catalog) Has(id string) bool { return c.Text(id) != id }

// Fill returns a message with its gaps filled. A language may give any message plural forms, which follow the
// number in its gap Score, or else in Count.
func (c *Catalog) Fill(id string, args Args) string {
	if device.IsBrowser && slices.Contains(browserMessages, id) {
		id = "browser." + id
	}
	message := &i18n.LocalizeConfig{MessageID: id, TemplateData: args}
	if count, isNumber := c.plainNumber(cmp.Or(args["Score"], args["Count"])); isNumber {
		message.PluralCount = count
	}
	text, _ := c.spoken.localizer().Localize(message) // A message with one form gives that, and an error.
	return cmp.Or(text, id)
}

// Count is Fill for a message whose one gap is Count.
func (c *Catalog) Count(id string, n int) string {
	return c.Fill(id, Args{"Count": c.Number(int64(n))})
}

// Label returns a function that gives a message in whatever the language then is.
func (c *Catalog) Label(id string) func() string { return func() string { return c.Text(id) } }

// Filled is Label for a message with gaps.
func (c *Catalog) Filled(id string, args Args) func() string {
	return func() string { return c.Fill(id, args) }
}

// Choose is for a player's own words, which are given by language. It returns those in the catalog's, or else
// in English, or else in any.
func (c *Catalog) Choose(text map[string]string) string {
	return Plain(strings.Join(strings.Fields(text[c.Chosen(text)]), " "))
}

// Chosen returns the language that Choose takes. With no words at all that is English, which all fall back on.
func (c *Catalog) Chosen(text map[string]string) string {
	base, _ := c.spoken.tag.Base()
	preferred := []string{strings.ToLower(c.spoken.name), base.String(), "en"}
	for _, tag := range slices.Concat(preferred, slices.Sorted(maps.Keys(text))) {
		if text[tag] != "" {
			return tag
		}
	}
	return "en"
}

// Sentences joins whole ones, with a space if the language has that.
func (c *Catalog) Sentences(sentences ...string) (joined string) {
	for _, sentence := range sentences {
		joined = strings.TrimSpace(c.Fill("sentences", Args{"Value": joined, "Other": sentence}))
	}
	return joined
}
