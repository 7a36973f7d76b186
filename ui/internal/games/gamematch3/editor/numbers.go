package editor

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/levels/draft"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/widgets/form"
	"tilewise/ui/internal/widgets/kit"
)

// number is one that a stepper sets in a draft.
type number struct {
	label func() string
	stops func(draft.Draft) []float64
	get   func(draft.Draft) int64
	set   func(*draft.Draft, int64)
}

// field returns the number that lies at one place in a draft.
func field[T int | int64](
	label func() string,
	stops func(draft.Draft) []float64,
	at func(*draft.Draft) *T,
) number {
	return number{
		label: label,
		stops: stops,
		get:   func(d draft.Draft) int64 { return int64(*at(&d)) },
		set:   func(d *draft.Draft, value int64) { *at(d) = T(value) },
	}
}

// counting returns stops from the first to the last, by a step. Any more follow those.
func counting(first, last, step int, more ...float64) (stops []float64) {
	for stop := first; stop <= last; stop += step {
		stops = append(stops, float64(stop))
	}
	return append(stops, more...)
}

func always(stops []float64) func(draft.Draft) []float64 {
	return func(draft.Draft) []float64 { return stops }
}

func (s *Screen) row(n number) *form.Row {
	row := form.NewRow(s.Kit, n.label, kit.Fixed(""), form.NewStepper(s.Kit, n.label, form.Steps{
		Stops: func() []float64 { return n.stops(s.history.Now()) },
		Value: func() float64 { return float64(n.get(s.history.Now())) },
		Set:   func(value float64) { s.change(n.label(), func(d *draft.Draft) { n.set(d, int64(value)) }) },
		Text: func(value float64) string {
			if value == 0 {
				return "–"
			}
			return s.Kit.Words.Number(int64(value))
		},
	}))
	row.IsSlim = true
	return row
}

func (s *Screen) movesRow() *form.Row {
	stops := always(counting(1, 50, 1, 55, 60, 70, 80, 99, 150, 200, 500, match3.MaxMoves))
	moves := func(d *draft.Draft) *int { return &d.Moves }
	return s.row(field(s.Kit.Words.Label("editor.moves"), stops, moves))
}

func (s *Screen) sizeRows() []*form.Row {
	label, sides := s.Kit.Words.Label, always(counting(match3.MinSide, grid.MaxSide, 1))
	colours := always(counting(match3.MinColours, match3.MaxColours, 1))
	return []*form.Row{
		s.row(number{
			label: label("editor.rows"),
			stops: sides,
			get:   func(d draft.Draft) int64 { return int64(d.Board.Rows) },
			set:   func(d *draft.Draft, rows int64) { d.Resize(int8(rows), d.Board.Cols) },
		}),
		s.row(number{
			label: label("editor.columns"),
			stops: sides,
			get:   func(d draft.Draft) int64 { return int64(d.Board.Cols) },
			set:   func(d *draft.Draft, cols int64) { d.Resize(d.Board.Rows, int8(cols)) },
		}),
		s.row(field(label("editor.colours"), colours, func(d *draft.Draft) *int { return &d.Colours })),
	}
}

// goalRow sets a goal that does not follow from the board alone.
type goalRow struct {
	*form.Row
	isPossible func(draft.Draft) bool
}

func (s *Screen) goalRows() []goalRow {
	label := s.Kit.Words.Label
	upTo := func(most func(draft.Draft) int) func(draft.Draft) []float64 {
		return func(d draft.Draft) []float64 { return counting(0, most(d), 1) }
	}

	scores := always(counting(0, 20_000, 1000, 25_000, 30_000, 40_000, 50_000, 75_000, 100_000))
	toBreak, toOpen := upTo(draft.Draft.StonesOnBoard), upTo(draft.Draft.CagesOnBoard)
	stones := field(label("editor.stones"), toBreak, func(d *draft.Draft) *int { return &d.Stones })
	cages := field(label("editor.cages"), toOpen, func(d *draft.Draft) *int { return &d.Cages })
	rows := []goalRow{
		s.goalRow(match3.Goal{Kind: match3.StoneGoal}, stones),
		s.goalRow(match3.Goal{Kind: match3.CageGoal}, cages),
		s.fruitRow(),
	}
	for colour := match3.Red; colour <= match3.Orange; colour++ {
		rows = append(rows, s.colourRow(colour))
	}
	score := field(label("editor.score"), scores, func(d *draft.Draft) *int64 { return &d.Score })
	return append(rows, s.goalRow(match3.Goal{Kind: match3.ScoreGoal}, score))
}

// fruitRow begins at what the board has, as all of that is always asked for.
func (s *Screen) fruitRow() goalRow {
	const most = 30
	return s.goalRow(match3.Goal{Kind: match3.FruitGoal}, number{
		label: s.Kit.Words.Label("editor.fruit"),
		stops: func(d draft.Draft) []float64 {
			if d.BasketsOnBoard() == 0 && d.Fruit == 0 {
				return nil
			}
			return counting(d.FruitOnBoard(), max(most, d.Fruit), 1)
		},
		get: func(d draft.Draft) int64 { return int64(max(d.Fruit, d.FruitOnBoard())) },
		set: func(d *draft.Draft, fruit int64) { d.Fruit = int(fruit) },
	})
}

// colourRow is always there, as the number of colours is set on the same sheet.
func (s *Screen) colourRow(colour match3.Colour) goalRow {
	label := func() string {
		return s.Kit.Words.Fill("editor.collect", words.Args{"Name": candies.ColourName(s.Kit.Words, colour)})
	}
	stops := func(d draft.Draft) []float64 {
		if int(colour) > d.Colours {
			return nil
		}
		return counting(0, 100, 5, 120, 150, 200, 300, 500)
	}
	collect := field(label, stops, func(d *draft.Draft) *int { return &d.Collect[colour-match3.Red] })
	row := s.goalRow(match3.Goal{Kind: match3.ColourGoal, Colour: colour}, collect)
	row.isPossible = func(draft.Draft) bool { return true }
	return row
}

// goalRow takes no new goal in a level that has all that it may.
func (s *Screen) goalRow(goal match3.Goal, n number) goalRow {
	limited := n
	limited.stops = func(d draft.Draft) []float64 {
		if n.get(d) == 0 && len(s.goals) == match3.MaxGoals {
			return nil
		}
		return n.stops(d)
	}
	row, sign, flag := s.row(limited), candies.NewGallery().NewImage(), kit.NewGlyph()
	row.SetSign(kit.NewGroup(func(size fyne.Size) {
		look, middle := s.Kit.Look(), fyne.NewPos(size.Width/2, size.Height/2)
		if goal.Kind == match3.ScoreGoal {
			flag.Show(kit.IconFlag, look.Accent, middle, size.Width)
		} else {
			sign.Draw(candies.Picture{Subject: levelview.SignOf(goal), Look: look}, middle, size.Width, 1)
		}
	}, sign.Object, flag.Object))
	return goalRow{row, func(d draft.Draft) bool { return len(n.stops(d)) > 1 }}
}
