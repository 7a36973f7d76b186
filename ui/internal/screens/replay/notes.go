package replay

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/kit"
)

// roomForCard is the height of the story, and of a card with its figures and its lesson.
const roomForCard = 320

const narrowestMoment = 170

// notes are what the coach says: of the game, of the move on the board, and of the key moments.
type notes struct {
	view                         *fyne.Container
	scroller                     *kit.Scroller
	story, legend, counts, whose *kit.Paragraph
	remedy, habit                fyne.CanvasObject
	card                         *advice.Card
	list                         *fyne.Container
	moments                      []*momentButton
}

func (s *Screen) newNotes() *notes {
	k := s.needs.Kit
	n := &notes{scroller: k.NewNotes(), story: k.NewParagraph(s.story, kit.Body)}
	n.legend = k.NewParagraph(s.legend, kit.Caption)
	n.counts = k.NewParagraph(s.counts, kit.Caption)
	n.remedy = k.NewEvenRow(kit.Target, s.newRemedyButton())
	n.whose = k.NewParagraph(s.whoseChances, kit.Caption)
	n.habit = k.NewEvenRow(kit.Target, k.NewButton(kit.Plain, "", k.Words.Label("habit.open"), s.openVerdict))
	n.list = k.NewFlow(narrowestMoment, kit.Target)
	n.view = kit.NewGroup(func(size fyne.Size) {
		top := n.pinWhose(size.Width-kit.ScrollBarRoom, s.whoseChances() != "" && s.chart.Visible())
		kit.Put(n.scroller.View(), 0, top, size.Width, size.Height-top)
		s.arrangeNotes()
		n.scroller.View().Refresh()
	}, n.whose, n.scroller.View())
	room := func() float32 { return n.scroller.View().Size().Height }
	n.card = advice.NewCard(k, s.descriptor.Style(k.Words), s.note, room)
	s.updates = append(s.updates, s.updateNotes)
	return n
}

// pinWhose keeps it out of the scroller, so that it is in sight whenever both kinds of chance are. It returns the
// room that this takes.
func (n *notes) pinWhose(width float32, isNeeded bool) float32 {
	if n.whose.Hidden = !isNeeded; n.whose.Hidden {
		return 0
	}
	kit.Put(n.whose, 0, 0, width, n.whose.HeightAt(width))
	return n.whose.Size().Height + kit.Gap/2
}

func (s *Screen) updateNotes() {
	n, report := s.notes, s.grader.report
	n.card.View().Refresh()
	kit.SetVisible(n.legend, s.rival != nil)
	kit.SetVisible(n.remedy, s.remedy() != nil)
	kit.SetVisible(n.habit, s.hasVerdict && s.isPlayers())
	if report == nil {
		return
	}
	n.list.Objects = nil
	for i, moment := range report.Moments {
		if i == len(n.moments) {
			n.moments = append(n.moments, newMomentButton(s.needs.Kit, s.goTo))
		}
		button := n.moments[i]
		button.report, button.moment = report, moment
		button.Ringed = moment.Move == s.playback.at
		n.list.Objects = append(n.list.Objects, button)
	}
}

// arrangeNotes puts the list above the card if both are then in sight. The card's height changes from move to
// move, which would shift a list below it from under the pointer.
func (s *Screen) arrangeNotes() {
	n, report, z := s.notes, s.grader.report, s.needs.Kit.Zoom()
	if report == nil {
		n.scroller.SetParts(n.legend, n.card.View())
		return
	}
	if n.scroller.View().Size().Height-n.listHeight(z) >= roomForCard*z {
		n.story.Hidden = false
		n.scroller.SetParts(n.legend, n.story, n.list, n.card.View(), n.remedy, n.habit, n.counts)
		return
	}
	turn, turned := report.TurningPoint()
	n.story.Hidden = turned && turn.Move == s.playback.at // The card's heading says the same.
	n.scroller.SetParts(n.legend, n.story, n.card.View(), n.list, n.remedy, n.habit, n.counts)
}

// listHeight does not ask the list, which learns its width only once it has its place.
func (n *notes) listHeight(zoom float32) float32 {
	columns := max(1, int(n.scroller.View().Size().Width/zoom/(narrowestMoment+kit.Gap)))
	rows := (len(n.list.Objects) + columns - 1) / columns
	return float32(rows) * (kit.Target + kit.Gap) * zoom
}

func (s *Screen) story() string {
	if s.grader.report == nil {
		return ""
	}
	return commentary.OnGame(s.needs.Kit.Words, s.grader.report)
}

// whoseChances tells the figures for the moves from the chart's, where those are of another kind.
func (s *Screen) whoseChances() string {
	report := s.grader.report
	if report == nil || s.chartedReport().Own == nil {
		return ""
	}
	goal := report.At(s.playback.at).Goal
	return s.needs.Kit.Words.Fill("chance.of_arrows", words.Args{"Tile": words.Tile(goal.Tile)})
}

func (s *Screen) openVerdict() { s.needs.Verdict(s.playback.game) }

func (s *Screen) note() (note advice.Note) {
	text, report, verdict := s.needs.Kit.Words, s.grader.report, s.verdict()
	switch {
	case report == nil:
		note.Heading = s.aboutPosition("replay.score")
	case verdict == nil && s.Position().Over():
		note.Heading = s.aboutPosition("replay.end")
	case verdict == nil:
		note.Heading = s.aboutPosition("replay.so_far")
	default:
		note.Heading, note.Text = commentary.OnMove(text, report, s.playback.at)
		note.Figures = advice.Figures(text, verdict)
		if moment, isKey := report.MomentAt(s.playback.at); isKey && moment.Kind == review.BadLuck {
			note.Figures = []advice.Figure{s.newTileFigure()}
		}
	}
	return note
}

// newTileFigure is the board after the move, with a ring around its new tile.
func (s *Screen) newTileFigure() advice.Figure {
	p := s.playback
	transition := grid.Play(p.state, p.game.Record().Moves[p.at])
	figure := advice.Figure{Caption: s.needs.Kit.Words.Text("figure.new_tile")}
	figure.Board = transition.After
	for _, step := range transition.Phases[len(transition.Phases)-1] {
		if step.Kind == grid.Appear {
			figure.Rings = append(figure.Rings, step.At)
		}
	}
	return figure
}

// counts is also the key to the signs in the list.
func (s *Screen) counts() string {
	text, counts := s.needs.Kit.Words, s.grader.counts
	return text.Fill("review.summary", words.Args{
		"Inaccuracies": text.Number(int64(counts[review.Inaccuracy])),
		"Mistakes":     text.Number(int64(counts[review.Mistake])),
		"Blunders":     text.Number(int64(counts[review.Blunder])),
	})
}
