package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"github.com/rivo/uniseg"
)

const (
	verseLeading = 1.4
	mostLines    = 5
)

// verse is a few centred lines of muted text. Unlike a Paragraph it takes any text size, so it grows with the board.
type verse struct {
	widget.BaseWidget
	kit      *Kit
	text     func() string
	textSize float32
}

func (k *Kit) newVerse(text func() string) *verse {
	v := &verse{kit: k, text: text}
	v.ExtendBaseWidget(v)
	return v
}

// heightAt sets the text size, and returns the height that the text then needs at a width.
func (v *verse) heightAt(width, textSize float32) float32 {
	v.textSize = float32(int(textSize))
	return float32(len(v.lines(width))) * v.textSize * verseLeading
}

func (v *verse) lines(width float32) []string {
	lines := []string{""}
	for rest, state := v.text(), -1; rest != ""; {
		var word string
		word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		last := &lines[len(lines)-1]
		switch {
		case *last == "" || textWidthIn(fyne.TextStyle{}, *last+word, v.textSize) <= width:
			*last += word
		case len(lines) < mostLines:
			lines = append(lines, word)
		default:
			*last += "…"
			return lines
		}
	}
	return lines
}

func (v *verse) CreateRenderer() fyne.WidgetRenderer {
	var texts [mostLines]canvas.Text
	r := &Renderer{Widget: v}
	r.Draw = func(size fyne.Size) {
		r.Parts = r.Parts[:0]
		for i, line := range v.lines(size.Width) {
			text := &texts[i]
			text.Text, text.Color = line, v.kit.Look().Muted
			Place(text, v.textSize, fyne.NewPos(size.Width/2, (float32(i)+0.5)*v.textSize*verseLeading), fyne.TextAlignCenter)
			r.Parts = append(r.Parts, text)
		}
	}
	return r
}

func (v *verse) AccessibilityLabel() string           { return v.text() }
func (*verse) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
