package exchange

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tilewise/internal/base/pasted"
	"tilewise/internal/base/refusal"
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

var (
	// olderHead is the older form's header in each of its spellings: replay, replay:, replay_4x4 and so on.
	olderHead = regexp.MustCompile(`(?i)\breplay(?:[:_](\dx\d)?)?`)
	// restOfID follows "replay" in the name of a record, and can often be played.
	restOfID = regexp.MustCompile(`^-[\da-f]{20}\b`)
)

// withPlainHead spells an older header as replay_, which is the one spelling that cannot be a word of a message.
func withPlainHead(text []byte) ([]byte, error) {
	outsideJSON := lead(text)
	if at := objectStart.FindIndex(outsideJSON); at != nil {
		outsideJSON = outsideJSON[:at[0]]
	}
	for _, at := range olderHead.FindAllSubmatchIndex(outsideJSON, -1) {
		before, head, digits := text[:at[0]], string(text[at[0]:at[1]]), text[at[1]:]
		hasSize := at[2] >= 0
		switch {
		case strings.HasSuffix(head, "_"):
			return text, nil
		case hasSize && bytes.HasPrefix(digits, []byte("-1_")):
			return text, nil // The size begins a current header.
		case restOfID.Match(digits), !beginsOlder(digits, len(bytes.TrimSpace(before)) == 0):
			continue
		case hasSize && !strings.EqualFold(head[len(head)-3:], "4x4"):
			return nil, refusal.New("refusal.verse_older_size").Quoting(head)
		}
		return slices.Concat(before, []byte("replay_"), digits), nil
	}
	return text, nil
}

// beginsOlder reports whether a text begins with more moves of the older form than any words make. With nothing
// before its header, it may also be a short game and no more.
func beginsOlder(data []byte, standsAlone bool) bool {
	const sampleSize = 200
	text := textfile.Unicode(data[:min(len(data), sampleSize)])
	digits := strings.NewReplacer("\r", "", "\n", "").Replace(text)
	game := newVerseGame(olderForm, olderSize)
	isLegal := game.read(digits) == nil
	isShortGame := standsAlone && isLegal && game.line.Len() > 0 && !plainWords.MatchString(digits)
	return isShortGame || game.line.Len() >= olderForm.sureMoves
}
