// Package refusal holds errors in parts, so that a player can be told them in any language.
package refusal

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"tilewise/resources"
)

// Error says why something cannot be done. It never changes.
type Error struct {
	// Message is the ID of its words in the translations, and Args fill their gaps.
	Message string
	Args    map[string]string
}

// New returns the error that a message words.
func New(message string) *Error { return &Error{Message: message} }

// With returns a copy that has a gap filled.
func (e *Error) With(gap, text string) *Error {
	args := map[string]string{gap: text}
	maps.Copy(args, e.Args)
	return &Error{e.Message, args}
}

// Number is With for a number.
func (e *Error) Number(gap string, n int) *Error { return e.With(gap, strconv.Itoa(n)) }

// Quoting is With for the gap Value, and a text from outside that may be of any length.
func (e *Error) Quoting(text string) *Error { return e.With("Value", fmt.Sprintf("%.20q", text)) }

// Is reports whether target has the same message, whatever fills its gaps.
func (e *Error) Is(target error) bool {
	other, isRefusal := target.(*Error)
	return isRefusal && other.Message == e.Message
}

// Error returns the English words.
func (e *Error) Error() string {
	var pairs []string
	for gap, text := range e.Args {
		pairs = append(pairs, "{{."+gap+"}}", text)
	}
	return strings.NewReplacer(pairs...).Replace(english()[e.Message].Value)
}

var english = sync.OnceValue(func() (messages map[string]yaml.Node) {
	text, err := resources.Translations.ReadFile("translations/en.yaml")
	if err == nil {
		err = yaml.Unmarshal(text, &messages)
	}
	if err != nil {
		panic(err) // The file is embedded, and any test would meet this.
	}
	return messages
})
