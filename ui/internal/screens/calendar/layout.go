package calendar

import (
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/kit"
)

const playHeight, namesHeight = 58, 20

var (
	monthStyle   = kit.LabelStyle{Share: 0.42, Align: fyne.TextAlignCenter}
	weekdayStyle = kit.LabelStyle{Share: 0.6, Align: fyne.TextAlignCenter, Quiet: true}
)

func (s *Screen) newMonthRow() fyne.CanvasObject {
	k, label := s.needs.Kit, s.needs.Kit.Words.Label
	earlier := k.NewButton(kit.Round, kit.IconLeft, label("calendar.earlier"), s.showEarlier)
	s.later = k.NewButton(kit.Round, kit.IconRight, label("calendar.later"), s.showLater)
	name := k.NewLabel(s.monthName, monthStyle)
	draw := func(size fyne.Size) { kit.PutBetween(earlier, name, s.later, size) }
	return k.NewEvenRow(kit.Target, kit.NewGroup(draw, earlier, name, s.later))
}

// newGrid has weeks that begin on Monday. In a narrow window it takes the sheet's margins too, so that each
// day has room for a finger.
func (s *Screen) newGrid() fyne.CanvasObject {
	const tallest = 60
	k := s.needs.Kit
	var names []fyne.CanvasObject
	for weekday := range weekDays {
		name := func() string { return strings.Fields(k.Words.Text("calendar.weekdays"))[weekday] }
		names = append(names, k.NewLabel(name, weekdayStyle))
	}
	var height float32
	draw := func(size fyne.Size) {
		z := k.Zoom()
		width := max(kit.Target, kit.Whole(size.Width/weekDays))
		left, pitch := (size.Width-weekDays*width)/2, min(width, tallest*z)
		kit.PutRow(names, left, 0, weekDays*width, namesHeight*z, 0)
		place := (int(s.first.Noon().Weekday()) + weekDays - 1) % weekDays
		for _, d := range s.days {
			x, y := left+float32(place%weekDays)*width, namesHeight*z+float32(place/weekDays)*pitch
			kit.Put(d, x, y, width, pitch)
			if !d.Hidden {
				height = y + pitch
			}
			place++
		}
	}
	return kit.NewBlock(draw, &height, append(names, kit.Views(s.days)...)...)
}
