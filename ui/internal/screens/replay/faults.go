package replay

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/logic/review"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/kit"
)

// keyMoments is the filter that has those. Each other one is the least grade of a fault.
const keyMoments = review.Good

// faultList has the key moments or the faults, of the moves that the chart has in view.
type faultList struct {
	*kit.List
	screen *Screen
	filter review.Grade
	// moments are those that are listed.
	moments []review.Moment

	view, controls  *fyne.Container
	grades          *kit.Switch
	stretch, closer *kit.Button
	empty           *kit.Paragraph
}

func newFaultList(s *Screen) *faultList {
	k, l := s.needs.Kit, &faultList{screen: s, filter: keyMoments}
	l.List = advice.NewMoveList(k, l.face, func(item int) { s.playback.jump(l.moments[item].Move) })
	names := []func() string{k.Words.Label("review.key")}
	for grade := review.Inaccuracy; grade <= review.Blunder; grade++ {
		names = append(names, kit.Fixed(commentary.GradeMark(grade)))
	}
	l.grades = k.NewSwitch(names, func() int { return int(l.filter - keyMoments) }, func(index int) {
		l.filter = keyMoments + review.Grade(index)
		l.fill()
		s.update()
	})
	l.stretch = k.NewButton(kit.Pill, "", s.viewName, s.nextStretch)
	l.closer = k.NewButton(kit.Round, kit.IconCoach, k.Words.Label("review.show_notes"), s.toggleList)
	l.controls = kit.NewGroup(l.layOutControls, l.grades.View(), l.stretch, l.closer)
	l.empty = k.NewParagraph(k.Words.Label("review.none"), kit.Caption)
	l.view = kit.NewGroup(l.layOut, l.controls, l.View(), l.empty)
	return l
}

// layOut keeps the filters out of the way until the player has asked for the list.
func (l *faultList) layOut(size fyne.Size) {
	z, isChosen := l.screen.needs.Kit.Zoom(), l.screen.notes.panes.IsListChosen
	kit.SetVisible(l.controls, isChosen)
	kit.Put(l.controls, 0, 0, size.Width, kit.Target*z)
	var top float32
	if isChosen {
		top = (kit.Target + kit.Gap) * z
	}
	kit.Put(l.View(), 0, top, size.Width, max(0, size.Height-top))
	l.empty.Hidden = len(l.moments) > 0 || !isChosen
	kit.Put(l.empty, 0, top, size.Width, l.empty.HeightAt(size.Width))
}

func (l *faultList) layOutControls(size fyne.Size) {
	const roomForName = 96
	s, z := l.screen, l.screen.needs.Kit.Zoom()
	row, gap, grades := size.Height, kit.Gap*z/2, l.grades.View().MinSize().Width*z
	width := max(size.Width-kit.ScrollBarRoom, grades+gap+row)
	room := width - grades - row - 2*gap
	if l.stretch.Hidden = !s.isLong() || room < row; l.stretch.Hidden {
		grades = width - row - gap
	}
	if l.stretch.Caption = s.viewName; room < roomForName*z {
		l.stretch.Caption = s.shortViewName
	}
	kit.Put(l.grades.View(), 0, 0, grades, row)
	kit.Put(l.stretch, grades+gap, 0, max(0, room), row)
	kit.Put(l.closer, width-row, 0, row, row)
}

// fill takes up a new report, filter or view.
func (l *faultList) fill() {
	report, view := l.screen.grader.report, l.screen.playback.view
	l.moments = nil
	switch {
	case report == nil:
	case l.filter == keyMoments:
		l.moments = slices.Clone(report.Moments)
	default:
		for _, move := range report.Faults(l.filter) {
			l.moments = append(l.moments, review.Moment{Move: move, Kind: review.BadPlay})
		}
	}
	l.moments = slices.DeleteFunc(l.moments, func(m review.Moment) bool { return !view.hasMove(m.Move) })
	l.SetItems(len(l.moments), len(l.moments))
	l.Rewind()
}

// reveal is for a move that was reached by any other way than the list.
func (l *faultList) reveal(move int) {
	l.Reveal(slices.IndexFunc(l.moments, func(m review.Moment) bool { return m.Move == move }))
}

func (l *faultList) face(item int) advice.MoveFace {
	k, report := l.screen.needs.Kit, l.screen.grader.report
	if report == nil || item >= len(l.moments) {
		return advice.MoveFace{} // The row is about to be bound anew.
	}
	moment := l.moments[item]
	face := advice.MoveFace{
		Title:     k.Words.Fill("move_count", words.Args{"Count": k.Words.Number(int64(moment.Move + 1))}),
		Detail:    words.Join(commentary.MomentName(k.Words, report, moment), l.screen.timeOf(moment.Move)),
		Mark:      commentary.GradeMark(report.Moves[moment.Move].Grade()),
		Played:    &report.Moves[moment.Move].Played,
		Colour:    momentColour(k.Look(), report, moment),
		IsCurrent: moment.Move == l.screen.playback.at,
	}
	sign := "–"
	switch moment.Kind {
	case review.GoodSave:
		face.Mark, sign = "!", "+"
	case review.BadLuck:
		face.Mark = "*"
	default:
	}
	if points := commentary.Swing(k.Words, report, moment); points != "" {
		face.Figure = sign + points
	}
	return face
}

func momentColour(look *theme.Look, report *review.Report, moment review.Moment) color.NRGBA {
	switch moment.Kind {
	case review.GoodSave:
		return advice.GradeColour(look, review.Best)
	case review.BadLuck:
		return advice.LuckColour(look)
	default:
		return advice.GradeColour(look, report.Moves[moment.Move].Grade())
	}
}
