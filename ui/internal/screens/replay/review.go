package replay

import (
	"image/color"
	"maps"
	"slices"

	"tilewise/logic/review"
	"tilewise/theme"
	"tilewise/ui/internal/advice"
	"tilewise/ui/internal/kit"
)

// mostDots keeps a chart readable: only the worst moves are marked.
const mostDots = 24

// dotSizes grow with the fault, so that colour is not the only signal.
var dotSizes = map[review.Grade]float32{review.Inaccuracy: 0.09, review.Mistake: 0.12, review.Blunder: 0.15}

// advanceReview starts or cancels the review and, once that is done, starts or ends a practice.
func (s *Screen) advanceReview() {
	switch {
	case s.playback.length() == 0:
	case s.grader.isRunning():
		s.grader.stop()
	case s.grader.report == nil:
		s.grader.start(s.playback.game)
	case s.practice == nil:
		s.startPractice()
	default:
		s.endPractice()
	}
	s.update()
}

func (s *Screen) showReport() {
	report := s.grader.report
	outlook := make([]float64, len(report.Moves))
	for i := range report.Moves {
		outlook[i] = float64(report.Moves[i].Outlook)
	}
	var dots []kit.Dot
	for _, move := range slices.Backward(report.Worst(mostDots)) {
		grade := report.Moves[move].Grade()
		dots = append(dots, kit.Dot{
			At:     s.playback.along(move),
			Size:   dotSizes[grade],
			Colour: func(look *theme.Look) color.NRGBA { return advice.GradeColour(look, grade) },
		})
	}
	s.chart.Plot(outlook, dots...)
	s.needs.Library.KeepAccuracy(s.playback.game, report.Accuracy)
	s.update()
}

func (s *Screen) goToFault(way int) {
	if fault, found := s.grader.nextFault(s.playback.at, way); found {
		s.jump(fault)
	}
}

func (s *Screen) verdict() *review.Move { return s.grader.verdict(s.playback.at) }

// choices returns what the badges compare. They would give a practice away, and flicker in play.
func (s *Screen) choices() *review.Choices {
	verdict := s.verdict()
	isAsking := s.practice != nil && !s.practice.solved
	if verdict == nil || isAsking || s.playback.isPlaying() || s.overlay.IsOpen() {
		return nil
	}
	return &verdict.Choices
}

// bars compare the directions or, at the game's end, count the moves of each grade.
func (s *Screen) bars() (bars []kit.Bar) {
	if s.grader.report == nil || s.verdict() != nil {
		return s.badges.Bars()
	}
	k, counts := s.needs.Kit, s.grader.counts
	most := slices.Max(slices.Collect(maps.Values(counts)))
	for grade := review.Best; grade <= review.Blunder; grade++ {
		bars = append(bars, kit.Bar{
			Label:  advice.GradeName(k.Words, grade),
			Note:   k.Words.Number(int64(counts[grade])),
			Share:  float32(counts[grade]) / float32(most),
			Colour: advice.GradeColour(k.Look(), grade),
		})
	}
	return bars
}
