package exchange

import (
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"tilewise/internal/base/refusal"
)

// A replay has no end mark, so this finds where it gives way to the message around it.

var (
	errUnclearEnd = refusal.New("refusal.verse_end")

	openingQuote = regexp.MustCompile("(?:(```)\\w*\\s*|([`\"'“‘]))$")
	quotedLine   = regexp.MustCompile(`(?:^|\n)> [^\n]*$`)
	inSentence   = regexp.MustCompile(`[^\s>][^\n]*$`)
	firstWord    = regexp.MustCompile(`^( *[!-~]+?)[.,!?]*(?:[^!-~]|$)`)
	plainWords   = regexp.MustCompile(`^[a-zA-Z .,!?]+$|^\d+$`)
)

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
			// It has to be more of the replay, whether or not it can be played.
		case fault == nil && trial.line.Len()-g.line.Len() >= g.form.sureMoves:
			// No word makes so many moves.
		case fits && isNext && (p.isQuoted && p.isBreak() || !plainWords.MatchString(p.text)):
			// It is a short last line, inside the quotes or unlike any word.
		case isNext && p.isBreak() && (fits || g.mayEndIn(p.text)):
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

// mayEndIn reports whether the first word of a line could be the last moves, with the message going on after it.
func (g *verseGame) mayEndIn(line string) bool {
	word, trial := firstWord.FindStringSubmatch(line), *g
	return g.form == olderForm && word != nil && trial.read(word[1]) == nil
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
