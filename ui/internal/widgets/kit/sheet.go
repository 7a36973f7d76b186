package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Sheet fills the window with a title, a close button and a Page, and may have buttons at its foot.
type Sheet struct {
	*Page
	kit        *Kit
	view, foot *fyne.Container
}

// NewSheet returns an empty sheet.
func (k *Kit) NewSheet(title func() string, onClose func()) *Sheet {
	const titleShare = 0.56
	s := &Sheet{Page: k.NewPage(), kit: k}
	name := k.NewLabel(title, LabelStyle{Share: titleShare})
	closer := k.NewCloseButton(onClose)
	toasts := &ToastSpot{}
	s.foot = NewGroup(s.drawFoot)
	s.view = NewGroup(func(size fyne.Size) {
		frame, row, gap := k.FrameIn(size), Target*k.Zoom(), Gap*k.Zoom()
		Put(name, frame.X, frame.Y, frame.Width-row-gap, row)
		Put(closer, frame.Right()-row, frame.Y, row, row)
		below, bottom := frame.Y+row+gap, size.Height
		if hasVisible(s.foot) {
			Put(s.foot, frame.X, frame.Bottom()-row, frame.Width, row)
			bottom = s.foot.Position().Y - gap
		}
		Put(toasts, frame.X, below, frame.Width, min(bottom, frame.Bottom())-below)
		Put(s.Page.View(), 0, below, size.Width, bottom-below)
	}, name, closer, s.Page.View(), s.foot, toasts)
	return s
}

// SetFoot keeps some buttons in sight under the page, as of the next refresh. Those that are hidden take no
// room. For the keyboard to reach them, Offer them after the page's parts.
func (s *Sheet) SetFoot(buttons ...*Button) { s.foot.Objects = Views(buttons) }

// drawFoot gives the buttons one width if their captions allow that, and else more to the longer captions.
func (s *Sheet) drawFoot(size fyne.Size) {
	const margins = 24
	z := s.kit.Zoom()
	var (
		shown  []*Button
		needed []float32
		total  float32
	)
	for _, object := range s.foot.Objects {
		if button, ok := object.(*Button); ok && button.Visible() {
			width := BoldWidth(button.Caption(), buttonText*z) + margins*z
			shown, needed, total = append(shown, button), append(needed, width), total+width
		}
	}
	if len(shown) == 0 {
		return
	}
	count, gap := float32(len(shown)), Gap*z
	width := size.Width
	if width >= (2*narrowestColumn+columnGap)*z { // They stand under the second column.
		width = Whole((width - columnGap*z) / 2)
	}
	x, room := size.Width-width, width-(count-1)*gap
	if slices.Max(needed) <= room/count {
		PutRow(shown, x, 0, width, size.Height, gap)
		return
	}
	for i, button := range shown {
		Put(button, x, 0, room*needed[i]/total, size.Height)
		x += button.Size().Width + gap
	}
	ShareText(shown)
}

// NewCloseButton returns the button that leaves a screen.
func (k *Kit) NewCloseButton(onClose func()) *Button {
	return k.NewButton(Round, IconClose, k.Words.Label("close"), onClose)
}

// NewHeading returns the title of a group of parts on a sheet.
func (k *Kit) NewHeading(text func() string) *Paragraph { return k.NewParagraph(text, heading) }

// View returns the sheet.
func (s *Sheet) View() fyne.CanvasObject { return s.view }
