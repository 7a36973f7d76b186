package store

import (
	"cmp"
	"slices"
	"strings"

	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// idTime is how an ID begins.
const idTime = "20060102-150405-"

// relation is how one version of a record stands to another.
type relation uint8

const (
	same relation = iota
	// ahead means that the other can be written over with nothing lost, and behind is the reverse.
	ahead
	behind
	// parted means that each has moves which the other lacks.
	parted
)

// addsNothing reports whether the other version has all of this one.
func (r relation) addsNothing() bool { return r == same || r == behind }

// against takes nil for a file with nothing in it to lose.
func (v *version) against(other *version) relation {
	switch {
	case other == nil:
		return ahead
	case other.isStartOf(&v.Record):
		return ahead
	case v.isStartOf(&other.Record):
		return behind
	case v.Setup != other.Setup:
		return parted
	case v.History.follows(other.History):
		return ahead
	case other.History.follows(v.History):
		return behind
	}
	holds, isHeld := v.holds(other), other.holds(v)
	switch {
	case !holds && !isHeld:
		return parted
	case !isHeld || holds && v.Played.After(other.Played):
		return ahead
	case !holds || v.Played.Before(other.Played):
		return behind
	}
	return same
}

// isStartOf reports whether it has only some of another game's given tiles, and no move of its own. So it is a
// shorter replay, or what damage has left of one.
func (v *version) isStartOf(other *play.Record) bool {
	isOnlyGiven := v.Given != "" && len(v.Moves) <= given.Turns(v.Given).Len() && len(v.Kept) == 0
	isShorter := len(v.Given) < len(other.Given) && strings.HasPrefix(other.Given, v.Given)
	return isOnlyGiven && isShorter && v.Start == other.Start &&
		sharedStart(v.Moves, other.Moves) == len(v.Moves)
}

// holds reports whether each of the other's lines is one of this version's, or the start of one.
func (v *version) holds(other *version) bool {
	ends := map[play.Outcome]bool{}
	for _, kept := range v.Kept {
		ends[kept.Outcome] = true
	}
	isLacking := func(kept play.Line) bool { return !ends[kept.Outcome] }
	return v.hasLine(other.Moves) && !slices.ContainsFunc(other.Kept, isLacking)
}

func (v *version) hasLine(moves grid.Moves) bool {
	shared := sharedStart(v.Moves, moves)
	for _, kept := range slices.Backward(v.Kept) {
		if shared < len(moves) && kept.At >= 0 && kept.At <= shared {
			shared = kept.At + sharedStart(kept.Moves, moves[kept.At:])
		}
	}
	return shared == len(moves)
}

func sharedStart(one, other grid.Moves) (n int) {
	for n < min(len(one), len(other)) && one[n] == other[n] {
		n++
	}
	return n
}

// distinct leaves out each fork whose moves another of the same game has. Two machines can leave one such
// if each keeps a line under the name that the other forks from. Neither could safely delete it.
func distinct(versions []*version) (kept []*version) {
	type start struct {
		begun int64
		seed  uint64
	}
	games := map[start][]*version{}
	for _, v := range versions {
		key := start{v.Begun.UnixMilli(), v.Seed}
		games[key] = append(games[key], v)
	}
	for _, v := range versions {
		isCoveredBy := func(other *version) bool {
			isKin := other.Setup == v.Setup && cmp.Or(v.CopyOf, other.CopyOf) != ""
			return isKin && other.holds(v) && (!v.holds(other) || other.ID < v.ID)
		}
		if !slices.ContainsFunc(games[start{v.Begun.UnixMilli(), v.Seed}], isCoveredBy) {
			kept = append(kept, v)
		}
	}
	return kept
}

// inherit gives a copy what an export leaves out: its place among the other games and, if it only goes on
// from the known record, that one's kept lines.
func (v *version) inherit(known *version) {
	v.Origin, v.CopyOf = known.Origin, known.CopyOf
	if !v.History.follows(known.History) {
		v.Player = known.Player
	}
	v.Previous, v.BestBefore = cmp.Or(v.Previous, known.Previous), max(v.BestBefore, known.BestBefore)
	goesOn := len(v.Moves) > len(known.Moves) && sharedStart(v.Moves, known.Moves) == len(known.Moves)
	if !goesOn || len(v.Kept) > 0 || v.History.follows(known.History) || known.History.follows(v.History) {
		return
	}
	v.Kept, v.Peak, v.Earned = known.Kept, max(v.Peak, known.Peak), max(v.Earned, known.Earned)
	v.Undos, v.Hints = max(v.Undos, known.Undos), max(v.Hints, known.Hints)
	v.SolverMoves = max(v.SolverMoves, known.SolverMoves)
	v.History = slices.Concat(known.History, v.History).after(newSittingName())
}

// forkFrom makes a version a record of its own beside another, which may be nil. Its ID comes from the move
// at which the two part, so that every machine, and every later copy of this line, finds the same one.
func (v *version) forkFrom(other *version) {
	shared := 0
	if other != nil {
		shared = sharedStart(v.Moves, other.Moves)
	}
	start, _ := v.Moves[:min(shared+1, len(v.Moves))].MarshalText() // It cannot fail.
	id := v.Begun.UTC().Format(idTime) + nameOf(append(start, v.ID...))
	v.Fork()
	v.ID = play.ID(id)
}
