package replay

import (
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
)

const pageMoves = 50

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	switch {
	case s.overlay.IsOpen():
		return s.handleInQuestion(command)
	case command.Moves(grid.Up):
		s.goToKeyMove(-1)
	case command.Moves(grid.Down):
		s.goToKeyMove(1)
	case command.Moves(grid.Left):
		s.playback.step(-1)
	case command.Moves(grid.Right):
		s.playback.step(1)
	case command.Action == input.PageUp:
		s.playback.jump(s.playback.at - pageMoves)
	case command.Action == input.PageDown:
		s.playback.jump(s.playback.at + pageMoves)
	case command.Action == input.Home:
		s.playback.jump(0)
	case command.Action == input.End:
		s.playback.jump(s.playback.length())
	case command.Is(input.NewGame):
		s.playFromHere()
	case command.Is(input.Confirm):
		s.playback.toggle()
	case command.Is(input.Autoplay) && s.isFriendsDeal():
		s.playDeal()
	case command.Is(input.Own) && s.isFromElsewhere():
		s.toggleOwn()
	case command.Is(input.Delete):
		s.askToDelete()
	case command.Is(input.Copy):
		s.share()
	default:
		return s.descriptor.HasCoach() && s.handleForCoach(command)
	}
	return true
}

func (s *Screen) handleForCoach(command input.Command) bool {
	switch {
	case command.Is(input.Hint):
		s.advanceReview()
	case command.Is(input.Filter):
		s.nextFilter()
	case command.Is(input.Sort):
		s.nextStretch()
	case command.Is(input.Faster):
		s.zoomIn()
	case command.Is(input.Slower):
		s.zoomOut()
	case command.Action == input.Back && s.notes.panes.IsListChosen:
		s.toggleList()
	case command.Is(input.Explore):
		s.explore()
	case command.Is(input.Coach) && s.hasVerdict && s.isPlayers():
		s.openVerdict()
	case command.Is(input.Learn) && s.remedy() != nil:
		s.openRemedy()
	default:
		return s.notes.scroller.HandlePaging(command)
	}
	return true
}

// handleInQuestion has the keys while the player is asked whether to delete the game.
func (s *Screen) handleInQuestion(command input.Command) bool {
	switch {
	case command.Is(input.Confirm), command.Action == input.Back:
		s.keep()
	case command.Is(input.Delete):
		s.delete()
	default:
		return false
	}
	return true
}
