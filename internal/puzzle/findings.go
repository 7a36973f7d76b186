package puzzle

// Findings are what a player can learn from a review.
type Findings struct {
	// Puzzles are in the order of play. They are yet to be confirmed.
	Puzzles []Puzzle `json:"puzzles,omitempty"`
	// Costs are the points of chance that the faults of each reason lost.
	Costs map[string]int `json:"costs,omitempty"`
	// Home is nil unless the largest tile stood in one corner for most of the game.
	Home *Symmetry `json:"home,omitempty"`
}
