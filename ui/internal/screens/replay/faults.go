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

// A list with room for under fewestRows takes that of the notes, once the player chooses a filter.
const fewestRows = 3

// faultList has the key moments or the faults, of the moves that the chart has in view.
type faultList struct {
	*kit.List
	screen *Screen
	filter review.Grade
	// moments are those that are listed.
	moments []review.Moment

	view   *fyne.Container
	grades *kit.Switch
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
		s.notes.panes.IsListChosen = s.notes.panes.IsListChosen || l.RowsInView() < fewestRows
		s.update()
	})
	stretch := k.NewButton(kit.Pill, "", s.viewName, s.nextStretch)
	chooser := k.NewButton(kit.Round, kit.IconList, l.chooserName, s.toggleList)
	empty := k.NewParagraph(k.Words.Label("review.none"), kit.Caption)
	l.view = kit.NewGroup(func(size fyne.Size) {
		const roomForName = 96
		z := k.Zoom()
		row, gap, grades := kit.Target*z, kit.Gap*z/2, l.grades.View().MinSize().Width*z
		width := max(size.Width-kit.ScrollBarRoom, grades+gap+row)
		room := width - grades - row - 2*gap
		if stretch.Hidden = !s.isLong() || room < row; stretch.Hidden {
			grades = width - row - gap
		}
		if stretch.Caption = s.viewName; room < roomForName*z {
			stretch.Caption = s.shortViewName
		}
		if chooser.Icon = kit.IconList; s.notes.panes.IsListChosen {
			chooser.Icon = kit.IconCoach
		}
		kit.Put(l.grades.View(), 0, 0, grades, row)
		kit.Put(stretch, grades+gap, 0, max(0, room), row)
		kit.Put(chooser, width-row, 0, row, row)
		top := row + 2*gap
		kit.SetVisible(l.grades.View(), l.hasControls())
		if chooser.Hidden = !l.hasControls(); chooser.Hidden {
			top = 0
		}
		kit.Put(l.View(), 0, top, size.Width, max(0, size.Height-top))
		empty.Hidden = len(l.moments) > 0 || !l.hasControls()
		kit.Put(empty, 0, top, width, empty.HeightAt(width))
	}, l.grades.View(), stretch, chooser, l.View(), empty)
	return l
}

// hasControls keeps the filters out of a beginner's way.
func (l *faultList) hasControls() bool {
	return l.screen.isLong() || l.screen.notes.panes.IsListChosen || l.filter != keyMoments
}

func (l *faultList) chooserName() string {
	if l.screen.notes.panes.IsListChosen {
		return l.screen.needs.Kit.Words.Text("review.show_notes")
	}
	return l.screen.needs.Kit.Words.Text("review.whole_list")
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
	if points := commentary.Swing(report, moment); points != "" {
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
