package gamematch3

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/saves/session"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/widgets/gamecards"
)

// director has the cards, the sound and the ending keep pace with the board. The game is ahead of them all.
type director struct {
	*pacer
	screen *gameview.Screen
}

func newDirector(s *gameview.Screen, titles levelTitles) *director {
	d := &director{newPacer(s.Board, titles), s}
	s.Follow(d.follow)
	return d
}

func (d *director) follow(latest *session.Snapshot) {
	sounds, wait := d.screen.Kit.Sound, d.board.Remaining()
	atRest := panelOf(latest.Rules.Match3, latest.State, latest.Moves, latest.Best)
	switch acts := d.show(atRest, latest.Before, latest.Moves, latest.Move); {
	case acts == nil:
		sounds.Play()
	case wait == 0:
		cues, end := stillCues(acts)
		sounds.Play(append(cues, endingCues(latest, end)...)...)
	default:
		sounds.Play(append(movingCues(acts, d.board.Timing()), endingCues(latest, wait)...)...)
	}
	if latest.JustWon {
		d.throwConfetti()
	} else {
		d.screen.Kit.Confetti().Skip()
	}
}

// throwConfetti goes with the first star of the card.
func (d *director) throwConfetti() {
	middle := d.board.Size().Width / 2
	wait := d.board.Remaining() + gamecards.StarDelay(1)
	d.screen.Kit.CelebrateAt(d.board, fyne.NewPos(middle, middle/2), wait)
}

// halt ends all that is running, drops the sounds that are yet to come, and shows the ending if there is one.
func (d *director) halt() {
	d.board.Finish()
	d.screen.Overlay.Skip()
	d.screen.Kit.Confetti().Skip()
	d.stop()
	d.screen.Kit.Sound.Play()
}

// skip is halt for a player who cuts a cascade short. They still hear the win or the loss.
func (d *director) skip() {
	overlay := d.screen.Overlay
	isMoving := d.board.Remaining() != 0 || d.track.Playing() || overlay.IsArriving()
	if !isMoving {
		return
	}
	isEndingUnheard := overlay.IsArriving() && !overlay.Shown()
	d.halt()
	if isEndingUnheard {
		d.screen.Kit.Sound.Play(endingCues(d.screen.Latest(), 0)[0])
	}
}
