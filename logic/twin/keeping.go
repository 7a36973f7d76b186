package twin

import (
	"tilewise/logic/habit"
	"tilewise/logic/play"
)

// Tally counts the moves at which a habit struck something out, and how many of those kept it.
type Tally struct{ Kept, Asked int }

// Share is from 0 to 1. A habit that was never asked for was never broken.
func (t Tally) Share() float64 {
	if t.Asked == 0 {
		return 1
	}
	return float64(t.Kept) / float64(t.Asked)
}

// Tells reports whether the habit came up often enough for its share to mean something.
func (t Tally) Tells() bool {
	const leastAsked = 10
	return t.Asked >= leastAsked
}

// Keeping has a tally for each habit.
type Keeping [habit.Count]Tally

// KeepingOf returns how often a game of 4×4 kept each habit, as far as that game alone can tell.
func KeepingOf(game *play.Game) Keeping { return fitTo([]*play.Game{game}).kept }

// KeepingIn returns how often some games of the twin's player kept each habit.
func (t *Twin) KeepingIn(games ...*play.Game) Keeping {
	return t.keepingIn(t.choicesIn(turnsOfAll(games)))
}

func (t *Twin) keepingIn(choices []choice) (keeping Keeping) {
	for i := range choices {
		for h := range habit.All.Each {
			if kept, isAsked := t.asks(h, &choices[i]); isAsked {
				keeping[h].Asked++
				keeping[h].Kept += int(oneIf(kept.Has(choices[i].played)))
			}
		}
	}
	return keeping
}

// asks returns the moves that keep a habit, and whether it had a say. It has none in what a weightier habit of
// the player's has decided.
func (t *Twin) asks(h habit.Habit, c *choice) (kept habit.Moves, isAsked bool) {
	open := c.keeps(t.Held.Before(h))
	kept = c.marks[h].Best(open)
	return kept, kept != open
}
