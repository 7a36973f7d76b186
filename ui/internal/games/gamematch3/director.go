package gamematch3

import (
	"tilewise/internal/saves/session"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/widgets/motion"
)

// director has the cards, the flights and the sound keep pace with the board. The game is ahead of them all.
type director struct {
	screen  *gameview.Screen
	cards   *cards
	flights *flights
	track   *motion.Track
	// script is nil at rest, when the cards show the panel of the game.
	script *script
	atRest *panel
}

func newDirector(s *gameview.Screen) *director {
	d := &director{screen: s, cards: newCards(s.Kit)}
	d.flights = newFlights(s.Kit, s.Board, d.cards)
	d.track = s.Kit.Animator.NewTrack(d.drawFrame)
	s.Follow(d.follow)
	return d
}

func (d *director) follow(latest *session.Snapshot) {
	rules, board, sounds := latest.Rules.Match3, d.screen.Board, d.screen.Kit.Sound
	d.script, d.atRest = nil, panelOf(rules, latest.State, latest.Moves, latest.Best)
	if latest.Before == nil {
		d.stop()
		return
	}
	// The best on show stays until the cascade is over, as a new one would give the result away.
	first := panelOf(rules, latest.Before, latest.Moves-1, d.cards.goals.best)
	story := match3.Tell(latest.Before, latest.Move)
	acts := actsOf(&story, latest.Before.Board(), first.Standing, board.Timing())
	if board.Remaining() == 0 {
		cues, end := stillCues(acts)
		d.stop()
		sounds.Play(append(cues, endingCues(latest, end)...)...)
		return
	}
	d.script = newScript(first, acts, board.Timing())
	d.track.Play(d.script.length())
	sounds.Play(append(movingCues(acts, board.Timing()), endingCues(latest, board.Remaining())...)...)
}

func (d *director) drawFrame() {
	shown := d.atRest
	if d.track.Playing() {
		shown = d.script.panelAt(d.track.Elapsed())
	} else {
		d.script = nil
	}
	d.cards.panels.Publish(shown)
	d.flights.show(d.script, d.track.Elapsed())
}

// stop puts the cards at rest, and drops the sounds that are yet to come.
func (d *director) stop() {
	d.track.Play(0)
	d.screen.Kit.Sound.Play()
}

// halt ends all that is running, and shows the ending if there is one.
func (d *director) halt() {
	d.screen.Board.Finish()
	d.screen.Overlay.Skip()
	d.stop()
}

// skip is halt for a player who cuts a cascade short. They still hear the win or the loss.
func (d *director) skip() {
	overlay := d.screen.Overlay
	isMoving := d.screen.Board.Remaining() != 0 || d.track.Playing() || overlay.IsArriving()
	if !isMoving {
		return
	}
	isEndingUnheard := overlay.IsArriving() && !overlay.Shown()
	d.halt()
	if isEndingUnheard {
		d.screen.Kit.Sound.Play(endingCues(d.screen.Latest(), 0)[0])
	}
}
