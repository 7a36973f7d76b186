package replay

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/logic/play"
	"tilewise/ui/internal/widgets/kit"
)

// A chart of over mostWithoutZoom moves has less than a pixel for each. It zooms to no fewer than fewestInView.
const mostWithoutZoom, fewestInView = 500, 20

// stretch is the positions after so many moves, both ends included.
type stretch struct {
	from, to int
	// tile is the one that a stretch of the game leads to. It is 0 for any other.
	tile int64
}

func (v stretch) length() int             { return v.to - v.from }
func (v stretch) hasMove(move int) bool   { return v.from <= move && move < v.to }
func (v stretch) hasPosition(at int) bool { return v.from <= at && at <= v.to }

// stretchesOf has one up to 2048, and one for each tile after that.
func stretchesOf(game *play.Game) (all []stretch) {
	moves := game.Record().Cursor
	tile := game.FirstNewTile(play.WinningTile)
	for from := 0; from < moves; tile *= 2 {
		to := game.MovesTo(tile)
		all, from = append(all, stretch{from, to, tile}), to
	}
	return all
}

// isLong reports whether the chart can zoom.
func (s *Screen) isLong() bool {
	return s.grader.report != nil && s.playback.length() > mostWithoutZoom
}

func (s *Screen) isZoomed() bool { return s.playback.view != s.playback.whole() }

// zoomTo takes the board along if it would be out of view.
func (s *Screen) zoomTo(view stretch) {
	s.setView(view)
	if view.hasPosition(s.playback.at) {
		s.update()
	} else {
		s.playback.jump(view.from)
	}
}

func (s *Screen) setView(view stretch) {
	s.playback.view = view
	s.plot()
	s.notes.faults.fill()
}

// around returns so many moves with a position in their middle, as far as the game's ends allow.
func (s *Screen) around(at, length int) stretch {
	length = min(max(length, fewestInView), s.playback.length())
	from := min(max(0, at-length/2), s.playback.length()-length)
	return stretch{from: from, to: from + length}
}

func (s *Screen) stretchAt(at int) stretch {
	move := min(at, s.playback.length()-1)
	return s.stretches[slices.IndexFunc(s.stretches, func(v stretch) bool { return v.hasMove(move) })]
}

// keepInView moves a view that the board has left.
func (s *Screen) keepInView() {
	switch p := s.playback; {
	case !s.isZoomed() || p.view.hasPosition(p.at):
	case p.view.tile != 0:
		s.setView(s.stretchAt(p.at))
	default:
		s.setView(s.around(p.at, p.view.length()))
	}
}

func (s *Screen) canZoomIn() bool { return s.isLong() && s.playback.view.length() > mostWithoutZoom }

// zoomIn goes to the board's stretch, and from there to a quarter of what is in view.
func (s *Screen) zoomIn() {
	const share = 4
	switch p := s.playback; {
	case !s.canZoomIn():
	case !s.isZoomed() && len(s.stretches) > 1:
		s.zoomTo(s.stretchAt(p.at))
	default:
		s.zoomTo(s.around(p.at, p.view.length()/share))
	}
}

func (s *Screen) zoomOut() {
	if s.isZoomed() {
		s.zoomTo(s.playback.whole())
	}
}

func (s *Screen) zoomToDrag(from, to float32) {
	first, last := s.playback.movesAlong(from), s.playback.movesAlong(to)
	s.zoomTo(s.around((first+last+1)/2, last-first))
}

// nextStretch goes round them, and the whole game.
func (s *Screen) nextStretch() {
	next := slices.Index(s.stretches, s.playback.view) + 1
	switch isDragged := s.isZoomed() && next == 0; {
	case !s.isLong():
	case isDragged || next == len(s.stretches):
		s.zoomOut()
	default:
		s.zoomTo(s.stretches[next])
	}
}

func (s *Screen) viewName() string {
	text, view := s.needs.Kit.Words, s.playback.view
	switch {
	case !s.isZoomed():
		return text.Text("review.whole")
	case view.tile != 0:
		return text.Fill("review.stretch", words.Args{"Tile": words.Tile(view.tile)})
	}
	return text.Number(int64(view.from+1)) + "–" + text.Number(int64(view.to))
}

func (s *Screen) shortViewName() string {
	switch view := s.playback.view; {
	case !s.isZoomed():
		return s.needs.Kit.Words.Text("review.whole_short")
	case view.tile != 0:
		return words.Tile(view.tile)
	}
	return "…"
}

// withZoomButton puts one beside the chart of a long game.
func (s *Screen) withZoomButton() fyne.CanvasObject {
	k := s.needs.Kit
	name := k.Either(s.isZoomed, "review.zoom_out", "review.zoom_in")
	button := k.NewButton(kit.Round, kit.IconZoomIn, name, func() {
		if s.isZoomed() {
			s.zoomOut()
		} else {
			s.zoomIn()
		}
	})
	return kit.NewGroup(func(size fyne.Size) {
		side := kit.Target * k.Zoom()
		if button.Icon = kit.IconZoomIn; s.isZoomed() {
			button.Icon = kit.IconZoomOut
		}
		kit.Put(button, size.Width-side, (size.Height-side)/2, side, side)
		if button.Hidden = !s.isLong(); !button.Hidden {
			size.Width -= side + kit.Gap*k.Zoom()/2
		}
		s.chart.Resize(size)
	}, s.chart, button)
}
