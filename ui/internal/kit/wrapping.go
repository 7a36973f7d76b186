package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/rivo/uniseg"
)

// shortestLastLine is in text sizes. It is more than a Chinese word of two characters and its full stop.
const shortestLastLine = 3.5

// wrapping is all that decides where lines break.
type wrapping struct {
	text        string
	width, size float32
	style       fyne.TextStyle
	fonts       Fonts
}

// lines returns all of them, or unless most is 0 so many, of which the last then ends in an ellipsis.
func (w wrapping) lines(most int) (lines []string) {
	for _, words := range w.evenOut(w.fill()) {
		lines = append(lines, strings.Join(words, ""))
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

// words ends each where Unicode lets a line break. One that is wider than a line is taken letter by letter.
func (w wrapping) words() (words []string) {
	for rest, state := w.text, -1; rest != ""; {
		var word string
		word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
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
	if len(lines) < 2 {
		return lines
	}
	above, last := lines[len(lines)-2], lines[len(lines)-1]
	kept := 1
	if len(lines) == 2 {
		kept = 2 // Or the first word would stand alone instead.
	}
	for len(above) > kept && (len(last) < 2 || w.widthOf(last...) < shortestLastLine*w.size) {
		longer := slices.Concat(above[len(above)-1:], last)
		if w.widthOf(longer...) > w.width {
			break
		}
		above, last = above[:len(above)-1], longer
	}
	return append(lines[:len(lines)-2], above, last)
}

// halve breaks a text where its two lines are most alike. The second is "" if it cannot be broken.
func halve(text string) (first, second string) {
	first, narrowest := text, BoldWidth(text, 1)
	for rest, state := text, -1; rest != ""; {
		_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		head := strings.TrimSpace(strings.TrimSuffix(text, rest))
		if width := max(BoldWidth(head, 1), BoldWidth(rest, 1)); width < narrowest {
			first, second, narrowest = head, rest, width
		}
	}
	return first, second
}
