package board

import (
	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/theme"
)

// Effects draws what a game's phases show apart from their pieces. It reuses its objects from frame to frame.
type Effects interface {
	Draw(scene *Scene) []fyne.CanvasObject
}

// Scene is a moment in a phase that runs forward.
type Scene struct {
	// Board is as it stood when the phase began, so many Beats ago.
	Board *grid.Board
	Phase grid.Phase
	Beats float32
	Look  *theme.Look
	// Side is that of a cell, and Pitch the distance from one to the next.
	Side, Pitch float32

	geometry geometry
}

// Centre returns the middle of a cell.
func (s *Scene) Centre(cell grid.Cell) fyne.Position {
	return s.geometry.centre(float32(cell.Row), float32(cell.Col))
}

func (r *renderer) drawEffects(g geometry, m *moment, look *theme.Look) {
	beat := r.board.Timing().beat()
	if r.effects == nil || m.backward || len(m.left) == 0 || beat == 0 {
		return
	}
	r.objects = append(r.objects, r.effects.Draw(&Scene{
		Board:    &m.board,
		Phase:    m.phase(),
		Beats:    float32(m.elapsed) / float32(beat),
		Look:     look,
		Side:     g.side,
		Pitch:    g.side + g.gap,
		geometry: g,
	})...)
}
