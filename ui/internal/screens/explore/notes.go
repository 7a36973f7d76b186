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
	editors := s.newEditors(style)
	s.updates = append(s.updates, func() {
		card.View().Refresh()
		heading.Hidden = !s.sandbox.CanBegin()
		bars.Hidden = heading.Hidden
		notes.SetParts(card.View(), heading, bars)
		if s.mode == editing {
			notes.SetParts(editors...)
		}
	})
	return notes
}

func (s *Screen) newEditors(style board.Style) []fyne.CanvasObject {
	k := s.needs.Kit
	var (
		tiles []fyne.CanvasObject
		names []func() string
	)
	for piece := grid.Empty; piece <= largestOffered; piece++ {
		tiles = append(tiles, newTileButton(k, style, piece, func() { s.setTile(piece) }))
	}
	for size := sandbox.MinSize; size <= sandbox.MaxSize; size++ {
		names = append(names, kit.Fixed(words.Size(size)))
	}
	sizes := k.NewSwitch(
		names,
		func() int { return s.size() - sandbox.MinSize },
		func(index int) { s.resize(sandbox.MinSize + index) },
	)
	empty := k.NewButton(kit.Plain, "", k.Words.Label("explore.clear"), func() {
		s.sandbox.Clear()
		s.showStill()
	})
	return []fyne.CanvasObject{
		k.NewFlow(kit.Target, kit.Target, tiles...),
		k.NewFlow(float32(len(names))*kit.Target, kit.Target, sizes.View(), empty),
		k.NewParagraph(k.Words.Label("explore.edit_how"), kit.Caption),
	}
}

func (s *Screen) note() advice.Note {
	text, last := s.needs.Kit.Words, s.judge.lastMove
	switch {
	case s.sandbox.Now().AwaitsTile:
		return advice.Note{Heading: text.Text("explore.place"), Text: text.Text("explore.place_how")}
	case last != nil:
		heading := text.Fill("practice.wrong", words.Args{
			"Played": commentary.DirectionName(text, last.Played),
			"Grade":  commentary.GradeName(text, last.Grade()),
		})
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
