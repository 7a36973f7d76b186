// Package sketch draws pictures that are kept as text. As Go code they would be several times as large in
// a browser's download.
//
// A sheet holds drawings and definitions. A definition is "name = text", and stands for a paint or a
// path. One that begins with "night" holds only at night. A drawing is "name:" and then a line for each
// stroke, indented by a tab, up to an empty line. Two tabs carry a line on, and "#" begins a comment.
//
//	leaf = a2d866:5cae52:2f7d52
//
//	tree:
//		line 8f6244 8 M0 0V-40
//		clump leaf+1>leaf-.5 0,-50,28,22
//		from 2 at -9,-50 12,-44 apple
//
// A stroke is one of these, or the name of a drawing, or several names with commas for any one of them:
//
//	fill INK PATH              the inside of an SVG path
//	line INK WIDTH PATH        a line along it
//	discs INK X,Y,R[,R] ...    circles or ellipses, as one shape
//	clump INK X,Y,R[,R]        a round mass of leaves, never twice the same
//	glow COLOUR X,Y,R[,R]      an ellipse that fades away from its centre
//
// Any of these may come before it. Before a colon they hold for the rest of the drawing.
//
//	at X,Y[,SCALE] ...         once at each place; a negative scale mirrors
//	turn DEGREES ...           once at each angle
//	stretch ACROSS,DOWN        scaled unevenly
//	both, either               also mirrored, or mirrored half of the time
//	in PAINT[,PAINT...]        with $ for a paint, or for each of several in turn
//	bright SHARE, lit          with some or all of the day's colours at night
//	from STEP, until STEP      only once that step of life is reached, or only before
//	night, day                 only then
//
// A number may be a range, such as -3~3, for any number within it. A paint is RRGGBB, or three of those
// as LIGHT:MID:DARK. A colour is a paint, then perhaps how far to go to its light (+.5) or its dark (-1),
// then perhaps an opacity (/.3). An ink is a colour, or two that run downwards (a>b) or sideways (a|b).
package sketch

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Book holds the drawings for one picture. A mistake in a sheet panics, as sheets are part of the program.
type Book struct {
	entries map[string]string
	life    int
	isNight bool
	luck    luck
}

// luck is all that makes one stroke differ from the same stroke elsewhere.
type luck struct {
	dice rand.PCG
	turn uint64
}

// Open reads a sheet, in which a later entry replaces an earlier one of the same name.
func Open(sheet string, life int, isNight bool) *Book {
	b := &Book{entries: map[string]string{}, life: life, isNight: isNight}
	sheet = strings.ReplaceAll(strings.ReplaceAll(sheet, "\r", ""), "\n\t\t", " ")
	for sheet != "" {
		var line string
		line, sheet, _ = strings.Cut(sheet, "\n")
		if line == "" || line[0] == '#' {
			continue
		}
		name, text, isDefinition := strings.Cut(line, " = ")
		if !isDefinition {
			name = strings.TrimSuffix(name, ":")
			text, sheet, _ = strings.Cut(sheet, "\n\n")
		}
		if name, isForNight := strings.CutPrefix(name, "night "); isNight || !isForNight {
			b.entries[name] = text
		}
	}
	return b
}

// Seed makes what is drawn next the same, whatever came before.
func (b *Book) Seed(seed float64) {
	b.luck.dice.Seed(math.Float64bits(seed), 0)
	b.luck.turn = b.luck.dice.Uint64() >> 32
}

// Between returns any number in a range.
func (b *Book) Between(low, high float64) float64 {
	return low + (high-low)*float64(b.luck.dice.Uint64()>>11)/(1<<53)
}

// expand returns what a word stands for, which may be itself.
func (b *Book) expand(word string) string {
	if text, isDefined := b.entries[word]; isDefined {
		return text
	}
	return word
}

func (b *Book) number(word string) float64 {
	if low, high, isRange := strings.Cut(word, "~"); isRange {
		return b.Between(b.number(low), b.number(high))
	}
	value, err := strconv.ParseFloat(word, 64)
	if err != nil {
		panic(err)
	}
	return value
}

// numbers reads up to four, between commas. The third is 1 unless given, and the fourth is as the third.
func (b *Book) numbers(word string) (x, y, across, down float64) {
	values := [4]float64{2: 1}
	for i := range values {
		if word != "" {
			var first string
			first, word, _ = strings.Cut(word, ",")
			values[i] = b.number(first)
		} else if i == 3 {
			values[i] = values[2]
		}
	}
	return values[0], values[1], values[2], values[3]
}

// choose returns one of the words between commas, counting round and round.
func choose(words string, count uint64) string {
	for range count % uint64(strings.Count(words, ",")+1) {
		_, words, _ = strings.Cut(words, ",")
	}
	word, _, _ := strings.Cut(words, ",")
	return word
}
