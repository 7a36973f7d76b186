package board

import (
	"math"

	"tilewise/logic/grid"
	"tilewise/ui/internal/widgets/motion"
)

// Pose is where and how large a piece is drawn. Row and Col are in cells, and fractional in a slide.
type Pose struct {
	Piece    grid.Piece
	Row, Col float32
	Scale    float32
}

const (
	// seedScale is the size from which a new piece grows. Below it, a number is only a smudge.
	seedScale = 0.3
	// bounce is how long a piece takes to settle after a fall, in the unit of fallTime.
	bounce       = 0.7
	bounceHeight = 0.07
)

// poses appends the pieces as they stand at a moment, from the back to the front.
func (t Timing) poses(into []Pose, m *moment) []Pose {
	add := func(pose Pose) {
		if pose.Scale > 0 {
			into = append(into, pose)
		}
	}
	// Those that drop come first, so that they pass behind whatever stands still.
	for _, step := range m.phase() {
		if drops(step.Kind) {
			add(t.pose(step, m))
		}
	}
	still := m.phase().Lift(m.board)
	for cell, piece := range still.All {
		if piece != grid.Empty {
			add(Pose{piece, float32(cell.Row), float32(cell.Col), 1})
		}
	}
	for _, step := range m.phase() {
		if step.Kind.Holds() && !drops(step.Kind) {
			add(t.pose(step, m))
		}
	}
	return into
}

func drops(kind grid.StepKind) bool {
	return kind == grid.Fall || kind == grid.Flow || kind == grid.Leave
}

// fall poses a piece some time after it began to fall. The time is in the unit of fallTime.
func fall(step grid.Step, since float32) Pose {
	pose := Pose{step.Piece, float32(step.From.Row) + since*since, float32(step.At.Col), 1}
	if landed := since - fallTime(step); landed >= 0 {
		pose.Row = float32(step.At.Row) - bounceHeight*swell(min(1, landed/bounce))
		return pose
	}
	return pose.entering()
}

// entering lets a piece that comes from above grow out of the top edge.
func (p Pose) entering() Pose {
	if p.Row < 0 {
		p.Row, p.Scale = p.Row/2, 1+p.Row
	}
	return p
}

// along returns a step's piece a share of the way from its one cell to its other.
func along(step grid.Step, share float32) Pose {
	row := between(float32(step.From.Row), float32(step.At.Row), share)
	return Pose{step.Piece, row, between(float32(step.From.Col), float32(step.At.Col), share), 1}
}

func (t Timing) pose(step grid.Step, m *moment) Pose {
	progress := t.progress(step, m.elapsed)
	eased := motion.EaseOut(progress)
	if m.backward {
		eased = 1 - motion.EaseOut(1-progress)
	}
	pose := Pose{step.Piece, float32(step.At.Row), float32(step.At.Col), 1}
	switch step.Kind {
	case grid.Slide:
		pose = along(step, eased)
	case grid.Shuffle:
		const shrunk = 0.7
		pose = along(step, progress*progress*(3-2*progress))
		pose.Scale = between(1, shrunk, swell(progress))
	case grid.Fall:
		pose = fall(step, progress*(fallTime(step)+bounce))
	case grid.Flow:
		pose = along(step, progress).entering()
	case grid.Leave:
		const sunk = 0.55
		pose = along(step, progress*progress)
		pose.Scale = between(1, sunk, progress*progress)
	case grid.Merge:
		if m.elapsed < t.Wait(step) {
			pose.Piece = m.board.At(step.At)
		} else if !m.backward {
			pose.Scale = between(1, t.PopScale, swell(progress))
		}
	case grid.Appear:
		pose.Scale = between(seedScale, 1, eased)
	case grid.Clear:
		// It swells, and is gone well before its sparks are.
		const peak, gone = 0.2, 0.6
		pose.Scale = min(between(1, t.PopScale, progress/peak), t.PopScale*(gone-progress)/(gone-peak))
	case grid.Peel, grid.Blast, grid.Ray: // They hold no piece.
	}
	return pose
}

func between(from, to, share float32) float32 { return from + (to-from)*share }

// swell rises from 0 to 1 and falls back as progress goes from 0 to 1.
func swell(progress float32) float32 { return float32(math.Sin(math.Pi * float64(progress))) }
