package exchange

import (
	"bytes"
	"regexp"

	"tilewise/internal/pasted"
)

// longestLead is how far into a text a game may begin.
const longestLead = 64 << 10

// objectStart is a JSON object's, with its quotes as a chat may curl them. A board in braces has a number there.
var objectStart = regexp.MustCompile(`^\s*\{\s*(?:[^\s\d{._-]|$)|\{[\s>]*["“]\w+["”]\s*:`)

func lead(text []byte) []byte { return text[:min(len(text), longestLead)] }

// findJSON returns the JSON values in a text without the words around them, or nil. It keeps an end that
// has been cut short, as a game without it would pass for whole.
func findJSON(text []byte) []byte {
	at := objectStart.FindIndex(lead(text))
	if at == nil || verseHead.Match(text[:at[0]]) { // The older replay has all of ASCII for its digits.
		return nil
	}
	values := bytes.TrimSpace(text[at[0]:])
	end := bytes.LastIndexByte(values, '}') + 1
	if after := values[end:]; end == 0 || bytes.Contains(after, []byte("{")) ||
		bytes.Contains(after, []byte(`":`)) {
		return values
	}
	return values[:end]
}

// mendJSON undoes what a chat does to a long line.
func mendJSON(values []byte) []byte {
	return bytes.ReplaceAll([]byte(pasted.Fold(string(values))), []byte("\n"), nil)
}
