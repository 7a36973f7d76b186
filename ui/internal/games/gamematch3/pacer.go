package gamematch3

import (
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/motion"
)

// pacer has the cards and the flights keep pace with a board, in a game or in a replay.
type pacer struct {
	board   *board.Board
	cards   *cards
	flights *flights
	track   *motion.Track
	// script is nil at rest, when the cards show atRest.
	script *script
	atRest *panel
}

func newPacer(b *board.Board, titles levelTitles) *pacer {
	k := b.Kit()
	p := &pacer{board: b, cards: newCards(k, titles)}
	p.flights = newFlights(k, b, p.cards)
	p.track = k.Animator.NewTrack(p.drawFrame)
	return p
}

// show takes up a panel, and returns the acts of the move that has led to it. The board has begun that move.
// With no state before it, the cards change at once.
func (p *pacer) show(atRest *panel, before grid.State, moves int, m grid.Move) (acts []act) {
	p.script, p.atRest = nil, atRest
	if before == nil {
		p.stop()
		return nil
	}
	// The best on show stays until the cascade is over, as a new one would give the result away.
	first := panelOf(atRest.rules, before, moves-1, bound.Now(p.cards.panels).best)
	story := match3.Tell(before, m)
	acts = actsOf(&story, before.Board(), first.Standing, p.board.Timing())
	if p.board.Remaining() == 0 {
		p.stop()
		return acts
	}
	p.script = newScript(first, acts, p.board.Timing())
	p.track.Play(p.script.length())
	return acts
}

// stop puts the cards at rest.
func (p *pacer) stop() { p.track.Play(0) }

func (p *pacer) drawFrame() {
	shown := p.atRest
	if p.track.Playing() {
		shown = p.script.panelAt(p.track.Elapsed())
	} else {
		p.script = nil
	}
	p.cards.panels.Publish(shown)
	p.flights.show(p.script, p.track.Elapsed())
}
