// Package asset opens the files of the solver, the coach and the languages. A program has them built in, and the
// web build downloads each when it is first needed.
package asset

// The folders under resources.
const (
	Solver  = "solver/"
	Digests = "digests/"
	Coach   = "coach/"
)
