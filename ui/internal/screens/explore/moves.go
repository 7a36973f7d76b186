package explore

import (
	"slices"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/sandbox"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/kit"
)

// moveList has every line that was tried.
type moveList struct {
	*kit.List
	screen *Screen
	rows   []sandbox.Row
}

func newMoveList(s *Screen) *moveList {
	l := &moveList{screen: s}
	l.List = advice.NewMoveList(s.needs.Kit, l.face, func(item int) { s.goTo(l.rows[item].Step) })
	return l
}

func (l *moveList) update() {
	l.rows = l.screen.sandbox.Rows()
	l.SetItems(len(l.rows), len(l.rows))
}

func (l *moveList) current() int {
	return slices.IndexFunc(l.rows, func(row sandbox.Row) bool { return row.Step == l.screen.sandbox.Now() })
}

// unjudged returns the moves around the current one that may have a verdict and have none.
func (l *moveList) unjudged() (steps []*sandbox.Step) {
	const reach = 100
	for _, row := range l.rows[max(0, l.current()-reach):min(len(l.rows), l.current()+reach)] {
		if row.Move != nil && l.screen.judge.verdicts[row.Step] == nil && !l.screen.veils(row.Step) {
			steps = append(steps, row.Step)
		}
	}
	return steps
}

// step goes to the row above or below, which may be in another line.
func (l *moveList) step(by int) {
	l.screen.goTo(l.rows[min(len(l.rows)-1, max(0, l.current()+by))].Step)
	l.revealCurrent()
}

// revealCurrent is for anything but a click in the list itself.
func (l *moveList) revealCurrent() { l.Reveal(l.current()) }

func (l *moveList) face(item int) advice.MoveFace {
	if item >= len(l.rows) {
		return advice.MoveFace{} // The row is about to be bound anew.
	}
	k, row := l.screen.needs.Kit, l.rows[item]
	face := advice.MoveFace{Played: row.Move, Depth: row.Depth, IsCurrent: row.Step == l.screen.sandbox.Now()}
	switch {
	case row.IsEntered():
		face.Title = k.Words.Text("explore.entered")
	case row.Move == nil:
		face.Title = k.Words.Text("explore.opened")
	default:
		args := words.Args{
			"Count": k.Words.Number(int64(row.Number)),
			"Name":  commentary.DirectionName(k.Words, *row.Move),
		}
		face.Title = k.Words.Fill("explore.move", args)
	}
	if row.InPlaceOf != nil {
		message := "explore.in_place_of"
		if *row.InPlaceOf == *row.Move {
			message = "explore.other_tile"
		}
		replaced := commentary.DirectionName(k.Words, *row.InPlaceOf)
		face.Detail = k.Words.Fill(message, words.Args{"Name": replaced})
	}
	if verdict := l.screen.judge.verdicts[row.Step]; verdict != nil {
		face.Mark = commentary.GradeMark(verdict.Grade())
		face.Colour = advice.GradeColour(k.Look(), verdict.Grade())
		face.Title = words.Join(face.Title, commentary.GradeName(k.Words, verdict.Grade()))
		face.Figure = commentary.Chance(k.Words, &verdict.Choices, verdict.Played)
	}
	return face
}
