package focus

import (
	"math"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/verdict"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twin"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/charts"
)

func (s *Screen) title() string {
	tile := records.Summarise(s.game.Record()).TopTile
	return s.needs.Kit.Words.Fill("habit.made", words.Args{"Tile": words.Tile(tile)})
}

// scoreLine names no usual score until there are a few games for it to be of.
func (s *Screen) scoreLine() string {
	text := s.needs.Kit.Words
	args := words.Args{"Score": text.Number(s.game.State().Score())}
	if s.verdict == nil || len(s.verdict.Games.Latest) < verdict.LearnedGames {
		return text.Fill("habit.points", args)
	}
	args["Value"] = commentary.RoundScore(text, s.verdict.Games.MeanScore())
	return text.Fill("habit.usual", args)
}

func (s *Screen) habitNote() advice.Note {
	text, v := s.needs.Kit.Words, s.verdict
	switch {
	case v == nil:
		return advice.Note{Text: text.Text("habit.thinking")}
	case v.Focus == nil:
		return advice.Note{Heading: commentary.FocusLine(text, v), Text: commentary.FocusDetail(text, v)}
	}
	note := advice.Note{
		Caption: text.Text("habit.caption"),
		Heading: commentary.HabitName(text, v.Focus.Habit),
		Text:    commentary.FocusDetail(text, v),
	}
	if v.Example != nil {
		note.Figures = s.figures(v.Example)
		note.Footnote = commentary.Slip(text, v.Example.Played, &v.Example.Why)
	}
	return note
}

func (s *Screen) figures(e *verdict.Example) []advice.Figure {
	text := s.needs.Kit.Words
	named := func(message string, dir grid.Direction) string {
		return text.Fill(message, words.Args{"Name": commentary.DirectionName(text, dir)})
	}
	when := text.Fill("habit.move", words.Args{"Count": text.Number(int64(e.Move + 1))})
	source, shown := s.verdict.Games.Latest[e.Game].Record(), s.game.Record()
	if source.ID != shown.ID || play.SharedStart(source.Moves, shown.Moves) <= e.Move {
		when = text.Text("habit.other_game")
	}
	return []advice.Figure{
		{Diagram: e.Why.Before, Caption: when},
		{Diagram: e.Why.Played, Caption: named("habit.yours", e.Played)},
		{Diagram: e.Why.Better, Caption: named("habit.better", e.Better)},
	}
}

func (s *Screen) praiseNote() (note advice.Note) {
	if s.verdict != nil && s.verdict.Praise != nil {
		note.Heading, note.Text = commentary.OnPraise(s.needs.Kit.Words, s.verdict.Praise)
		note.IsPraise = true
	}
	return note
}

// focus is empty while there is none. A part is drawn once more as it leaves the sheet.
func (s *Screen) focus() (focus twin.Prospect) {
	if s.verdict != nil && s.verdict.Focus != nil {
		focus = *s.verdict.Focus
	}
	return focus
}

func (s *Screen) keptReading() advice.Reading    { return s.reading("habit.kept", s.focus().Tally) }
func (s *Screen) coachedReading() advice.Reading { return s.reading("habit.kept_coached", s.coached) }

func (s *Screen) reading(message string, tally twin.Tally) advice.Reading {
	text := s.needs.Kit.Words
	figure := commentary.TimesInTen(text, tally)
	return advice.Reading{Name: text.Text(message), Figure: figure, Share: float32(tally.Share())}
}

func (s *Screen) worthLine() string {
	text, focus := s.needs.Kit.Words, s.focus()
	if focus.Gain == 0 {
		return ""
	}
	return text.Fill("habit.expect", words.Args{
		"Score": commentary.RoundScore(text, focus.Score),
		"Value": commentary.RoundScore(text, s.verdict.Twin.Score),
	})
}

func (s *Screen) lessonName() string {
	if taught := s.focusLesson(); taught != nil {
		return commentary.LessonName(s.needs.Kit.Words, taught)
	}
	return ""
}

func (s *Screen) plot(chances []twin.Chance) *charts.Plot {
	text, moves := s.needs.Kit.Words, len(chances)-1
	movesAlong := func(along float32) int { return int(math.Round(float64(along) * float64(moves))) }
	return &charts.Plot{
		Stretches: advice.TraceOwnChances(chances, moves),
		Height:    func(share float32) string { return text.Percent(float64(share)) },
		Along:     func(along float32) string { return text.Number(int64(movesAlong(along))) },
		Read: func(along float32) (caption, figure string) {
			at := movesAlong(along)
			args := words.Args{
				"Tile":  words.Tile(chances[at].Tile),
				"Count": text.Number(int64(at)),
				"Value": commentary.OwnChance(text, chances[at]),
			}
			return text.Fill("chance.own", args), text.Fill("replay.reading", args)
		},
	}
}
