package match3

import (
	"fmt"

	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
)

// Edition is a version of the rules, from 1 to Version. A game keeps the one that it began under.
type Edition int

const (
	firstEdition Edition = iota + 1
	// secondEdition lets stones hold candies up, adds fruit, cages and moss, and ends a win with a finale.
	secondEdition
)

// ErrEdition says that a board or a goal needs later rules than it is played under.
var ErrEdition error = refusal.New("refusal.edition")

// EditionOf returns the first edition that has all of a board's pieces.
func EditionOf(b grid.Board) Edition {
	edition := firstEdition
	for _, piece := range b.All {
		edition = max(edition, kinds[KindOf(piece)].since)
	}
	return edition
}

// ruleBook is all that decides how a game unfolds, apart from its dice.
type ruleBook struct {
	Rules
	edition Edition
	// These are of the board before the deal.
	hadJelly, hadMoss bool
	fruit             int
}

func (e Edition) open(rules Rules, start grid.Board) (*ruleBook, error) {
	if e < firstEdition || e > Version {
		return nil, fmt.Errorf("match-3 has no rules version %d", e)
	}
	level := &rules.Level
	hasLaterGoals := level.Stones != 0 || level.Cages != 0 || level.Fruit != 0
	if e < max(level.Edition, EditionOf(start)) || e < secondEdition && hasLaterGoals {
		return nil, ErrEdition
	}
	return &ruleBook{
		Rules:    rules,
		edition:  e,
		hadJelly: jellyOn(&start) > 0,
		hadMoss:  count(&start, Moss) > 0,
		fruit:    count(&start, Fruit),
	}, nil
}
