package replay

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/boardlayout"
	"tilewise/ui/internal/widgets/kit"
)

// notes are what the coach says of the game and of the move on the board, and its list of faults.
type notes struct {
	view     *fyne.Container
	panes    *boardlayout.Panes
	scroller *kit.Scroller
	card     *advice.Card
	faults   *faultList

	story, legend, whose, counts, splits *kit.Paragraph
	remedy, habit, opener                fyne.CanvasObject
}

func (s *Screen) newNotes() *notes {
	k := s.needs.Kit
	n := &notes{scroller: k.NewNotes(), story: k.NewParagraph(s.story, kit.Body), faults: newFaultList(s)}
	n.legend = k.NewParagraph(s.legend, kit.Caption)
	n.counts = k.NewParagraph(s.counts, kit.Caption)
	n.splits = k.NewParagraph(s.splits, kit.Caption)
	n.remedy = k.NewEvenRow(kit.Target, s.newRemedyButton())
	n.whose = k.NewParagraph(s.whoseChances, kit.Caption)
	n.habit = k.NewEvenRow(kit.Target, k.NewButton(kit.Plain, "", k.Words.Label("habit.open"), s.openVerdict))
	opener := k.NewButton(kit.Plain, "", k.Words.Label("review.list"), s.toggleList)
	n.opener = k.NewEvenRow(kit.Target, opener)
	hasReport := func() bool { return s.grader.report != nil }
	n.panes = boardlayout.NewPanes(k, n.scroller.View(), n.faults.view, hasReport)
	n.view = kit.NewGroup(func(size fyne.Size) {
		isNeeded := s.whoseChances() != "" && s.chartRow.Visible() && !n.panes.IsListChosen
		top := n.pinWhose(size.Width-kit.ScrollBarRoom, isNeeded)
		kit.Put(n.panes.View(), 0, top, size.Width, size.Height-top)
		n.panes.View().Refresh()
		s.arrangeNotes()
		n.scroller.View().Refresh()
	}, n.whose, n.panes.View())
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
	n := s.notes
	n.card.View().Refresh()
	kit.SetVisible(n.legend, s.rival != nil)
	kit.SetVisible(n.remedy, s.remedy() != nil)
	kit.SetVisible(n.habit, s.hasVerdict && s.isPlayers())
}

func (s *Screen) arrangeNotes() {
	n, report := s.notes, s.grader.report
	if report == nil {
		n.scroller.SetParts(n.legend, n.card.View())
		return
	}
	turn, turned := report.TurningPoint()
	// The card's heading says as much as the story, unless that goes on to the player's haste.
	n.story.Hidden = turned && turn.Move == s.playback.at && report.Haste == nil
	n.splits.Hidden = s.splits() == ""
	n.scroller.SetParts(n.legend, n.story, n.card.View(), n.opener, n.remedy, n.habit, n.counts, n.splits)
}

func (s *Screen) toggleList() {
	s.notes.panes.IsListChosen = !s.notes.panes.IsListChosen
	s.update()
	s.notes.faults.reveal(s.playback.at)
}

// nextFilter opens the list first.
func (s *Screen) nextFilter() {
	switch {
	case s.grader.report == nil:
	case s.notes.panes.IsListChosen:
		s.notes.faults.grades.Step(1)
	default:
		s.toggleList()
	}
}

func (s *Screen) boardShare() float32 {
	if s.notes.panes.IsListChosen {
		return boardlayout.ShareBesideList
	}
	return boardlayout.UsualShare
}

// timeOf is "" for a move that was not timed, or too coarsely.
func (s *Screen) timeOf(move int) string {
	took := s.playback.game.Record().Times.At(move).Duration()
	if took == 0 {
		return ""
	}
	text := s.needs.Kit.Words
	return text.Fill("seconds", words.Args{"Count": text.Seconds(took)})
}

// splits are for a player who has the clock on.
func (s *Screen) splits() string {
	if !s.needs.Settings.Now().Board.Clock {
		return ""
	}
	var parts []string
	for _, split := range s.tileTimes {
		parts = append(parts, records.BestTimes{}.Compare(s.needs.Kit.Words, split))
	}
	return words.Join(parts...)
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
		note.Heading = words.Join(note.Heading, s.timeOf(s.playback.at))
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
