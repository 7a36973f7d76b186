package replay

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/boardlayout"
	"tilewise/ui/internal/kit"
)

// mainWeight is the main button's width, against the review's.
const mainWeight = 1.7

var (
	titleStyle    = kit.LabelStyle{Share: 0.48}
	headlineStyle = kit.LabelStyle{Share: 0.72}
	detailStyle   = kit.LabelStyle{Share: 0.62, Quiet: true}
)

func (s *Screen) arrange() *fyne.Container {
	k, label, p := s.needs.Kit, s.needs.Kit.Words.Label, s.playback
	main := k.NewButton(kit.Primary, "", s.mainLabel, s.mainAction)
	s.enable(main, func() bool { return s.practice != nil || !s.Position().Over() })
	back := s.newTool(kit.IconLeft, label("replay.back"), func() { s.step(-1) }, p.hasPrevious)
	forward := s.newTool(kit.IconRight, label("replay.forward"), func() { s.step(1) }, p.hasNext)
	parts := boardlayout.Parts{
		Surface: s.surface,
		Title:   k.NewLabel(s.title, titleStyle),
		Menu: []fyne.CanvasObject{
			k.NewButton(kit.Round, kit.IconShare, label("menu.share"), s.share),
			k.NewButton(kit.Round, kit.IconDelete, label("replay.delete"), s.askToDelete),
			k.NewCloseButton(s.needs.Navigator.Back),
		},
		Cards:   []boardlayout.Share{{Part: s.chart, Weight: 1}},
		Chooser: kit.NewLines(k.NewLabel(s.headline, headlineStyle), k.NewLabel(s.detail, detailStyle)),
		Board:   s.board,
		Badges:  s.badges,
		Overlay: s.overlay.View(),
		Tools:   []fyne.CanvasObject{back, s.newPlayButton(), forward},
		Actions: []boardlayout.Share{{Part: main, Weight: mainWeight}},
	}
	if s.descriptor.Review != nil {
		s.addReviewParts(&parts)
	}
	return boardlayout.New(parts)
}

func (s *Screen) addReviewParts(parts *boardlayout.Parts) {
	k := s.needs.Kit
	previous := s.newFaultButton(kit.IconFirst, "review.previous", -1)
	next := s.newFaultButton(kit.IconLast, "review.next", 1)
	parts.Tools = append(append([]fyne.CanvasObject{previous}, parts.Tools...), next)
	parts.Asides = []fyne.CanvasObject{k.NewBars(s.bars)}
	review := k.NewButton(kit.Plain, "", s.reviewLabel, s.advanceReview)
	s.enable(review, func() bool {
		return s.playback.length() > 0 && (s.grader.report == nil || len(s.grader.faults) > 0)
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

func (s *Screen) newFaultButton(icon kit.Icon, message string, way int) *kit.Button {
	label := s.needs.Kit.Words.Label
	button := s.newTool(icon, label(message+"_long"), func() { s.goToFault(way) }, func() bool {
		_, found := s.grader.nextFault(s.playback.at, way)
		return found
	})
	button.Caption = label(message)
	return button
}

// newTool returns a button that is also greyed out in a practice, which it would end.
func (s *Screen) newTool(icon kit.Icon, name func() string, onPress func(), enabled func() bool) *kit.Button {
	button := s.needs.Kit.NewButton(kit.Tool, icon, name, onPress)
	s.enable(button, func() bool { return s.practice == nil && enabled() })
	return button
}

// enable keeps a button enabled for as long as a condition holds.
func (s *Screen) enable(button *kit.Button, condition func() bool) {
	s.updates = append(s.updates, func() { button.SetEnabled(condition()) })
}
