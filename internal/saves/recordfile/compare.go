package recordfile

import (
	"cmp"
	"slices"
	"strings"

	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// Relation is how one copy of a record stands to another.
type Relation uint8

const (
	// Same means that neither adds anything to the other.
	Same Relation = iota
	// Ahead means that the other can be written over with nothing lost.
	Ahead
	// Behind is the reverse of Ahead.
	Behind
	// Parted means that each has moves which the other lacks.
	Parted
)

// AddsNothing reports whether the other copy has all of this one.
func (r Relation) AddsNothing() bool { return r == Same || r == Behind }

// Against compares a copy with another. That may be nil, for a file of which nothing could be read.
func (c *Copy) Against(other *Copy) Relation {
	switch {
	case other == nil, other.IsStartOf(&c.Record):
		return Ahead
	case c.IsStartOf(&other.Record):
		return Behind
	case c.Setup != other.Setup:
		return Parted
	case c.History.Follows(other.History):
		return Ahead
	case other.History.Follows(c.History):
		return Behind
	}
	return c.byLines(other)
}

// byLines decides between two copies whose histories say nothing of each other.
func (c *Copy) byLines(other *Copy) Relation {
	switch holds, isHeld := c.Holds(other), other.Holds(c); {
	case !holds && !isHeld:
		return Parted
	case !isHeld:
		return Ahead
	case !holds:
		return Behind
	case c.Played.After(other.Played):
		return Ahead
	case c.Played.Before(other.Played):
		return Behind
	}
	return Same
}

// IsStartOf reports whether it has only some of another game's given tiles, and no move of its own. So it is a
// shorter replay, or what damage has left of one.
func (c *Copy) IsStartOf(other *play.Record) bool {
	isOnlyGiven := c.Given != "" && len(c.Moves) <= given.Turns(c.Given).Len() && len(c.Kept) == 0
	isShorter := len(c.Given) < len(other.Given) && strings.HasPrefix(other.Given, c.Given)
	return isOnlyGiven && isShorter && c.Start == other.Start && begins(other.Moves, c.Moves)
}

func begins(line, with grid.Moves) bool { return play.SharedStart(line, with) == len(with) }

// Holds reports whether each of the other's lines is one of this copy's, or the start of one.
func (c *Copy) Holds(other *Copy) bool {
	ends := map[play.Outcome]bool{}
	for _, kept := range c.Kept {
		ends[kept.Outcome] = true
	}
	isLacking := func(kept play.Line) bool { return !ends[kept.Outcome] }
	return c.HasLine(other.Moves) && !slices.ContainsFunc(other.Kept, isLacking)
}

// HasLine reports whether the copy's own line, or one that it has kept, begins with some moves.
func (c *Copy) HasLine(moves grid.Moves) bool {
	shared := play.SharedStart(c.Moves, moves)
	for _, kept := range slices.Backward(c.Kept) {
		partsInTime := kept.At >= 0 && kept.At <= shared
		if partsInTime && shared < len(moves) {
			shared = kept.At + play.SharedStart(kept.Moves, moves[kept.At:])
		}
	}
	return shared == len(moves)
}

// Distinct leaves out each fork whose moves another of the same game has. Two machines can leave one such
// if each keeps a line under the name that the other forks from. Neither could safely delete it.
func Distinct(copies []*Copy) (kept []*Copy) {
	type start struct {
		begun int64
		seed  uint64
	}
	games := map[start][]*Copy{}
	for _, c := range copies {
		key := start{c.Begun.UnixMilli(), c.Seed}
		games[key] = append(games[key], c)
	}
	for _, c := range copies {
		if !slices.ContainsFunc(games[start{c.Begun.UnixMilli(), c.Seed}], c.givesWayTo) {
			kept = append(kept, c)
		}
	}
	return kept
}

// givesWayTo picks by their IDs between two forks that have the same lines.
func (c *Copy) givesWayTo(other *Copy) bool {
	areForks := other.Setup == c.Setup && cmp.Or(c.CopyOf, other.CopyOf) != ""
	return areForks && other.Holds(c) && (!c.Holds(other) || other.ID < c.ID)
}

// Inherit gives a copy what an export leaves out: its place among the other games and, if it only goes on
// from the known record, that one's kept lines.
func (c *Copy) Inherit(known *Copy) {
	c.Origin, c.CopyOf = known.Origin, known.CopyOf
	c.Previous, c.BestBefore = cmp.Or(c.Previous, known.Previous), max(c.BestBefore, known.BestBefore)
	c.unknown = cmp.Or(c.unknown, known.unknown)
	if c.History.Follows(known.History) {
		return
	}
	c.Player = known.Player
	goesOn := len(c.Moves) > len(known.Moves) && begins(c.Moves, known.Moves)
	if !goesOn || len(c.Kept) > 0 || known.History.Follows(c.History) {
		return
	}
	c.Kept, c.Peak, c.Earned = known.Kept, max(c.Peak, known.Peak), max(c.Earned, known.Earned)
	c.Undos, c.Hints = max(c.Undos, known.Undos), max(c.Hints, known.Hints)
	c.SolverMoves = max(c.SolverMoves, known.SolverMoves)
	c.History = slices.Concat(known.History, c.History).After(play.RandomName())
}

// ForkFrom makes a copy a record of its own beside another, which may be nil. Its ID comes from the move
// at which the two part, so that every machine, and every later copy of this line, finds the same one.
func (c *Copy) ForkFrom(other *Copy) {
	shared := 0
	if other != nil {
		shared = play.SharedStart(c.Moves, other.Moves)
	}
	start, _ := c.Moves[:min(shared+1, len(c.Moves))].MarshalText() // It cannot fail.
	id := play.IDAt(c.Begun, play.NameAfter(append(start, c.ID...)))
	c.Fork()
	c.ID = id
}
