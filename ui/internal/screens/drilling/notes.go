package drilling

import (
	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/drill"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/widgets/advice"
)

func (s *Screen) subtitle() string {
	if s.run.IsOwn() {
		return s.moveName(s.run.Moves)
	}
	return words.Join(s.moveName(s.run.Moves), s.needs.Kit.Words.Count("drill.free_cells", s.run.FreeCells))
}

// reading is of the last move that has been weighed.
func (s *Screen) reading() advice.Reading {
	text, last := s.needs.Kit.Words, s.run.last
	kept := text.Fill("drill.share", words.Args{"Share": drill.Percent(text, 100*s.run.Kept)})
	reading := advice.Reading{Name: text.Text("drill.strip"), Figure: kept, Share: float32(s.run.Kept)}
	if last != nil {
		reading.Name = words.Join(
			commentary.DirectionName(text, last.Played),
			commentary.GradeName(text, last.Grade()),
			commentary.Chance(text, &last.Choices, last.Played))
	}
	return reading
}

// note keeps the last fault on show, as a quick player has moved on before reading it.
func (s *Screen) note() advice.Note {
	text, r := s.needs.Kit.Words, s.run
	switch fault := r.lastFault; {
	case r.isSummedUp():
		return s.result()
	case r.Outcome() != drill.Open:
		return advice.Note{Heading: s.ending(), Text: text.Text("drill.weighing")}
	case fault != nil && s.isLive():
		better := words.Args{"Name": commentary.DirectionName(text, fault.Best)}
		cost := s.cost(fault.Played, fault.ChanceLost(fault.Played))
		return advice.Note{
			Heading: words.Join(s.moveName(fault.Number), cost),
			Text:    s.slip(fault),
			Figures: []advice.Figure{
				{Diagram: fault.Why.Played, Caption: commentary.DirectionName(text, fault.Played)},
				{Diagram: fault.Why.Better, Caption: text.Fill("drill.better", better)},
			},
		}
	}
	note := advice.Note{Heading: s.aim(), Text: text.Text("drill.how")}
	if r.Best > 0 {
		note.Text = text.Fill("drill.how_often", words.Args{"Best": drill.Percent(text, float64(r.Best))})
	}
	return note
}

func (s *Screen) slip(fault *drill.Weighed) string {
	text, last := s.needs.Kit.Words, s.run.last
	if s.run.IsHopeless(last.Chances[last.Played]) {
		return text.Text("drill.wrecked")
	}
	return commentary.Slip(text, fault.Played, fault.Why)
}

func (s *Screen) aim() string {
	text, goal := s.needs.Kit.Words, s.run.Goal()
	if goal.Merge != 0 {
		return text.Fill("drill.aim_merge", words.Args{"Tile": words.Tile(goal.Merge)})
	}
	return text.Fill("drill.aim", words.Args{"Tile": words.Tile(goal.Tile)})
}

func (s *Screen) moveName(number int) string {
	text := s.needs.Kit.Words
	return text.Fill("move_count", words.Args{"Count": text.Number(int64(number))})
}

func (s *Screen) cost(played grid.Direction, points float32) string {
	text := s.needs.Kit.Words
	return text.Fill("drill.cost", words.Args{
		"Played": commentary.DirectionName(text, played),
		"Points": text.Rounded(float64(points), 1),
	})
}

var endingMessages = map[drill.Outcome]string{
	drill.Won:     "practice.met",
	drill.Stuck:   "practice.stuck",
	drill.Broken:  "drill.broken",
	drill.GivenUp: "drill.given_up",
}

func (s *Screen) ending() string { return s.needs.Kit.Words.Text(endingMessages[s.run.Outcome()]) }

func (s *Screen) result() advice.Note {
	text, r := s.needs.Kit.Words, s.run
	note := advice.Note{
		Heading: s.ending(),
		Result:  puzzle.ResultOf(r.Outcome() == drill.Won),
		Text:    r.Judgement(text) + "\n" + s.standings[r.Name].Rate(text),
	}
	for _, costly := range r.Costliest {
		note.Figures = append(note.Figures, advice.Figure{
			Diagram: review.Diagram{Board: costly.Board.Grid()},
			Caption: s.moveName(costly.Number) + "\n" + s.cost(costly.Fault, costly.Points),
		})
	}
	return note
}
