package explore

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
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
	canBegin := func() bool { return s.sandbox.CanBegin() }
	begin := s.newButton(kit.Primary, "", label("explore.begin"), s.beginGame, canBegin)
	drill := s.shownIf(k.NewButton(kit.Plain, "", label("drill.start"), s.drill), s.canDrill)
	openPositions := func() { s.openPositions(false) }
	return boardlayout.NewStudy(boardlayout.Study{
		Kit:      k,
		Surface:  s.surface,
		Title:    label("explore.title"),
		Subtitle: s.subtitle,
		Menu: []fyne.CanvasObject{
			k.NewButton(kit.Round, kit.IconBookmark, label("positions.title"), openPositions),
			k.NewCloseButton(s.needs.Navigator.Back),
		},
		Chooser:    chooser.View(),
		Notes:      s.panes.View(),
		BoardShare: s.boardShare,
		Board:      s.board,
		Badges:     s.badges,
		Tools:      s.newTools(),
		Actions:    []boardlayout.Share{{Part: drill, Weight: 1}, {Part: begin, Weight: 2}},
	})
}

func (s *Screen) subtitle() string {
	text, whose := s.needs.Kit.Words, "explore.by_good_player"
	if s.judge.isForPerfectPlay {
		whose = "explore.by_best_play"
	}
	return words.Join(commentary.GoalName(text, s.goal()), text.Text(whose))
}

// boardShare leaves a phone room for all of the editor.
func (s *Screen) boardShare() float32 {
	const besideEditor = 0.58
	if s.panes.IsListChosen && s.mode != editing {
		return boardlayout.ShareBesideList
	}
	return besideEditor
}

func (s *Screen) newTools() []fyne.CanvasObject {
	k, label := s.needs.Kit, s.needs.Kit.Words.Label
	back := func() { s.seek(s.sandbox.At() - 1) }
	forward := func() { s.seek(s.sandbox.At() + 1) }
	hasMoved := func() bool { return s.sandbox.Now().Move != nil }
	hasEarlier := func() bool { return s.sandbox.At() > 0 }
	hasLater := func() bool { return s.sandbox.At() < s.sandbox.Len() }
	canBegin := func() bool { return s.sandbox.CanBegin() }
	isEditing := func() bool { return s.mode == editing }
	isPlaying := func() bool { return s.mode != editing }
	moves := k.NewButton(kit.Tool, kit.IconList, label("explore.moves"), s.toggleMoveList)
	s.updates = append(s.updates, func() { moves.Lit = s.panes.IsListChosen })
	empty := k.NewButton(kit.Tool, kit.IconDelete, label("explore.clear"), func() {
		s.sandbox.Clear()
		s.showStill()
	})
	best := s.newButton(kit.Tool, kit.IconHint, label("explore.best"), s.playBest, canBegin)
	best.Caption = label("grade.best")
	return []fyne.CanvasObject{
		s.newButton(kit.Tool, kit.IconFirst, label("replay.start"), s.goToStart, hasMoved),
		s.newButton(kit.Tool, kit.IconLeft, label("replay.back"), back, hasEarlier),
		s.newButton(kit.Tool, kit.IconRight, label("replay.forward"), forward, hasLater),
		best,
		k.NewButton(kit.Tool, kit.IconFlag, label("explore.goal"), s.nextAim),
		container.NewStack(s.shownIf(moves, isPlaying), s.shownIf(empty, isEditing)),
	}
}

// shownIf keeps an object in sight for as long as a condition holds.
func (s *Screen) shownIf(object fyne.CanvasObject, holds func() bool) fyne.CanvasObject {
	s.updates = append(s.updates, func() { kit.SetVisible(object, holds()) })
	return object
}

// newButton returns one that is enabled for as long as a condition holds.
func (s *Screen) newButton(
	style kit.ButtonStyle, icon kit.Icon, name func() string, onPress func(), isEnabled func() bool,
) *kit.Button {
	button := s.needs.Kit.NewButton(style, icon, name, onPress)
	s.updates = append(s.updates, func() { button.SetEnabled(isEnabled()) })
	return button
}
