// Package asset opens the solver's and the coach's files. A program has them built in, and the web build
// downloads each when it is first needed.
package asset

// The solver's files. The coach's are under coach/.
const (
	Weights = "weights.bin"
	Digests = "digests.bin"
)
