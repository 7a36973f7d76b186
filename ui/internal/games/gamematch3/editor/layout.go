package editor

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/boardlayout"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

func (s *Screen) arrange() *fyne.Container {
	const stepWeight = 0.8
	k, label := s.Kit, s.Kit.Words.Label
	s.board, s.overlay = board.New(k, s.boards, candies.Style(k.Words)), gamecards.NewOverlay(k)
	s.palette, s.painter = newPalette(k, func() { s.view.Refresh() }), newPainter(s)
	s.undo = k.NewButton(kit.Round, kit.IconUndo, label("undo"), func() { s.step(-1) })
	s.redo = k.NewButton(kit.Round, kit.IconRedo, label("redo"), func() { s.step(1) })
	s.try = k.NewButton(kit.Primary, "", label("editor.try"), s.tryLevel)
	s.share = k.NewButton(kit.Round, kit.IconShare, label("editor.share"), func() { s.sharing.open() })
	goals := k.NewButton(kit.Plain, "", label("editor.goals"), func() { s.details.open() })
	return boardlayout.NewStudy(boardlayout.Study{
		Kit:      k,
		Surface:  s.painter.surface,
		Title:    s.title,
		Subtitle: s.subtitle,
		Menu: []fyne.CanvasObject{
			s.share,
			k.NewButton(kit.Round, kit.IconDelete, label("replay.delete"), s.askToDelete),
			k.NewCloseButton(s.Navigator.Back),
		},
		Chooser: s.newVerdictCard(),
		Board:   s.board,
		Overlay: s.overlay.View(),
		Notes:   s.palette.scroller.View(),
		Actions: []boardlayout.Share{
			{Part: s.undo, Weight: stepWeight},
			{Part: s.redo, Weight: stepWeight},
			{Part: goals, Weight: 1},
			{Part: s.try, Weight: 1},
		},
	})
}

// subtitle names the brush, which in a small window may be scrolled out of sight.
func (s *Screen) subtitle() string {
	text := s.Kit.Words
	brush := text.Fill("editor.brush", words.Args{"Name": brushName(text, s.palette.brush())})
	return words.Join(brush, text.Count("record.moves", s.history.Now().Moves))
}

// newVerdictCard has the accent colour while the level cannot be played. Else it shows the goals too, if there
// is room.
func (s *Screen) newVerdictCard() fyne.CanvasObject {
	const pad, leastText = 10, 170
	plate, goals := art.NewPlate(), levelview.NewGoalRow(s.Kit)
	verdict := s.Kit.NewParagraph(s.verdict, kit.ParagraphStyle{Size: 13, MostLines: 2})
	return kit.NewGroup(func(size fyne.Size) {
		look, z := s.Kit.Look(), s.Kit.Zoom()
		fill := look.Card
		if verdict.Ink = nil; s.fault != nil {
			fill, verdict.Ink = look.Accent, &look.OnAccent
		}
		plate.Put(fill, kit.CardRadius*z, fyne.Position{}, size)
		goals.Set(s.goals)
		width, signs := size.Width-2*pad*z, goals.WidthAt(size.Height)
		if goals.Hidden = s.fault != nil || width-signs < leastText*z; !goals.Hidden {
			width -= signs
			kit.Put(goals, size.Width-signs-pad*z/2, 0, signs, size.Height)
		}
		height := verdict.HeightAt(width)
		kit.Put(verdict, pad*z, (size.Height-height)/2, width, height)
	}, plate.Object, verdict, goals)
}
