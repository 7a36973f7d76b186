package play

import (
	"slices"
	"time"

	"tilewise/logic/given"
)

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
	// Replay is a whole game from another app.
	Replay Origin = "replay"
)

// Valid reports whether the origin is one of those above.
func (o Origin) Valid() bool {
	return slices.Contains([]Origin{Fresh, Daily, Typed, Imported, Branch, Friend, Replay}, o)
}

// IsFromElsewhere reports whether a game was played by a friend, or in another app.
// Such a game is never the one in play, though a branch of it may be.
func (o Origin) IsFromElsewhere() bool { return o == Friend || o == Replay }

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
	g.record.Origin, g.record.Player, g.record.Begun = Imported, player, Now()
}

// Branch returns a new game that goes on from the first n moves of this one. Going back counts as an undo.
// Given tiles end there, and fresh dice take over.
func (g *Game) Branch(n int, player string) *Game {
	branch := g.Along(g.record.Moves[:n])
	if g.record.Given != "" {
		branch = branch.withFreshDice()
	}
	r := &branch.record
	r.Fork()
	switch r.Origin {
	case Friend:
		r.Origin = Imported
	case Replay:
		r.Origin = Branch
	default:
	}
	r.Begun, r.Player = Now(), player
	r.Played = r.Begun.Add(-untriedLead)
	if g.record.Origin != Replay || n < len(g.record.Moves) {
		r.Undos++
	}
	return branch
}

// untriedLead is how long before its beginning a new branch counts as played. Any move is then later, however soon.
const untriedLead = time.Second

// IsUntriedBranch reports whether a game was taken up from another, and has not been played since.
func (r *Record) IsUntriedBranch() bool {
	return r.CopyOf != "" && r.Begun.Sub(r.Played) == untriedLead
}

// withFreshDice returns a game of one line with a new seed, and with all its tiles so far as given ones.
func (g *Game) withFreshDice() *Game {
	record := g.record
	record.Given = string(given.Trace(g.At(0), record.Moves))
	record.Seed, record.Format = Deal(record.Rules).Seed, record.EarliestFormat()
	fresh, err := Restore(record)
	if err != nil {
		panic(err) // The same moves with the same tiles end the same.
	}
	return fresh
}
