package chance

import "golang.org/x/sys/cpu"

// Gather sets a sum to that of some terms.
func Gather(sum *Row, rows []Row, terms []Term) {
	if cpu.X86.HasAVX {
		gatherAVX(sum, rows, terms)
	} else {
		gatherInGo(sum, rows, terms)
	}
}

// Scatter adds so much of a change to the row of each term.
func Scatter(rows []Row, terms []Term, change *Row) {
	if cpu.X86.HasAVX {
		scatterAVX(rows, terms, change)
	} else {
		scatterInGo(rows, terms, change)
	}
}

//go:noescape
func gatherAVX(sum *Row, rows []Row, terms []Term)

//go:noescape
func scatterAVX(rows []Row, terms []Term, change *Row)
