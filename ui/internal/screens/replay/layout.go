package replay

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/boardlayout"
	"tilewise/ui/internal/widgets/kit"
)

func (s *Screen) arrange() *fyne.Container {
	k, label, p := s.needs.Kit, s.needs.Kit.Words.Label, s.playback
	mainLabel := k.Either(s.canResume, "replay.resume", "replay.retry")
	main := k.NewButton(kit.Primary, "", mainLabel, s.playFromHere)
	s.enable(main, func() bool { return !s.Position().Over() })
	back := s.newTool(kit.IconLeft, label("replay.back"), func() { s.playback.step(-1) }, p.hasPrevious)
	forward := s.newTool(kit.IconRight, label("replay.forward"), func() { s.playback.step(1) }, p.hasNext)
	parts := boardlayout.Study{
		Kit:      k,
		Surface:  s.surface,
		Title:    s.title,
		Subtitle: s.subtitle,
		Menu: []fyne.CanvasObject{
			k.NewButton(kit.Round, kit.IconShare, label("menu.share"), s.share),
			k.NewButton(kit.Round, kit.IconDelete, label("replay.delete"), s.askToDelete),
			k.NewCloseButton(s.needs.Navigator.Back),
		},
		Chart:   s.chartRow,
		Board:   s.board,
		Badges:  s.badges,
		Overlay: s.overlay.View(),
		Tools:   []fyne.CanvasObject{back, s.newPlayButton(), forward},
		Actions: []boardlayout.Share{{Part: main, Weight: 1}},
	}
	if s.standing != nil {
		parts.Cards, parts.Flights = s.standing.Cards(), s.standing.Flights()
	}
	if s.descriptor.HasCoach() {
		s.addCoach(&parts)
	}
	parts.Actions = append(parts.Actions,
		boardlayout.Share{Part: s.newOwnButton(), Weight: 1},
		boardlayout.Share{Part: s.newDealButton(), Weight: 1})
	return boardlayout.NewStudy(parts)
}

func (s *Screen) addCoach(parts *boardlayout.Study) {
	k := s.needs.Kit
	previous := s.newKeyMoveButton(kit.IconFirst, "review.previous", -1)
	next := s.newKeyMoveButton(kit.IconLast, "review.next", 1)
	always := func() bool { return true }
	explore := s.newTool(kit.IconExplore, k.Words.Label("explore.title"), s.explore, always)
	parts.Tools = append(append([]fyne.CanvasObject{previous}, parts.Tools...), next, explore)
	parts.Notes, parts.BoardShare = s.notes.view, s.boardShare
	review := k.NewButton(kit.Plain, "", s.reviewLabel, s.advanceReview)
	s.enable(review, func() bool {
		hasMoreToDo := !s.grader.confirming.IsRunning()
		return s.playback.length() > 0 && hasMoreToDo
	})
	parts.Actions = append(parts.Actions, boardlayout.Share{Part: review, Weight: 1})
}

func (s *Screen) newPlayButton() *kit.Button {
	p := s.playback
	name := s.needs.Kit.Either(p.isPlaying, "replay.pause", "replay.play")
	button := s.newTool(kit.IconPlay, name, p.toggle, func() bool { return p.length() > 0 })
	s.updates = append(s.updates, func() {
		button.Icon = kit.IconPlay
		if p.isPlaying() {
			button.Icon = kit.IconPause
		}
	})
	return button
}

func (s *Screen) newKeyMoveButton(icon kit.Icon, message string, way int) *kit.Button {
	label := s.needs.Kit.Words.Label
	button := s.newTool(icon, label(message+"_long"), func() { s.goToKeyMove(way) }, func() bool {
		_, found := s.nextKeyMove(way)
		return found
	})
	button.Caption = label(message)
	return button
}

func (s *Screen) newTool(icon kit.Icon, name func() string, onPress func(), enabled func() bool) *kit.Button {
	button := s.needs.Kit.NewButton(kit.Tool, icon, name, onPress)
	s.enable(button, enabled)
	return button
}

// enable keeps a button enabled for as long as a condition holds, and no question is open.
func (s *Screen) enable(button *kit.Button, condition func() bool) {
	s.updates = append(s.updates, func() { button.SetEnabled(condition() && !s.overlay.IsOpen()) })
}
