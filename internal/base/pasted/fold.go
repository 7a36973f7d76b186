// Package pasted reads text as people paste it: from chats, code, terminals and spreadsheets.
package pasted

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var quoteMarks = regexp.MustCompile(`(?m)^(?:> ?)+`)

// IsInvisible reports whether a character shows nothing, as a zero-width space or a soft hyphen.
func IsInvisible(r rune) bool { return unicode.Is(unicode.Cf, r) }

// Fold returns the plain characters that a text stands for, with \n for each line end. It is not for a
// replay, in which ¾ is a digit.
func Fold(text string) string {
	text = strings.Map(foldRune, norm.NFKC.String(strings.ReplaceAll(text, "\r\n", "\n")))
	return quoteMarks.ReplaceAllString(text, "")
}

func foldRune(r rune) rune {
	const firstBoxPart, lastBoxPart = '─', '╿'
	switch {
	case r == '\r', r == '\u2028':
		return '\n'
	case r < unicode.MaxASCII:
		return r
	case IsInvisible(r):
		return -1
	case strings.ContainsRune("│┃║┆┊", r):
		return '|'
	case r == '−', unicode.Is(unicode.Pd, r), r >= firstBoxPart && r <= lastBoxPart:
		return '-'
	case strings.ContainsRune("“”„", r):
		return '"'
	case strings.ContainsRune("‘’", r):
		return '\''
	case r == '、':
		return ','
	case r == '。', r == '·':
		return '.'
	}
	return r
}
