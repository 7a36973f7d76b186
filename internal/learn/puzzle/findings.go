package puzzle

import "slices"

// Findings are what a player can learn from a review.
type Findings struct {
	// Puzzles are in the order of play. They may be asked only once AreConfirmed is true.
	Puzzles      []Puzzle `json:"puzzles,omitempty"`
	AreConfirmed bool     `json:"confirmed,omitempty"`
	// Costs add up, for each reason, the points of chance that its faults lost.
	Costs map[string]int `json:"costs,omitempty"`
	// Home is nil unless the largest tile stood in one corner for most of the game.
	Home *Home `json:"home,omitempty"`
}

// Keeping returns a confirmed copy of the findings, without the puzzles that are not in confirmed.
func (f *Findings) Keeping(confirmed []Puzzle) *Findings {
	kept := *f
	isUnproven := func(p Puzzle) bool { return !slices.Contains(confirmed, p) }
	kept.Puzzles = slices.DeleteFunc(slices.Clone(f.Puzzles), isUnproven)
	kept.AreConfirmed = true
	return &kept
}
