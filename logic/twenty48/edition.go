package twenty48

import "fmt"

// Edition is a version of the rules, from 1 to Version. A game keeps the one that it began under.
type Edition int

const firstEdition Edition = 1

func (e Edition) check(rules Rules) error {
	if e < firstEdition || e > Version {
		return fmt.Errorf("2048 has no rules version %d", e)
	}
	return rules.check()
}
