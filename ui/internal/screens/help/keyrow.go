package help

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/ui/internal/widgets/kit"
)

const (
	capHeight, capRadius, capText = 28, 8, 12
	capPad, capGap                = 10, 6
	keyLabelShare                 = 0.36
	// keyLabelDrop lines the label's first line up with the caps.
	keyLabelDrop = 4
)

// keyRow says what some keys do, and draws them as key caps.
type keyRow struct {
	kit.Widget
	label  *kit.Paragraph
	keys   []string
	height float32
}

func newKeyRow(k *kit.Kit, label func() string, keys []string) *keyRow {
	r := &keyRow{label: k.NewParagraph(label, kit.Body), keys: keys}
	r.Init(k, r, r.spoken)
	return r
}

func (r *keyRow) CreateRenderer() fyne.WidgetRenderer {
	parts := []fyne.CanvasObject{r.label}
	caps, names := make([]*canvas.Rectangle, len(r.keys)), make([]*canvas.Text, len(r.keys))
	for i := range r.keys {
		caps[i], names[i] = &canvas.Rectangle{}, kit.NewBold()
		parts = append(parts, caps[i], names[i])
	}
	return &kit.Renderer{
		Widget: r, Parts: parts,
		Min: func() fyne.Size { return fyne.NewSize(kit.Target, r.height) },
		Draw: func(size fyne.Size) {
			look, z := r.Kit.Look(), r.Kit.Zoom()
			left := size.Width * keyLabelShare
			at := fyne.NewPos(left, 0)
			for i, name := range r.names() {
				names[i].Text, names[i].Color = name, look.Text
				box := fyne.NewSize(kit.BoldWidth(names[i].Text, capText*z)+2*capPad*z, capHeight*z)
				if at.X > left && at.X+box.Width > size.Width {
					at = fyne.NewPos(left, at.Y+box.Height+capGap*z)
				}
				kit.PutRounded(caps[i], look.Card, capRadius*z, at, box)
				kit.Place(names[i], capText*z, at.AddXY(box.Width/2, box.Height/2), fyne.TextAlignCenter)
				at.X += box.Width + capGap*z
			}
			labelHeight := r.label.HeightAt(left - kit.Gap)
			kit.Put(r.label, 0, keyLabelDrop*z, left-kit.Gap, labelHeight)
			r.height = max(at.Y+capHeight*z, keyLabelDrop*z+labelHeight)
		},
	}
}

func (r *keyRow) names() []string {
	names := slices.Clone(r.keys)
	for i, key := range names {
		names[i] = keyName(r.Kit.Words, key)
	}
	return names
}

// printedKeys have other names on the keyboards of some countries.
var printedKeys = map[string]string{
	"Ctrl": "key.ctrl", "Shift": "key.shift", "Esc": "key.esc", "Del": "key.del",
	"Home": "key.home", "End": "key.end", "Page Up": "key.page_up", "Page Down": "key.page_down",
}

// keyName takes a message, or keys such as Ctrl+Z.
func keyName(text *words.Catalog, key string) string {
	if strings.HasPrefix(key, "key.") {
		return text.Text(key)
	}
	parts := strings.Split(key, "+")
	for i, part := range parts {
		if message := printedKeys[part]; message != "" {
			parts[i] = text.Text(message)
		}
	}
	return strings.Join(parts, "+")
}

func (r *keyRow) spoken() string {
	return r.label.AccessibilityLabel() + ": " + strings.Join(r.names(), ", ")
}
