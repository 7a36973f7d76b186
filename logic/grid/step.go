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
	// Fall is a Slide that has weight.
	Fall
	// Shuffle is a Slide across the board, with all other pieces on their way too.
	Shuffle
	// Peel takes a layer off the floor of At.
	Peel
	// Blast shows Piece going off over the rectangle from From to At. It changes nothing by itself.
	Blast
	// Ray shows a force that goes from From to Piece on At. It changes nothing by itself.
	Ray
	// Flow is a Slide at a steady pace, which the next phase may carry on.
	Flow
	// Leave takes Piece off From, and out of the board by way of At.
	Leave
)

// deeds says what each kind of step does to a board.
var deeds = [...]struct {
	// travels takes the piece off From, and lifts takes it off At. lands then puts it on At.
	travels, lifts, lands bool
}{
	Slide:   {travels: true, lands: true},
	Merge:   {lifts: true, lands: true},
	Appear:  {lifts: true, lands: true},
	Clear:   {lifts: true},
	Fall:    {travels: true, lands: true},
	Shuffle: {travels: true, lands: true},
	Peel:    {},
	Blast:   {},
	Ray:     {},
	Flow:    {travels: true, lands: true},
	Leave:   {travels: true},
}

// Holds reports whether the step acts on a piece, and does not only show something or change the floor.
func (k StepKind) Holds() bool { return deeds[k].travels || deeds[k].lifts }

// Hits reports whether the step takes a piece, or a layer of it, off its cell.
func (k StepKind) Hits() bool { return k == Clear || k == Merge }

// Step is one thing that happens to one piece.
type Step struct {
	Kind     StepKind
	Piece    Piece
	From, At Cell
	// Origin is where a Blast starts, and With is the piece that goes off together with it, if any.
	Origin Cell
	With   Piece
	// Wait is how far into its phase the step begins, in the time that a blast takes to cross one cell.
	Wait uint8
}

// Phase is a set of steps that happen together.
type Phase []Step

// Lift returns b without the pieces that the phase acts on.
func (phase Phase) Lift(b Board) Board {
	for _, step := range phase {
		if deeds[step.Kind].travels {
			b.Set(step.From, Empty)
		} else if deeds[step.Kind].lifts {
			b.Set(step.At, Empty)
		}
	}
	return b
}

// Apply returns b as the phase leaves it.
func (phase Phase) Apply(b Board) Board {
	b = phase.Lift(b)
	for _, step := range phase {
		if step.Kind == Peel {
			b.SetFloor(step.At, b.Floor(step.At)-1)
		} else if deeds[step.Kind].lands {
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
	return &Transition{Before: phase.Lift(b), After: b, Phases: []Phase{phase}}
}

// Play returns the transition of a move that the state allows.
func Play(before State, m Move) *Transition {
	after, _ := before.Next(m)
	return &Transition{Before: before.Board(), After: after.Board(), Phases: before.Steps(m)}
}

// Result returns the board that stands when the transition has run.
func (t *Transition) Result() Board {
	if t.Backward {
		return t.Before
	}
	return t.After
}
