package textfile

import (
	"bytes"
	"fmt"
	"unicode"
)

// IsControl reports whether a terminal would act on a character, and not show it.
func IsControl(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// EscapeControls escapes those that encoding/json leaves in strings: all from DEL on.
func EscapeControls(json []byte) []byte {
	isRaw := func(r rune) bool { return r >= '\x7f' && IsControl(r) }
	if !bytes.ContainsFunc(json, isRaw) {
		return json
	}
	var escaped bytes.Buffer
	for _, r := range string(json) {
		if isRaw(r) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.Bytes()
}
