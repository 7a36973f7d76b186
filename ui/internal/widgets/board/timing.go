package board

import (
	"math"
	"time"

	"tilewise/logic/grid"
)

// A beat is the unit of a step's Wait. These are the lengths of steps in beats.
const (
	beatsInPop = 4
	ClearBeats = 9
	BlastBeats = 14
	RayBeats   = 9
)

// Timing sets the pace of a board. All other times follow from these two.
type Timing struct {
	Slide, Pop time.Duration
	PopScale   float32
}

// Timing returns the pace that the settings ask for now.
func (b *Board) Timing() Timing {
	a := &b.kit.Animation
	return Timing{Slide: time.Duration(a.Slide), Pop: time.Duration(a.Pop), PopScale: float32(a.PopScale)}
}

// stepLengths are in slides and in beats. A fall takes longer the further it goes.
var stepLengths = map[grid.StepKind]struct{ slides, beats float32 }{
	grid.Slide:   {slides: 1},
	grid.Merge:   {beats: beatsInPop},
	grid.Appear:  {beats: beatsInPop},
	grid.Clear:   {beats: ClearBeats},
	grid.Fall:    {slides: 1.3},
	grid.Shuffle: {slides: 6},
	grid.Peel:    {beats: beatsInPop},
	grid.Blast:   {beats: BlastBeats},
	grid.Ray:     {beats: RayBeats},
	grid.Flow:    {slides: 0.6},
	grid.Leave:   {slides: 3},
}

// fallTime is how long a fall takes under gravity. A fall of one cell takes 1.
func fallTime(step grid.Step) float32 {
	return float32(math.Sqrt(float64(step.At.Row - step.From.Row)))
}

func (t Timing) beat() time.Duration { return t.Pop / beatsInPop }

// Wait returns how far into its phase a step begins.
func (t Timing) Wait(step grid.Step) time.Duration { return t.beat() * time.Duration(step.Wait) }

func (t Timing) step(step grid.Step) time.Duration {
	length := stepLengths[step.Kind]
	if step.Kind == grid.Fall {
		length.slides *= fallTime(step) + bounce
	}
	return time.Duration(float64(t.Slide)*float64(length.slides) + float64(t.beat())*float64(length.beats))
}

// progress returns the share of a step that has run, at a time into its phase.
func (t Timing) progress(step grid.Step, elapsed time.Duration) float32 {
	since, length := max(0, elapsed-t.Wait(step)), t.step(step)
	if elapsed >= t.Wait(step)+length {
		return 1
	}
	return float32(since) / float32(max(1, length))
}

// Phase returns how long a phase plays.
func (t Timing) Phase(phase grid.Phase) (length time.Duration) {
	for _, step := range phase {
		length = max(length, t.Wait(step)+t.step(step))
	}
	return length
}

// haste is how much faster than usual a phase runs. An undo should get to its slide at once.
func haste(phase grid.Phase, backward bool) time.Duration {
	const undoHaste = 3
	if backward && len(phase) > 0 && phase[0].Kind != grid.Slide {
		return undoHaste
	}
	return 1
}

// natural returns how long the phases take, one after the other.
func (t Timing) natural(transition *grid.Transition) (total time.Duration) {
	for _, phase := range transition.Phases {
		total += t.Phase(phase) / haste(phase, transition.Backward)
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
	// elapsed is the time into that phase, at its usual pace.
	elapsed  time.Duration
	backward bool
}

func (t Timing) moment(transition *grid.Transition, elapsed time.Duration) moment {
	if transition.Backward {
		shareLeft := 1 - float64(elapsed)/float64(t.length(transition))
		elapsed = time.Duration(float64(t.natural(transition)) * shareLeft)
	}
	m := moment{board: transition.Before, left: transition.Phases, backward: transition.Backward}
	for ; len(m.left) > 0; m.left = m.left[1:] {
		speed := haste(m.phase(), m.backward)
		length := t.Phase(m.phase()) / speed
		if elapsed < length {
			m.elapsed = elapsed * speed
			break
		}
		m.board, elapsed = m.phase().Apply(m.board), elapsed-length
	}
	return m
}

func (m *moment) phase() grid.Phase {
	if len(m.left) == 0 {
		return nil
	}
	return m.left[0]
}

// shows reports whether a step of the running phase already has its piece in its place.
func (t Timing) shows(m *moment, step grid.Step) bool {
	if step.Kind != grid.Fall {
		return step.Kind == grid.Appear
	}
	return t.progress(step, m.elapsed)*(fallTime(step)+bounce) >= fallTime(step)
}
