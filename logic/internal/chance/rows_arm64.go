package chance

// Gather sets a sum to that of some terms.
//
//go:noescape
func Gather(sum *Row, rows []Row, terms []Term)

// Scatter adds so much of a change to the row of each term. Only training needs it.
func Scatter(rows []Row, terms []Term, change *Row) { scatterInGo(rows, terms, change) }
