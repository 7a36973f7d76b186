package explore

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/learn/commentary"
	"tilewise/logic/review"
	"tilewise/ui/internal/widgets/boardlayout"
	"tilewise/ui/internal/widgets/kit"
)

func (s *Screen) arrange() *fyne.Container {
	k, label := s.needs.Kit, s.needs.Kit.Words.Label
	names := []func() string{
		trying:    label("explore.try"),
		following: label("explore.follow"),
		editing:   label("explore.edit"),
	}
	chooser := k.NewSwitch(names, func() int { return int(s.mode) }, func(m int) { s.setMode(mode(m)) })
	hasEarlier := func() bool { return s.sandbox.At() > 0 }
	hasLater := func() bool { return s.sandbox.At() < s.sandbox.Len() }
	canBegin := func() bool { return s.sandbox.CanBegin() }
	back := func() { s.seek(s.sandbox.At() - 1) }
	forward := func() { s.seek(s.sandbox.At() + 1) }
	return boardlayout.NewStudy(boardlayout.Study{
		Kit:      k,
		Surface:  s.surface,
		Title:    label("explore.title"),
		Subtitle: func() string { return commentary.LongGoalName(k.Words, review.GoalOf(s.Position())) },
		Menu:     []fyne.CanvasObject{k.NewCloseButton(s.needs.Navigator.Back)},
		Chooser:  chooser.View(),
		Notes:    s.notes.View(),
		Board:    s.board,
		Badges:   s.badges,
		Tools: []fyne.CanvasObject{
			s.newButton(kit.Tool, kit.IconFirst, label("replay.start"), func() { s.seek(0) }, hasEarlier),
			s.newButton(kit.Tool, kit.IconLeft, label("replay.back"), back, hasEarlier),
			s.newButton(kit.Tool, kit.IconRight, label("replay.forward"), forward, hasLater),
			s.newButton(kit.Tool, kit.IconHint, label("explore.best"), s.playBest, canBegin),
		},
		Actions: []boardlayout.Share{
			{Part: s.newButton(kit.Primary, "", label("explore.begin"), s.beginGame, canBegin), Weight: 1},
		},
	})
}

// newButton returns one that is enabled for as long as a condition holds.
func (s *Screen) newButton(
	style kit.ButtonStyle, icon kit.Icon, name func() string, onPress func(), isEnabled func() bool,
) *kit.Button {
	button := s.needs.Kit.NewButton(style, icon, name, onPress)
	s.updates = append(s.updates, func() { button.SetEnabled(isEnabled()) })
	return button
}
