package exchange

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tilewise/internal/pasted"
	"tilewise/internal/refusal"
	"tilewise/internal/textfile"
	"tilewise/logic/grid"
)

const olderSize = 4

var (
	errUnclearEnd = refusal.New("refusal.verse_end")

	// verseHead is the older header, or the current one with its rows and columns. Its mode may have spaces
	// only where no other words can be taken for it.
	verseHead = regexp.MustCompile(
		`(?i)\breplay_|^\s*(\d{1,3})x(\d{1,3})\p{Pd}[^_\r\n]*_|(\d{1,3})x(\d{1,3})\p{Pd}[^_\s]*_`)
	// nameOfFile is what follows "replay_" where that only names the replay after it.
	nameOfFile = regexp.MustCompile(`^.{0,100}\s*\dx\d-1_`)
	// laterHeads are too long to be among a replay's digits by chance.
	laterHeads = []string{"replay_", "x4-1_", "x5-1_", "x6-1_"}

	openingQuote = regexp.MustCompile("(?:(```)\\w*\\s*|([`\"'“‘]))$")
	quotedLine   = regexp.MustCompile(`(?:^|\n)> [^\n]*$`)
	inSentence   = regexp.MustCompile(`[^\s>][^\n]*$`)
	plainWords   = regexp.MustCompile(`^[a-zA-Z .,!?]+$|^\d+$`)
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

// part is a text that may be more of a replay, and the gap before it.
type part struct {
	gap, text string
	// isQuoted is true if the replay's closing quote is still to come.
	isQuoted bool
}

// isBreak reports whether a gap is only where a line was broken.
func (p part) isBreak() bool { return strings.Trim(p.gap, " \t\n>") == "" }

func runsOfDigits(text string) iter.Seq[part] {
	isNoDigit := func(r rune) bool { return !currentForm.isDigit(r) }
	return func(yield func(part) bool) {
		for text != "" {
			run := strings.TrimLeftFunc(text, isNoDigit)
			rest := strings.TrimLeftFunc(run, currentForm.isDigit)
			isQuoted := strings.HasPrefix(strings.TrimSpace(rest), "`")
			if run == "" || !yield(part{text[:len(text)-len(run)], run[:len(run)-len(rest)], isQuoted}) {
				return
			}
			text = rest
		}
	}
}

// readParts takes the first part, and each later one that is more of the replay and not a word of the message
// around it. The moves decide that, as few words are legal ones. It returns the last part that it took.
func (g *verseGame) readParts(parts iter.Seq[part]) (last string, err error) {
	isNext := true
	for p := range parts {
		trial := *g
		fault := trial.read(p.text)
		fits := fault == nil && trial.isWhole()
		switch {
		case !g.isWhole() && !p.isBreak():
			return "", g.read(strings.TrimSpace(p.gap))
		case g.count == 0, !g.isWhole(), g.isUnmistakable(p.text, isNext):
		case fault == nil && trial.line.Len()-g.line.Len() >= g.form.sureMoves:
		case fits && isNext && (p.isQuoted && p.isBreak() || !plainWords.MatchString(p.text)):
		case fits && isNext && p.isBreak():
			return "", errUnclearEnd
		default:
			isNext = false
			continue
		}
		if strings.Contains(p.gap, "..") || strings.Contains(p.gap, "…") {
			return "", refusal.New("refusal.cut_move").Number("Move", g.line.Next()) // Its middle is left out.
		}
		if fault != nil {
			return p.text, fault
		}
		*g, isNext, last = trial, true, p.text
	}
	return last, nil
}

// isUnmistakable reports whether a text is of a replay even if it cannot be played, so that damage never
// passes for the end. isNext says that no word of the message has come before it.
func (g *verseGame) isUnmistakable(text string, isNext bool) bool {
	const shortestPart, longestWord = 6, 24
	if g.form == olderForm {
		isAccented := func(r rune) bool { return r >= utf8.RuneSelf && olderForm.isDigit(r) }
		return strings.ContainsFunc(text, isAccented)
	}
	length := utf8.RuneCountInString(text)
	return length > longestWord || isNext && length >= shortestPart && !plainWords.MatchString(text)
}

// readOlder goes by lines, as nearly any character is a digit of the older form, even a space.
func (g *verseGame) readOlder(before, after string) error {
	if quotedLine.MatchString(before) {
		after = strings.ReplaceAll(after, "\n> ", "\n")
	}
	after, isClosed := upToClosingQuote(before, after)
	// These are digits too, but at the end they may only be the message's.
	closingMarks := " "
	if !isClosed && inSentence.MatchString(before) {
		closingMarks = " .,!?)"
	}
	last, err := g.readParts(func(yield func(part) bool) {
		for line := range strings.SplitSeq(after, "\n") {
			if strings.TrimSpace(line) == "" {
				continue
			}
			if !yield(part{"\n", g.withoutIdleMarks(line, closingMarks), isClosed}) {
				return
			}
		}
	})
	// One space is a move if it can be, as the format has it.
	if tail := last[len(strings.TrimRight(last, closingMarks)):]; tail != "" && tail != " " {
		return errUnclearEnd
	}
	return err
}

// withoutIdleMarks drops the marks at the end of a line, unless the first can be played as a move.
func (g *verseGame) withoutIdleMarks(line, marks string) string {
	trial, digits := *g, strings.TrimRight(line, marks)
	if digits != line && digits != "" && trial.read(line[:len(digits)+1]) != nil {
		return digits
	}
	return line
}

func upToClosingQuote(before, after string) (inner string, isClosed bool) {
	quote := openingQuote.FindStringSubmatch(before)
	if quote == nil {
		return after, false
	}
	closing := strings.NewReplacer("“", "”", "‘", "’").Replace(quote[1] + quote[2])
	if end := strings.LastIndex(after, closing); end >= 0 {
		return after[:end], true
	}
	return after, false
}
