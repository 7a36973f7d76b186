// Package words gives the app's text in the player's language.
package words

import (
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
}

// New returns a catalog in the language closest to a tag such as zh-CN.
func New(tag string) *Catalog {
	c := &Catalog{}
	c.SetLanguage(tag)
	return c
}

// SetLanguage changes what every label made by the catalog returns.
func (c *Catalog) SetLanguage(tag string) {
	c.spoken = translations()[closest(Languages(), tag)]
	c.printer = message.NewPrinter(c.spoken.tag)
}

// Prepare reads the messages in the background, so that the first use need not wait for them.
func (c *Catalog) Prepare() { go c.spoken.localizer() }

// Text returns a message, or its ID if there is none.
func (c *Catalog) Text(id string) string { return c.Fill(id, nil) }

// Has reports whether there is a message with this ID.
func (c *Catalog) Has(id string) bool { return c.Text(id) != id }

// Fill returns a message with its gaps filled. A language may give any message plural forms, which follow the
// number in its gap Score, or else in Count.
func (c *Catalog) Fill(id string, args Args) string {
	return c.localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: args})
}

// Count is Fill for a message whose one gap is Count.
func (c *Catalog) Count(id string, n int) string { return c.Fill(id, Args{"Count": c.Number(int64(n))}) }

func (c *Catalog) localize(message *i18n.LocalizeConfig) string {
	if device.IsBrowser && slices.Contains(browserMessages, message.MessageID) {
		message.MessageID = "browser." + message.MessageID
	}
	text, err := c.spoken.localizer().Localize(message)
	if err != nil && text == "" {
		return message.MessageID
	}
	return text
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
	preferred := []string{strings.ToLower(c.spoken.name), "en"}
	for _, tag := range slices.Concat(preferred, slices.Sorted(maps.Keys(text))) {
		if text[tag] != "" {
			return tag
		}
	}
	return "en"
}

// Number returns n with its digits grouped.
func (c *Catalog) Number(n int64) string { return c.printer.Sprint(n) }
