package play

import "slices"

// Origin says where a game came from.
type Origin string

// The origins of a game.
const (
	Fresh    Origin = "fresh"
	Daily    Origin = "daily"
	Typed    Origin = "typed"
	Imported Origin = "imported"
	Branch   Origin = "branch"
	Friend   Origin = "friend"
)

// Valid reports whether the origin is one of those above.
func (o Origin) Valid() bool {
	return slices.Contains([]Origin{Fresh, Daily, Typed, Imported, Branch, Friend}, o)
}

// SetIdentity sets who played the game, and where it came from, before it is saved.
func (g *Game) SetIdentity(id ID, player string, origin Origin) {
	g.record.ID, g.record.Player, g.record.Origin = id, player, origin
}

// Fork makes r a record of its own, for when two lines of one game must both live on.
func (r *Record) Fork() {
	r.CopyOf, r.ID = r.ID, newID()
	if r.Origin == Fresh || r.Origin == Daily {
		r.Origin = Branch
	}
}

// Adopt turns a record from outside into a new one, whose scores set no best.
func (g *Game) Adopt(player string) {
	g.record.Fork()
	g.record.Origin, g.record.Player, g.record.Begun = Imported, player, now()
}

// Branch returns a new game that goes on from the first n moves of this one. Going back counts as an undo.
func (g *Game) Branch(n int, player string) *Game {
	branch := g.Along(g.record.Moves[:n])
	r := &branch.record
	if r.Fork(); r.Origin == Friend {
		r.Origin = Imported
	}
	r.Begun, r.Played, r.Player = now(), now(), player
	r.Undos++
	return branch
}
