package board

import (
	"math"
	"time"

	"tilewise/config"
	"tilewise/logic/grid"
	"tilewise/ui/internal/motion"
)

// Timing sets the pace of a board. All other times follow from these two.
type Timing struct {
	Slide, Pop time.Duration
	PopScale   float32
}

// TimingOf returns the pace that the settings ask for.
func TimingOf(a config.Animation) Timing {
	return Timing{Slide: time.Duration(a.Slide), Pop: time.Duration(a.Pop), PopScale: float32(a.PopScale)}
}

// Pose is where and how large a piece is drawn. Row and Col are in cells, and fractional in a slide.
type Pose struct {
	Piece    grid.Piece
	Row, Col float32
	Scale    float32
}

const (
	// seedScale is the size from which a new piece grows. Below it, a number is only a smudge.
	seedScale = 0.3
	// bounce is how long a piece takes to settle after a fall, in the time that it takes to fall one cell.
	bounce       = 0.7
	bounceHeight = 0.07
)

// fallTime is how long a fall takes, in the time that it takes to fall one cell. It is as under gravity.
func fallTime(step grid.Step) float32 {
	return float32(math.Sqrt(float64(step.At.Row - step.From.Row)))
}

func (t Timing) step(step grid.Step) time.Duration {
	switch step.Kind {
	case grid.Slide:
		return t.Slide
	case grid.Fall:
		return time.Duration(float32(t.Slide) * 1.3 * (fallTime(step) + bounce))
	case grid.Shuffle:
		return t.Slide * 6
	case grid.Clear:
		return t.Pop * 2
	case grid.Blast, grid.Ray:
		return t.Pop * 3
	default:
		return t.Pop
	}
}

func (t Timing) phase(phase grid.Phase, backward bool) (length time.Duration) {
	for _, step := range phase {
		length = max(length, t.step(step))
	}
	if backward && len(phase) > 0 && phase[0].Kind != grid.Slide {
		return length / 3 // An undo should get to its slide at once.
	}
	return length
}

// natural returns how long the phases take, one after the other.
func (t Timing) natural(transition *grid.Transition) (total time.Duration) {
	for _, phase := range transition.Phases {
		total += t.phase(phase, transition.Backward)
	}
	return total
}

// length returns how long a transition plays. An undo hurries through a long cascade.
func (t Timing) length(transition *grid.Transition) time.Duration {
	if transition.Backward {
		return min(t.natural(transition), 2*(t.Slide+t.Pop))
	}
	return t.natural(transition)
}

// moment is a point in a transition.
type moment struct {
	// board is as it stood when the first of the phases that are left began.
	board grid.Board
	left  []grid.Phase
	// progress is the share of that phase which has run.
	progress float32
	backward bool
}

func (t Timing) moment(transition *grid.Transition, elapsed time.Duration) moment {
	if transition.Backward {
		elapsed = time.Duration(float64(t.natural(transition)) * (1 - float64(elapsed)/float64(t.length(transition))))
	}
	m := moment{board: transition.Before, left: transition.Phases, backward: transition.Backward}
	for ; len(m.left) > 0; m.left = m.left[1:] {
		length := t.phase(m.left[0], m.backward)
		if elapsed < length {
			m.progress = float32(elapsed) / float32(length)
			break
		}
		m.board, elapsed = m.left[0].Apply(m.board), elapsed-length
	}
	return m
}

func (m *moment) phase() grid.Phase {
	if len(m.left) == 0 {
		return nil
	}
	return m.left[0]
}

// fallen returns how long the phase's pieces have been falling, in the time that it takes to fall one cell.
func (m *moment) fallen() float32 {
	var longest float32
	for _, step := range m.phase() {
		if step.Kind == grid.Fall {
			longest = max(longest, fallTime(step))
		}
	}
	return m.progress * (longest + bounce)
}

// shows reports whether a step of the running phase already has its piece in its place.
func (m *moment) shows(step grid.Step) bool {
	return step.Kind == grid.Appear || step.Kind == grid.Fall && m.fallen() >= fallTime(step)
}

// poses appends the pieces as they stand at a moment, from the back to the front.
func (t Timing) poses(into []Pose, m *moment) []Pose {
	still, fallen := m.phase().Lift(m.board), m.fallen()
	for _, step := range m.phase() {
		if step.Kind == grid.Fall {
			if pose := fall(step, fallen); pose.Scale > 0 {
				into = append(into, pose) // First, so that it passes behind whatever stands still.
			}
		}
	}
	for cell, piece := range still.All {
		if piece != grid.Empty {
			into = append(into, Pose{piece, float32(cell.Row), float32(cell.Col), 1})
		}
	}
	for _, step := range m.phase() {
		if step.Kind.Holds() && step.Kind != grid.Fall {
			if pose := t.pose(step, m.progress, m.backward); pose.Scale > 0 {
				into = append(into, pose)
			}
		}
	}
	return into
}

// fall poses a piece at a time since all began to fall. One that comes from above grows out of the top edge.
func fall(step grid.Step, since float32) Pose {
	pose := Pose{step.Piece, float32(step.From.Row) + since*since, float32(step.At.Col), 1}
	if landed := since - fallTime(step); landed >= 0 {
		pose.Row = float32(step.At.Row) - bounceHeight*swell(min(1, landed/bounce))
	} else if pose.Row < 0 {
		pose.Row, pose.Scale = pose.Row/2, 1+pose.Row
	}
	return pose
}

func (t Timing) pose(step grid.Step, progress float32, backward bool) Pose {
	eased := motion.EaseOut(progress)
	if backward {
		eased = 1 - motion.EaseOut(1-progress)
	}
	pose := Pose{step.Piece, float32(step.At.Row), float32(step.At.Col), 1}
	switch step.Kind {
	case grid.Shuffle:
		eased, pose.Scale = progress*progress*(3-2*progress), between(1, 0.7, swell(progress))
		fallthrough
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
		// It swells, and is gone well before its sparks are.
		const peak, gone = 0.2, 0.6
		pose.Scale = min(between(1, t.PopScale, progress/peak), t.PopScale*(gone-progress)/(gone-peak))
	default:
	}
	return pose
}

func between(from, to, share float32) float32 { return from + (to-from)*share }

// swell rises from 0 to 1 and falls back as progress goes from 0 to 1.
func swell(progress float32) float32 { return float32(math.Sin(math.Pi * float64(progress))) }
