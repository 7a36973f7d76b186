package exchange

import (
	"bytes"
	"regexp"

	"tilewise/internal/base/pasted"
)

// longestLead is how far into a text a game may begin.
const longestLead = 64 << 10

// objectStart is a JSON object's, with its quotes as a chat may curl them. A board in braces has a number there.
var objectStart = regexp.MustCompile(`^\s*\{\s*(?:[^\s\d{._-]|$)|\{[\s>]*["“]\w+["”]\s*:`)

var (
	cutValue  = regexp.MustCompile(`^\s*\{|\{"`)
	lineBreak = regexp.MustCompile(` *\n *`)
)

func lead(text []byte) []byte { return text[:min(len(text), longestLead)] }

// findJSON returns the JSON values in a text, or nil, and the words after them. It keeps an end that has
// been cut short, as a game without it would pass for whole.
func findJSON(text []byte) (values, after []byte) {
	at := objectStart.FindIndex(lead(text))
	if at == nil {
		return nil, nil
	}
	lineStart := bytes.LastIndexByte(text[:at[0]], '\n') + 1
	if verseHead.Match(text[lineStart:at[0]]) {
		return nil, nil // The older replay has all of ASCII for its digits.
	}
	values = bytes.TrimSpace(text[at[0]:])
	end := bytes.LastIndexByte(values, '}') + 1
	if end == 0 || cutValue.Match(lead(values[end:])) {
		return values, nil
	}
	return values[:end], values[end:]
}

// mendJSON undoes what a chat does to a long line.
func mendJSON(values []byte) []byte {
	return lineBreak.ReplaceAll([]byte(pasted.Fold(string(values))), nil)
}
