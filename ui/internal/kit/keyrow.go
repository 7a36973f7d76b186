package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

const (
	capHeight, capText, capPad, capGap = 28, 12, 10, 6
	keyLabelShare                      = 0.36
)

// KeyRow says what some keys do, and draws them as key caps.
type KeyRow struct {
	widget.BaseWidget
	kit    *Kit
	label  *Paragraph
	keys   []func() string
	height float32
}

// NewKeyRow returns a row for a help screen.
func (k *Kit) NewKeyRow(label func() string, keys []func() string) *KeyRow {
	r := &KeyRow{kit: k, label: k.NewParagraph(label, Body), keys: keys}
	r.ExtendBaseWidget(r)
	return r
}

// CreateRenderer implements fyne.Widget.
func (r *KeyRow) CreateRenderer() fyne.WidgetRenderer {
	parts := []fyne.CanvasObject{r.label}
	caps, names := make([]*canvas.Rectangle, len(r.keys)), make([]*canvas.Text, len(r.keys))
	for i := range r.keys {
		caps[i], names[i] = &canvas.Rectangle{}, NewBold()
		parts = append(parts, caps[i], names[i])
	}
	return &Renderer{
		Widget: r, Parts: parts,
		Min: func() fyne.Size { return fyne.NewSize(Target, r.height) },
		Draw: func(size fyne.Size) {
			z, left := r.kit.Zoom(), size.Width*keyLabelShare
			x, y := left, float32(0)
			for i, key := range r.keys {
				names[i].Text, names[i].Color, caps[i].FillColor = key(), r.kit.Look().Text, r.kit.Look().Card
				width := BoldWidth(names[i].Text, capText*z) + 2*capPad*z
				if x > left && x+width > size.Width {
					x, y = left, y+capHeight*z+capGap*z
				}
				caps[i].CornerRadius = 8 * z
				Put(caps[i], x, y, width, capHeight*z)
				Place(names[i], capText*z, fyne.NewPos(x+width/2, y+capHeight*z/2), fyne.TextAlignCenter)
				x += width + capGap*z
			}
			const drop = 4 // Lines the label's first line up with the caps.
			labelHeight := r.label.HeightAt(left - 8)
			Put(r.label, 0, drop*z, left-8, labelHeight)
			r.height = max(y+capHeight*z, drop*z+labelHeight)
		},
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (r *KeyRow) AccessibilityLabel() string {
	names := make([]string, len(r.keys))
	for i, key := range r.keys {
		names[i] = key()
	}
	return r.label.AccessibilityLabel() + ": " + strings.Join(names, ", ")
}

// AccessibilityRole implements fyne.Accessible.
func (*KeyRow) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
