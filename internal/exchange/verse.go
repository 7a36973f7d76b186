package exchange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tilewise/internal/base/pasted"
	"tilewise/internal/base/textfile"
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
	laterHeads = []string{"replay_", "x4-1_", "x5-1_", "x6-1_"}
)

// parseVerse reads the replay in a text, which has a header.
func parseVerse(data []byte) (replay, error) {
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
		return replay{}, err
	}
	after, err := form.decode(data[at[1]:])
	if err != nil {
		return replay{}, err
	}
	game := newVerseGame(form, rows)
	if isOlder() {
		err = game.readOlder(string(data[:at[0]]), after)
	} else {
		_, err = game.readParts(runsOfDigits(after))
	}
	if err != nil {
		return replay{}, err
	}
	return game.finish()
}

// decode returns the text after a header, unless it is too long or has another.
func (f *verseForm) decode(data []byte) (string, error) {
	mostDigits := f.width * (startingTiles + grid.MaxMoves)
	if utf8.RuneCount(data) > mostDigits+longestLead {
		return "", grid.ErrTooMany // Decoding it would take seconds.
	}
	text := norm.NFC.String(textfile.Unicode(data))
	text = strings.Map(plainRune, strings.ReplaceAll(text, "\r\n", "\n"))
	if slices.ContainsFunc(laterHeads, func(head string) bool { return strings.Contains(text, head) }) {
		return "", errSeveral
	}
	if utf8.RuneCountInString(text)-strings.Count(text, "\n") > mostDigits {
		return "", grid.ErrTooMany
	}
	return text, nil
}

func plainRune(r rune) rune {
	switch {
	case r == '\r':
		return '\n'
	case r == '\u00a0':
		return ' '
	case pasted.IsInvisible(r):
		return -1
	}
	return r
}
