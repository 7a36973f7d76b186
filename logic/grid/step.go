package grid

// StepKind says what happens to a piece.
type StepKind uint8

const (
	// Slide carries Piece from From to At. From may lie off the board, and two
	// slides may end on one cell if the next phase merges them.
	Slide StepKind = iota
	// Merge turns whatever is on At into Piece.
	Merge
	// Appear puts Piece on the empty cell At.
	Appear
	// Clear takes Piece off At.
	Clear
)

// Step is one thing that happens to one piece.
type Step struct {
	Kind     StepKind
	Piece    Piece
	From, At Cell
}

// Phase is a set of steps that happen at the same time.
type Phase []Step

// Lift returns b without the pieces that the phase acts on.
func (phase Phase) Lift(b Board) Board {
	for _, step := range phase {
		if step.Kind == Slide {
			b.Set(step.From, Empty)
		} else {
			b.Set(step.At, Empty)
		}
	}
	return b
}

// Apply returns b as the phase leaves it.
func (phase Phase) Apply(b Board) Board {
	b = phase.Lift(b)
	for _, step := range phase {
		if step.Kind != Clear {
			b.Set(step.At, step.Piece)
		}
	}
	return b
}

// Transition tells how a board came to be, for whoever draws it. It is never
// changed once made, and it holds both ends, so a viewer may skip any.
type Transition struct {
	// Phases lead from Before to After.
	Before, After Board
	Phases        []Phase
	// Backward marks an undo, which runs from After to Before.
	Backward bool
}

// Entrance returns the transition in which all of b's pieces appear.
func Entrance(b Board) *Transition {
	var phase Phase
	for cell, piece := range b.All {
		if piece != Empty {
			phase = append(phase, Step{Kind: Appear, Piece: piece, At: cell})
		}
	}
	return &Transition{Before: Board{Rows: b.Rows, Cols: b.Cols}, After: b, Phases: []Phase{phase}}
}

// Result returns the board that stands when the transition has run.
func (t *Transition) Result() Board {
	if t.Backward {
		return t.Before
	}
	return t.After
}
