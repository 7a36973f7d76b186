package drilling

import (
	"strconv"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/learn/drill"
	"tilewise/logic/grid"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/boardlayout"
	"tilewise/ui/internal/widgets/form"
	"tilewise/ui/internal/widgets/kit"
)

func (s *Screen) arrange(style board.Style) *fyne.Container {
	k, label := s.needs.Kit, s.needs.Kit.Words.Label
	s.board = board.New(k, s.transitions, style)
	s.notes, s.strip = k.NewNotes(), advice.NewStrip(k, s.reading)
	swipe := func(_ fyne.Position, dir grid.Direction) { s.move(dir) }
	s.card = advice.NewCard(k, style, s.note, func() float32 { return s.notes.View().Size().Height })
	s.pace = form.Form{Kit: k, Settings: s.needs.Settings}.Choice(config.KeyCoachInDrills,
		func(settings *config.Settings) string { return strconv.FormatBool(settings.Coach.InDrills) },
		form.Option{Value: "true", Label: label("drill.each_move")},
		form.Option{Value: "false", Label: label("drill.at_the_end")})
	s.plain = k.NewButton(kit.Plain, "", s.plainLabel, s.pressPlain)
	s.primary = k.NewButton(kit.Primary, "", label("practice.again"), s.tryAgain)
	s.explorer = k.NewButton(kit.Round, kit.IconExplore, label("explore.title"), s.explore)
	s.stripRow = k.NewEvenRow(kit.Target, s.strip)
	s.notes.SetParts(s.stripRow, s.card.View())
	study := boardlayout.NewStudy(boardlayout.Study{
		Kit:        k,
		Surface:    k.NewSurface(swipe, func(fyne.Position) {}),
		Title:      func() string { return s.run.Title(k.Words) },
		Subtitle:   s.subtitle,
		Menu:       []fyne.CanvasObject{s.explorer, k.NewCloseButton(s.needs.Navigator.Back)},
		Chooser:    s.pace.View(),
		Notes:      s.notes.View(),
		BoardShare: s.boardShare,
		Board:      s.board,
		Actions:    []boardlayout.Share{{Part: s.plain, Weight: 1}, {Part: s.primary, Weight: 1}},
	})
	return kit.NewGroup(func(size fyne.Size) {
		s.stripRow.Hidden = s.run.isSummedUp() || !s.isLive() // The setting may have changed.
		study.Resize(size)
	}, study)
}

// boardShare makes room for a fault's boards, and for the result.
func (s *Screen) boardShare() float32 {
	const besideAFault = 0.6
	if s.run.isSummedUp() {
		return boardlayout.ShareBesideList
	}
	return besideAFault
}

func (s *Screen) plainLabel() string {
	text := s.needs.Kit.Words
	switch count := len(s.run.Costliest); {
	case s.canTurn():
		return text.Text("drill.turn")
	case !s.run.isSummedUp():
		return text.Text("drill.give_up")
	case count > 0:
		return text.Count("practice.start_these", count)
	}
	return text.Text("practice.stop")
}

func (s *Screen) pressPlain() {
	switch {
	case s.canTurn():
		s.turn()
	case !s.run.isSummedUp():
		s.giveUp()
	case len(s.run.Costliest) > 0:
		s.needs.Practise(s.run.Puzzles())
	default:
		s.needs.Navigator.Back()
	}
}

// update brings all but the tiles in line with the try.
func (s *Screen) update() {
	isSummedUp := s.run.isSummedUp()
	s.plain.SetEnabled(isSummedUp || s.canTurn() || s.run.Moves > 0 && s.run.Outcome() == drill.Open)
	s.primary.SetEnabled(isSummedUp)
	s.explorer.SetEnabled(isSummedUp)
	s.card.View().Refresh()
	s.view.Refresh()
}
