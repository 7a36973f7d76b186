package explore

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/sandbox"
	"tilewise/logic/grid"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/charts"
	"tilewise/ui/internal/widgets/kit"
)

// newNotes have the coach's word on the last move, or else the editor's controls.
func (s *Screen) newNotes(style board.Style) *kit.Scroller {
	const barsHeight = 104
	k := s.needs.Kit
	notes := k.NewNotes()
	card := advice.NewCard(k, style, s.note, func() float32 { return notes.View().Size().Height })
	heading := k.NewParagraph(k.Words.Label("explore.next_move"), kit.Strong)
	bars := k.NewEvenRow(barsHeight, charts.NewBars(k, s.badges.Bars))
	offer := func(message string, do func(), isOffered func() bool) fyne.CanvasObject {
		button := k.NewButton(kit.Plain, "", k.Words.Label(message), do)
		return s.shownIf(k.NewEvenRow(kit.Target, button), isOffered)
	}
	unveil := offer("explore.unveil", s.unveil, s.isVeiled)
	entry := offer("explore.back_to_entry", func() { s.goTo(s.sandbox.Entered()) }, s.hasLeftEntry)
	editors := s.newEditors(style)
	s.updates = append(s.updates, func() {
		card.View().Refresh()
		heading.Hidden = !s.sandbox.CanBegin() || s.isVeiled()
		bars.Hidden = heading.Hidden
		notes.SetParts(entry, card.View(), unveil, heading, bars)
		if s.mode == editing {
			notes.SetParts(editors...)
		}
	})
	return notes
}

// hasLeftEntry reports whether the screen stands where it was opened, and has a board that was entered before.
func (s *Screen) hasLeftEntry() bool { return s.sandbox.At() == 0 && s.sandbox.Entered() != nil }

// newEditors has the sizes in the room that the tiles leave in their last row.
func (s *Screen) newEditors(style board.Style) []fyne.CanvasObject {
	k := s.needs.Kit
	var choices []fyne.CanvasObject
	for piece := grid.Empty; piece <= largestOffered; piece++ {
		choices = append(choices, newTileButton(k, style, piece, func() { s.setTile(piece) }))
	}
	for size := sandbox.MinSize; size <= sandbox.MaxSize; size++ {
		name := func() string { return k.ChoiceLabel(words.Size(size), s.size() == size) }
		button := k.NewButton(kit.Pill, "", name, func() { s.resize(size) })
		button.Caption = kit.Fixed(words.Size(size))
		s.updates = append(s.updates, func() { button.Lit = s.size() == size })
		choices = append(choices, button)
	}
	return []fyne.CanvasObject{
		k.NewParagraph(k.Words.Label("explore.edit_how"), kit.Caption),
		k.NewFlow(kit.Target, kit.Target, choices...),
	}
}

func (s *Screen) note() advice.Note {
	text, last := s.needs.Kit.Words, s.judge.lastMove
	switch {
	case s.sandbox.Now().AwaitsTile:
		return advice.Note{Heading: text.Text("explore.place"), Text: text.Text("explore.place_how")}
	case s.isVeiled():
		return advice.Note{Heading: text.Text("explore.veiled"), Text: text.Text("explore.veiled_how")}
	case s.namesBest && s.judge.choices != nil:
		best := s.judge.choices.Best
		args := words.Args{
			"Name":   commentary.DirectionName(text, best),
			"Chance": commentary.Chance(text, s.judge.choices, best),
		}
		return advice.Note{Heading: text.Fill("explore.best_is", args), Text: text.Text("explore.try_how")}
	case last != nil:
		played := commentary.DirectionName(text, last.Played)
		heading := words.Join(played, commentary.GradeName(text, last.Grade()))
		if !s.sandbox.CanBegin() {
			heading += words.Dot + text.Text("over.title")
		}
		return advice.Note{
			Heading: heading,
			Text:    commentary.Verdict(text, last),
			Figures: advice.Figures(text, last),
		}
	case !s.sandbox.CanBegin():
		return advice.Note{Heading: text.Text("explore.stuck"), Text: text.Text("explore.stuck_how")}
	case s.mode == following:
		return advice.Note{Heading: text.Text("explore.follow_title"), Text: text.Text("explore.follow_how")}
	default:
		return advice.Note{Heading: text.Text("explore.try_title"), Text: text.Text("explore.try_how")}
	}
}
