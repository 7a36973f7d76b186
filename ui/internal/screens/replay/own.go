package replay

import (
	"tilewise/logic/play"
	"tilewise/ui/internal/widgets/kit"
)

// isFromElsewhere reports whether the game is one that the player can mark as their own.
func (s *Screen) isFromElsewhere() bool { return s.playback.game.Record().Origin.IsFromElsewhere() }

func (s *Screen) isPlayers() bool { return !s.isFromElsewhere() || s.isOwn }

func (s *Screen) ifOwn(message, otherwise string) func() string {
	return s.needs.Kit.Either(func() bool { return s.isOwn }, message, otherwise)
}

func (s *Screen) newOwnButton() *kit.Button {
	k := s.needs.Kit
	name := func() string { return k.ChoiceLabel(k.Words.Text("replay.own_long"), s.isOwn) }
	button := k.NewButton(kit.Tool, kit.IconPerson, name, s.toggleOwn)
	button.Caption = s.ifOwn("replay.own", "replay.claim")
	s.updates = append(s.updates, func() {
		button.Icon = kit.IconPerson
		if s.isOwn {
			button.Icon = kit.IconCheck
		}
		kit.SetVisible(button, s.isFromElsewhere())
	})
	return button
}

func (s *Screen) toggleOwn() {
	s.needs.Library.MarkOwn(!s.isOwn, []play.ID{s.playback.game.Record().ID}, func() {
		s.isOwn = !s.isOwn
		s.needs.Notices.Toast(s.ifOwn("notice.own", "notice.not_own"))
		s.update()
	})
}
