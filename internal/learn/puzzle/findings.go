package puzzle

import "slices"

// Findings are what a player can learn from a review.
type Findings struct {
	// Puzzles are in the order of play. None may be asked unless they AreConfirmed.
	Puzzles      []Puzzle `json:"puzzles,omitempty"`
	AreConfirmed bool     `json:"confirmed,omitempty"`
	// Costs are the points of chance that the faults of each reason lost.
	Costs map[string]int `json:"costs,omitempty"`
	// Home is nil unless the largest tile stood in one corner for most of the game.
	Home *Home `json:"home,omitempty"`
}

// Keeping returns the findings with only those of their puzzles that are among the confirmed.
func (f *Findings) Keeping(confirmed []Puzzle) *Findings {
	kept := *f
	isUnproven := func(p Puzzle) bool { return !slices.Contains(confirmed, p) }
	kept.Puzzles, kept.AreConfirmed = slices.DeleteFunc(slices.Clone(f.Puzzles), isUnproven), true
	return &kept
}
