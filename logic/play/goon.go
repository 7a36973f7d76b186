package play

import "tilewise/logic/match3"

// ExtraMoves is how many moves a player is given to go on with a level that they have lost.
const ExtraMoves = 10

// CanGoOn reports whether a level that is lost after so many moves can be given more.
func (r Rules) CanGoOn(moves int) bool {
	limit := r.Match3.Level.Moves
	return limit > 0 && moves == limit && limit+ExtraMoves <= match3.MaxMoves
}

// GoOn returns a new game that stands where a lost level does, with ExtraMoves to go. Its level differs only in
// the limit, which has no part in how a game unfolds. So the loss stays as it is, and no rule has to know.
func (g *Game) GoOn() (*Game, error) {
	setup := g.record.Setup
	setup.Rules.Match3.Level.Moves += ExtraMoves
	setup.Rules.Match3.Level.Extra += ExtraMoves
	longer, err := New(setup, g.record.Player)
	if err != nil {
		return nil, err
	}
	longer.record.Origin = Typed // It sets no best.
	for i, m := range g.record.Moves[:g.record.Cursor] {
		if _, err := longer.PlayTimed(m, g.record.Times.At(i)); err != nil {
			return nil, err
		}
	}
	longer.record.Hints, longer.record.Undos = g.record.Hints, g.record.Undos
	return longer, nil
}
