package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/fonts"
)

// shortestLine is in text sizes. It is more than a Chinese word of four characters and its full stop.
const shortestLine = 5.5

// clauseEnds are the only sure ends of words in Chinese, which has no spaces.
const clauseEnds = "，。；：、！？"

// wrapping is all that decides where lines break.
type wrapping struct {
	text        string
	width, size float32
	style       fyne.TextStyle
	fonts       fonts.Pair
}

// lines breaks the text. With more than most lines, the last one kept ends in an ellipsis. 0 is no limit.
func (w wrapping) lines(most int) (lines []string) {
	for piece := range strings.SplitSeq(w.text, "\n") {
		w.text = piece
		for _, words := range w.evenOut(w.fill()) {
			lines = append(lines, strings.Join(words, ""))
		}
	}
	if most == 0 || len(lines) <= most {
		return lines
	}
	rest := strings.Join(lines[most-1:], "")
	return append(lines[:most-1], shorten(rest, func(line string) bool { return w.widthOf(line) > w.width }))
}

func (w wrapping) widthOf(words ...string) (width float32) {
	for i, word := range words {
		if i == len(words)-1 {
			word = strings.TrimRight(word, " ")
		}
		width += widthOf(word, w.size, w.style)
	}
	return width
}

// words splits the text where a line may break. A word wider than a line is split into letters.
func (w wrapping) words() (words []string) {
	for _, word := range unbreakables(w.text) {
		if w.widthOf(word) <= w.width {
			words = append(words, word)
		} else {
			words = append(words, lettersOf(word)...)
		}
	}
	return words
}

// fill puts as many words on each line as it holds.
func (w wrapping) fill() (lines [][]string) {
	var used float32
	for _, word := range w.words() {
		if lines == nil || used+w.widthOf(word) > w.width {
			lines, used = append(lines, nil), 0
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], word)
		used += widthOf(word, w.size, w.style)
	}
	return lines
}

// evenOut brings words down to a last line on which one would stand alone.
func (w wrapping) evenOut(lines [][]string) [][]string {
	if len(lines) < 2 || !w.isShort(lines[len(lines)-1]) {
		return lines
	}
	earlier, above, last := lines[:len(lines)-2], lines[len(lines)-2], lines[len(lines)-1]
	words := slices.Concat(above, last)
	at, found := w.lastClause(words)
	if !found {
		at = w.earlierBreak(words, len(above), len(earlier) == 0)
	}
	return append(w.evenOut(append(earlier, words[:at])), words[at:])
}

func (w wrapping) isShort(line []string) bool {
	const wellFilled = 2.0 / 3
	return len(line) < 2 || w.widthOf(line...) < min(shortestLine*w.size, wellFilled*w.width)
}

// lastClause returns where a clause begins that fills out the last line, and leaves the one above the longer.
func (w wrapping) lastClause(words []string) (at int, found bool) {
	for at := len(words) - 1; at > 0 && w.widthOf(words[at:]...) <= w.widthOf(words[:at]...); at-- {
		if strings.ContainsAny(words[at-1], clauseEnds) && !w.isShort(words[at:]) {
			return at, true
		}
	}
	return 0, false
}

// earlierBreak moves a break back while the line after it is short. The first line of a text cannot take
// words from one above it. So it keeps at least two, and gives a word away only if it stays the longer
// line, or if the last word would otherwise stand alone.
func (w wrapping) earlierBreak(words []string, at int, isFirstLine bool) int {
	for ; at > 1 && w.isShort(words[at:]); at-- {
		above, last := w.widthOf(words[:at-1]...), w.widthOf(words[at-1:]...)
		isAlone := at == len(words)-1
		canSpare := at > 2 && (above >= last || isAlone)
		mustKeep := isFirstLine && !canSpare
		if last > w.width || mustKeep {
			break
		}
	}
	return at
}

// halve breaks a text where its two lines are most alike. The second is "" if it cannot be broken.
func halve(text string) (first, second string) {
	first, narrowest := text, BoldWidth(text, 1)
	rest := text
	for _, word := range unbreakables(text) {
		rest = rest[len(word):]
		head := strings.TrimSpace(strings.TrimSuffix(text, rest))
		if width := max(BoldWidth(head, 1), BoldWidth(rest, 1)); width < narrowest {
			first, second, narrowest = head, rest, width
		}
	}
	return first, second
}
