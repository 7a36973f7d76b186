// Package refusal holds errors in parts, so that a player can be told them in any language.
// It has no words of its own: package words finds them in the translations.
package refusal

import (
	"fmt"
	"maps"
	"strconv"
)

// Error says why something cannot be done. It never changes.
type Error struct {
	// Message is the ID of its words in the translations.
	Message string
	// Args fill gaps in those words with text, and Parts with the words of other errors.
	Args  map[string]string
	Parts map[string]error
}

// New returns the error that a message words.
func New(message string) *Error { return &Error{Message: message} }

// With returns a copy that has a gap filled.
func (e *Error) With(gap, text string) *Error {
	args := map[string]string{gap: text}
	maps.Copy(args, e.Args)
	return &Error{e.Message, args, e.Parts}
}

// Number is With for a number.
func (e *Error) Number(gap string, n int) *Error { return e.With(gap, strconv.Itoa(n)) }

// Quoting is With for the gap Value, and a text from outside that may be of any length.
func (e *Error) Quoting(text string) *Error { return e.With("Value", fmt.Sprintf("%.20q", text)) }

// Telling is With for the words of another error.
func (e *Error) Telling(gap string, part error) *Error {
	parts := map[string]error{gap: part}
	maps.Copy(parts, e.Parts)
	return &Error{e.Message, e.Args, parts}
}

// Is reports whether target has the same message, whatever fills its gaps.
func (e *Error) Is(target error) bool {
	other, isRefusal := target.(*Error)
	return isRefusal && other.Message == e.Message
}

// Error is for logs and failing tests. A player gets the words instead.
func (e *Error) Error() string { return fmt.Sprintf("<%s %v %v>", e.Message, e.Args, e.Parts) }
