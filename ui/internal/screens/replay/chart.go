package replay

import (
	"image/color"
	"slices"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/charts"
)

// sampleScores replays a stretch of the game for each point of the chart.
func sampleScores(game *play.Game) []int64 {
	moves := len(game.Record().Moves)
	scores := make([]int64, max(2, min(charts.MostPoints, moves+1)))
	for i := range scores {
		scores[i] = game.At(i * moves / (len(scores) - 1)).Score()
	}
	return scores
}

// plot shows the chances once the review has them, and the scores until then.
func (s *Screen) plot() {
	if s.grader.report == nil {
		s.chart.Plot(s.scorePlot())
	} else {
		s.chart.Plot(s.chancePlot())
	}
}

func (s *Screen) scorePlot() *charts.Plot {
	text, p, most := s.needs.Kit.Words, s.playback, max(2, slices.Max(s.scores))
	plot := &charts.Plot{
		Height: func(share float32) string { return text.Number(int64(float64(share) * float64(most))) },
		Along:  s.nameMoveAlong,
	}
	other := s.rival
	if other != nil {
		most = max(most, slices.Max(other.scores))
		plot.Other = traceScores(other.scores, p.along(other.length()), most)
	}
	plot.Stretches = traceScores(s.scores, p.along(max(1, p.length())), most)
	plot.Read = func(along float32) (caption, figure string) {
		moves := p.movesAlong(along)
		scoreIn := func(game *play.Game) string {
			return text.Number(game.At(min(moves, len(game.Record().Moves))).Score())
		}
		figure = s.reading(moves, scoreIn(p.game))
		if other != nil {
			figure += words.Dot + s.rivalName() + " " + scoreIn(other.game)
		}
		return text.Text("replay.scores"), figure
	}
	return plot
}

// traceScores spreads the scores over a share of the chart's length.
func traceScores(scores []int64, length float32, most int64) []charts.Stretch {
	points := make([]charts.Point, len(scores))
	for i, score := range scores {
		points[i] = charts.Point{
			Along:  length * float32(i) / float32(len(scores)-1),
			Height: float32(score) / float32(most),
		}
	}
	return []charts.Stretch{{Points: points}}
}

func (s *Screen) chancePlot() *charts.Plot {
	text, report, view := s.needs.Kit.Words, s.chartedReport(), s.playback.view
	plot := &charts.Plot{
		Stretches: traceChances(report, view),
		Dots:      s.dots(report),
		Height:    func(share float32) string { return text.Percent(float64(share)) },
		Along:     s.nameMoveAlong,
	}
	var other *review.Report
	if s.rival != nil && s.rival.report != nil {
		other = s.rival.report
		plot.Other = traceChances(other, view)
	}
	plot.Read = func(along float32) (caption, figure string) {
		moves := s.playback.movesAlong(along)
		chanceIn := func(r *review.Report) string {
			if r.Own != nil {
				return commentary.OwnChance(text, r.Own[min(moves, len(r.Moves))])
			}
			choices := r.At(min(moves, len(r.Moves)))
			return commentary.Chance(text, choices, choices.Best)
		}
		// A verdict goes by the number of the move that is to be made.
		figure = s.reading(min(moves+1, s.playback.span), chanceIn(report))
		if other != nil {
			figure += words.Dot + s.rivalName() + " " + chanceIn(other)
		}
		return s.nameChance(report, min(moves, len(report.Moves))), figure
	}
	return plot
}

// chartedReport has the player's own chances, unless there is a rival's line. Two players compare only by a third's.
func (s *Screen) chartedReport() *review.Report {
	charted := *s.grader.report
	if s.rival != nil {
		charted.Own = nil
	}
	return &charted
}

func (s *Screen) nameChance(report *review.Report, at int) string {
	text := s.needs.Kit.Words
	if report.Own == nil {
		return commentary.LongGoalName(text, report.At(at).Goal)
	}
	args := words.Args{"Tile": words.Tile(report.Own[at].Tile)}
	if s.isPlayers() {
		return text.Fill("chance.own", args)
	}
	return text.Fill("chance.theirs", args)
}

func (s *Screen) nameMoveAlong(along float32) string {
	text := s.needs.Kit.Words
	if s.playback.movesAlong(along) == 0 {
		return text.Text("replay.start")
	}
	return text.Number(int64(s.playback.movesAlong(along)))
}

func (s *Screen) reading(move int, figure string) string {
	text := s.needs.Kit.Words
	return text.Fill("replay.reading", words.Args{"Count": text.Number(int64(move)), "Value": figure})
}

// dots are larger for a weightier moment, so that colour is not the only signal.
func (s *Screen) dots(report *review.Report) (dots []charts.Dot) {
	const mistakeRadius, radius, turningRadius, mostMistakes = 2.5, 4, 6, 60
	view, least := s.playback.view, review.Mistake
	if s.isZoomed() {
		least = review.Inaccuracy
	}
	isOutOfView := func(move int) bool { return !view.hasMove(move) }
	faults := slices.DeleteFunc(report.Worst(len(report.Moves)), isOutOfView)
	for _, index := range faults[:min(mostMistakes, len(faults))] {
		move := &report.Moves[index]
		if _, isMoment := report.MomentAt(index); move.Grade() >= least && !isMoment {
			chance := chanceAfter(report, review.Moment{Move: index})
			dots = append(dots, charts.Dot{
				Point:  charts.Point{Along: s.playback.along(index), Height: chance / 100},
				Radius: mistakeRadius,
				Colour: func(look *theme.Look) color.NRGBA { return advice.GradeColour(look, move.Grade()) },
			})
		}
	}
	for _, moment := range report.Moments {
		if !view.hasMove(moment.Move) {
			continue
		}
		dot := charts.Dot{
			Point: charts.Point{
				Along:  s.playback.along(moment.Move),
				Height: chanceAfter(report, moment) / 100,
			},
			Radius: radius,
			Colour: func(look *theme.Look) color.NRGBA { return momentColour(look, report, moment) },
		}
		if moment.IsTurningPoint {
			dot.Radius = turningRadius
		}
		dots = append(dots, dot)
	}
	return dots
}

func chanceAfter(report *review.Report, moment review.Moment) float32 {
	move := &report.Moves[moment.Move]
	switch {
	case report.Own != nil:
		return report.Own[moment.Move].Points
	case moment.Kind == review.BadLuck:
		return report.At(moment.Move + 1).Chance()
	}
	return move.Chances[move.Played]
}

// traceChances returns a line for each goal, on a chart of some moves. It goes through a sample of the
// positions, and through every key moment, so that each fall is there at its true depth.
func traceChances(report *review.Report, view stretch) (lines []charts.Stretch) {
	const mostSamples = 240
	last := min(view.to, len(report.Moves))
	if report.Own != nil {
		return advice.TraceOwnChances(report.Own[view.from:last+1], view.length())
	}
	add := func(at int, chance float32) {
		line := &lines[len(lines)-1]
		point := charts.Point{Along: float32(at-view.from) / float32(view.length()), Height: chance / 100}
		line.Points = append(line.Points, point)
	}
	for at := view.from; at <= last; at++ {
		choices := report.At(at)
		isNewGoal := at == view.from || choices.Goal != report.At(at-1).Goal
		if isNewGoal {
			if at > view.from {
				add(at, 100)
			}
			lines = append(lines, charts.Stretch{Name: words.Tile(choices.Goal.Tile)})
			add(at, choices.Chance()) // Twice, as a goal that begins at the last position needs a line too.
		}
		moment, isKey := report.MomentAt(at)
		isSample := at%(view.length()/mostSamples+1) == 0 || at >= last-1
		if isKey || isNewGoal || isSample {
			add(at, choices.Chance())
		}
		if isKey {
			add(at, chanceAfter(report, moment))
		}
	}
	return lines
}
