package twenty48

import "fmt"

// Edition is a version of the rules, from 1 to Version. A game keeps the one that it began under.
type Edition int

const firstEdition Edition = 1

// ruleBook is all that decides how a game unfolds, apart from its dice.
type ruleBook struct {
	Rules
	edition Edition
}

func (e Edition) open(rules Rules) (*ruleBook, error) {
	if e < firstEdition || e > Version {
		return nil, fmt.Errorf("2048 has no rules version %d", e)
	}
	return &ruleBook{rules, e}, rules.check()
}
