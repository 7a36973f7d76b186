package exchange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tilewise/internal/pasted"
	"tilewise/internal/textfile"
	"tilewise/logic/grid"
)

const olderSize = 4

var (
	// verseHead is the older header, or the current one with its rows and columns. Its mode may have spaces
	// only where no other words can be taken for it.
	verseHead = regexp.MustCompile(
		`(?i)\breplay_|^\s*(\d{1,3})x(\d{1,3})\p{Pd}[^_\r\n]*_|(\d{1,3})x(\d{1,3})\p{Pd}[^_\s]*_`)
	// nameOfFile is what follows "replay_" where that only names the replay after it.
	nameOfFile = regexp.MustCompile(`^.{0,100}\s*\dx\d-1_`)
	// laterHeads are too long to be among a replay's digits by chance.
	laterHeads = []string{"\nreplay_", "x4-1_", "x5-1_", "x6-1_"}

	openingQuote = regexp.MustCompile("(?:(```)\\w*\\s*|([`\"'“‘]))$")
	blankLine    = regexp.MustCompile(`\n[ \t]*(?:\n|$)`)
	plainWord    = regexp.MustCompile(`^[a-zA-Z]+$`)
)

// findVerse returns the digits of the replay in a text, which has a header.
func findVerse(data []byte) (form *verseForm, size int, body string, err error) {
	at := verseHead.FindSubmatchIndex(lead(data))
	isOlder := func() bool { return max(at[2], at[6]) < 0 }
	if isOlder() && nameOfFile.Match(lead(data[at[1]:])) {
		data = data[at[1]:]
		at = verseHead.FindSubmatchIndex(lead(data))
	}
	form, rows, columns := olderForm, olderSize, olderSize
	if !isOlder() {
		form = currentForm
		rows, _ = strconv.Atoi(string(verseHead.Expand(nil, []byte("$1$3"), data, at)))
		columns, _ = strconv.Atoi(string(verseHead.Expand(nil, []byte("$2$4"), data, at)))
	}
	if err := checkSize(rows, columns); err != nil {
		return nil, 0, "", err
	}
	body, err = form.bodyOf(data[:at[0]], data[at[1]:])
	return form, rows, body, err
}

// bodyOf takes the text on either side of a header.
func (f *verseForm) bodyOf(before, after []byte) (body string, err error) {
	mostDigits := f.width * (startingTiles + grid.MaxMoves)
	if utf8.RuneCount(after) > mostDigits+longestLead {
		return "", grid.ErrTooMany // Decoding it would take seconds.
	}
	rest := strings.Map(dropInvisible, textfile.Unicode(after))
	if slices.ContainsFunc(laterHeads, func(head string) bool { return strings.Contains(rest, head) }) {
		return "", errSeveral
	}
	if f == olderForm {
		body = olderBody(string(before), rest)
	} else {
		body = currentBody(rest)
	}
	if utf8.RuneCountInString(body) > mostDigits {
		return "", grid.ErrTooMany
	}
	return body, nil
}

func dropInvisible(r rune) rune {
	if pasted.IsInvisible(r) {
		return -1
	}
	return r
}

// olderBody runs to the quote that closes it, or else to a blank line. Every other character may be a digit,
// even a space or a full stop at its end.
func olderBody(before, after string) string {
	after = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(after)
	after = blankLine.Split(after, 2)[0]
	if quote := openingQuote.FindStringSubmatch(before); quote != nil {
		closing := strings.NewReplacer("“", "”", "‘", "’").Replace(quote[1] + quote[2])
		if end := strings.LastIndex(after, closing); end >= 0 {
			after = after[:end]
		}
	}
	return strings.ReplaceAll(after, "\n", "")
}

// currentBody is the word after the header, and those that it has been broken into.
func currentBody(after string) string {
	var body strings.Builder
	digits := 0
	for line := range strings.FieldsFuncSeq(after, func(r rune) bool { return r == '\n' || r == '\r' }) {
		for word := range strings.FieldsSeq(line) {
			part := strings.TrimRightFunc(word, isNoDigit)
			isAlone := len(word) == len(strings.TrimSpace(line))
			if digits > 0 && !goesOn(part, isAlone, digits%currentForm.width == 0) {
				return body.String()
			}
			body.WriteString(part)
			digits += utf8.RuneCountInString(part)
			if part != word {
				return body.String()
			}
		}
	}
	return body.String()
}

func isNoDigit(r rune) bool { return !currentForm.isDigit(r) && r != unicode.ReplacementChar }

// goesOn tells more of a replay from the next word of a message.
func goesOn(word string, isAlone, wasWhole bool) bool {
	const longestWord = 24
	switch {
	case strings.ContainsAny(word, "/.:") || word == "":
		return false // It is a link.
	case len(word) > longestWord:
		return currentForm.isDigit([]rune(word[:utf8.UTFMax])[0])
	}
	return isAlone && !strings.ContainsFunc(word, isNoDigit) && (!wasWhole || !plainWord.MatchString(word))
}
