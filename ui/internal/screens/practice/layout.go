package practice

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/boardlayout"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

func (s *Screen) arrange(style board.Style) *fyne.Container {
	k := s.needs.Kit
	s.surface = k.NewSurface(func(_ fyne.Position, dir grid.Direction) { s.move(dir) }, s.tap)
	s.overlay, s.notes = gamecards.NewOverlay(k), k.NewNotes()
	note := func() advice.Note { return s.round.step().note() }
	s.card = advice.NewCard(k, style, note, func() float32 { return s.notes.View().Size().Height })
	s.idea = k.NewParagraph(s.reminder, kit.Caption)
	s.notes.SetParts(s.card.View(), s.idea)
	s.plain = newActionButton(k, kit.Plain, &s.plainAction)
	s.primary = newActionButton(k, kit.Primary, &s.primaryAction)
	s.explorer = k.NewButton(kit.Round, kit.IconExplore, k.Words.Label("explore.title"), s.explore)
	return boardlayout.NewStudy(boardlayout.Study{
		Kit:     k,
		Surface: s.surface,
		Title:   func() string { return s.round.title() },
		Dots: advice.NewDots(
			k,
			func() (puzzle.Results, int) { return s.round.results, s.round.step().dot() },
		),
		Subtitle: func() string { return s.round.step().subtitle() },
		Menu:     []fyne.CanvasObject{s.explorer, k.NewCloseButton(s.needs.Navigator.Back)},
		Notes:    s.notes.View(),
		Board:    s.stage.board,
		Badges:   s.stage.badges,
		Overlay:  s.overlay.View(),
		Actions:  []boardlayout.Share{{Part: s.plain, Weight: 1}, {Part: s.primary, Weight: 1}},
	})
}

func newActionButton(k *kit.Kit, style kit.ButtonStyle, a *action) *kit.Button {
	return k.NewButton(style, "", func() string { return k.Words.Text(a.message) }, func() { a.do() })
}

// reminder is "" while the note has the idea itself.
func (s *Screen) reminder() string {
	if _, isDemo := s.round.step().(*demo); isDemo || s.round.reminder == nil {
		return ""
	}
	return s.round.reminder()
}

// tap on a badge plays its direction.
func (s *Screen) tap(at fyne.Position) {
	if dir, onBadge := s.stage.badges.DirectionAt(at); onBadge {
		s.move(dir)
	}
}

// update brings all but the board in line with the step.
func (s *Screen) update() {
	s.plainAction, s.primaryAction = s.round.step().actions()
	_, canExplore := s.round.step().explorable()
	s.plain.SetEnabled(s.plainAction.do != nil && !s.overlay.IsOpen())
	s.primary.SetEnabled(s.primaryAction.do != nil && !s.overlay.IsOpen())
	s.explorer.SetEnabled(canExplore)
	kit.SetVisible(s.idea, s.reminder() != "")
	s.card.View().Refresh()
	s.view.Refresh()
}
