//go:build !amd64 && !arm64

package chance

// Gather sets a sum to that of some terms.
func Gather(sum *Row, rows []Row, terms []Term) { gatherInGo(sum, rows, terms) }

// Scatter adds so much of a change to the row of each term.
func Scatter(rows []Row, terms []Term, change *Row) { scatterInGo(rows, terms, change) }
