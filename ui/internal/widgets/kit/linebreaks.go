package kit

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Each stands for a character of three bytes, and has as many, so that the rest of a text keeps its place.
const (
	asLetters     = "aaa"
	asNonStarter  = "々"
	asOpenBracket = "((("
	asEndBracket  = ")))"
	standInBytes  = 3
)

// phraseEnds may have a new word after them, in Japanese.
const phraseEnds = clauseEnds + " を"

// unbreakables splits a text where a line may break.
func unbreakables(text string) (parts []string) {
	for rest, state := tailored(text), -1; rest != ""; {
		start := len(text) - len(rest)
		_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		parts = append(parts, text[start:len(text)-len(rest)])
	}
	return parts
}

// tailored has Unicode's rules break a text as its readers expect. Left alone, they break Korean and Japanese
// in the middle of a word, and never beside a Chinese quotation mark, which has no space next to it.
func tailored(text string) string {
	isJapanese := has(text, unicode.Hiragana, unicode.Katakana)
	isChinese := !isJapanese && has(text, unicode.Han)
	var (
		changed strings.Builder
		before  rune
	)
	for at, r := range text {
		changed.WriteString(text[changed.Len():at])
		switch {
		case r == '“' && isChinese:
			changed.WriteString(asOpenBracket)
		case r == '”' && isChinese:
			changed.WriteString(asEndBracket)
		case utf8.RuneLen(r) != standInBytes:
		case unicode.In(r, unicode.Hangul, unicode.Katakana),
			r == 'ー',
			isJapanese && unicode.Is(unicode.Han, r):
			changed.WriteString(asLetters)
		case unicode.Is(unicode.Hiragana, r) && !strings.ContainsRune(phraseEnds, before):
			changed.WriteString(asNonStarter) // It is an ending or a particle, and stays with its word.
		}
		before = r
	}
	return changed.String() + text[changed.Len():]
}

func has(text string, scripts ...*unicode.RangeTable) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, scripts...) })
}
