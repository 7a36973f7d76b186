package board

import (
	"math"
	"time"

	"tilewise/logic/grid"
	"tilewise/ui/internal/motion"
)

// Timing sets the pace of a board.
type Timing struct {
	Slide, Pop time.Duration
	PopScale   float32
}

// Pose is where and how large a piece is drawn. Row and Col are in cells, and fractional in a slide.
type Pose struct {
	Piece    grid.Piece
	Row, Col float32
	Scale    float32
}

// seedScale is the size from which a new piece grows. Below it, a number is only a smudge.
const seedScale = 0.3

func (t Timing) phase(phase grid.Phase, backward bool) time.Duration {
	switch {
	case len(phase) == 0:
		return 0
	case phase[0].Kind == grid.Slide:
		return t.Slide
	case backward:
		return t.Pop / 3 // An undo should get to its slide at once.
	default:
		return t.Pop
	}
}

func (t Timing) length(transition *grid.Transition) (total time.Duration) {
	for _, phase := range transition.Phases {
		total += t.phase(phase, transition.Backward)
	}
	return total
}

// poses appends the pieces as they stand part way through a transition, from the back to the front.
func (t Timing) poses(into []Pose, transition *grid.Transition, elapsed time.Duration) []Pose {
	if transition.Backward {
		elapsed = t.length(transition) - elapsed
	}
	board := transition.Before
	for _, phase := range transition.Phases {
		length := t.phase(phase, transition.Backward)
		if elapsed >= length {
			board, elapsed = phase.Apply(board), elapsed-length
			continue
		}
		into = resting(into, phase.Lift(board))
		for _, step := range phase {
			into = append(into, t.pose(step, float32(elapsed)/float32(length), transition.Backward))
		}
		return into
	}
	return resting(into, board)
}

func resting(into []Pose, board grid.Board) []Pose {
	for cell, piece := range board.All {
		if piece != grid.Empty {
			into = append(into, Pose{piece, float32(cell.Row), float32(cell.Col), 1})
		}
	}
	return into
}

func (t Timing) pose(step grid.Step, progress float32, backward bool) Pose {
	eased := motion.EaseOut(progress)
	if backward {
		eased = 1 - motion.EaseOut(1-progress)
	}
	pose := Pose{step.Piece, float32(step.At.Row), float32(step.At.Col), 1}
	switch step.Kind {
	case grid.Slide:
		pose.Row = between(float32(step.From.Row), pose.Row, eased)
		pose.Col = between(float32(step.From.Col), pose.Col, eased)
	case grid.Merge:
		if !backward {
			pose.Scale = between(1, t.PopScale, swell(progress))
		}
	case grid.Appear:
		pose.Scale = between(seedScale, 1, eased)
	case grid.Clear:
		pose.Scale = between(1, seedScale, eased)
	}
	return pose
}

func between(from, to, share float32) float32 { return from + (to-from)*share }

// swell rises from 0 to 1 and falls back as progress goes from 0 to 1.
func swell(progress float32) float32 { return float32(math.Sin(math.Pi * float64(progress))) }
