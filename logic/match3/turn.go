package match3

import (
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/dice"
)

// maxWaves ends a cascade with a shuffle. Groups in four colours can otherwise feed on themselves.
const maxWaves = 20

// wildWaves is how many refills of a turn may make matches by chance. Later ones avoid it, or
// with few colours, above all in groups, a cascade would run on for minutes.
func (r Rule) wildWaves() int {
	if r == Groups {
		return 1
	}
	return 5
}

// Story tells a turn.
type Story struct {
	Phases   []grid.Phase
	Waves    []Wave
	Shuffled bool
}

// turn plays one swap to its end.
type turn struct {
	rule    Rule
	colours int
	board   grid.Board
	// dice is nil for the bot, which may not see the pieces to come.
	dice      *dice.Dice
	gained    int64
	collected [MaxColours]int
	// told is nil where nobody is watching.
	told *Story
}

// perform changes the board. Every change goes through here, so the steps cannot disagree with it.
func (t *turn) perform(phase grid.Phase) {
	t.board = phase.Apply(t.board)
	if t.told != nil && len(phase) > 0 {
		t.told.Phases = append(t.told.Phases, phase)
	}
}

// SwapPhase returns the steps in which a move's two pieces change places.
func SwapPhase(b *grid.Board, m grid.Move) grid.Phase {
	return grid.Phase{
		{Kind: grid.Slide, Piece: b.At(m.To()), From: m.To(), At: m.From},
		{Kind: grid.Slide, Piece: b.At(m.From), From: m.From, At: m.To()},
	}
}

// play makes a swap that the rule allows, and runs the cascade until the board is at rest.
func (t *turn) play(m grid.Move) {
	t.perform(SwapPhase(&t.board, m))
	t.perform(spread(&t.board, m))
	swap := &m
	for number := 1; number <= maxWaves; number++ {
		w := wave{board: &t.board}
		combined := swap != nil && combines(t.board.At(m.From), t.board.At(m.To()))
		if combined {
			w.combine(m)
		}
		for _, found := range t.rule.matches(&t.board) {
			// A candy that goes off in a pair is spent, and makes nothing of the line that it lands in.
			if !combined || !slices.Contains(found.cells, m.From) && !slices.Contains(found.cells, m.To()) {
				w.clear(found, swap)
			}
		}
		if w.hit == (cellSet{}) {
			return
		}
		t.settle(&w, number)
		t.fall(number > t.rule.wildWaves())
		swap = nil
	}
}

// settle scores a wave, and takes its pieces off the board.
func (t *turn) settle(w *wave, number int) {
	phase, told := w.effects, Wave{Made: w.made}
	for cell, piece := range t.board.All {
		if !w.hit.has(cell) {
			continue
		}
		step := grid.Step{Kind: grid.Clear, Piece: piece, At: cell}
		if blocks(piece) {
			t.gained += blockerPoints
			told.Struck = append(told.Struck, cell)
			if KindOf(piece) == Strong {
				step.Kind, step.Piece = grid.Merge, Piece(NoColour, Blocker)
			}
			phase = append(phase, step)
			continue
		}
		t.gained += candyPoints * int64(number)
		told.Cleared = append(told.Cleared, cell)
		if colour := ColourOf(piece); colour != NoColour {
			t.collected[colour-Red]++
		}
		if i := slices.IndexFunc(w.made, func(made Made) bool { return made.At == cell }); i >= 0 {
			step.Kind, step.Piece = grid.Merge, w.made[i].Piece
			t.gained += specialPoints[KindOf(step.Piece)]
		}
		phase = append(phase, step)
		if t.board.Floor(cell) > 0 {
			t.gained += jellyPoints
			phase = append(phase, grid.Step{Kind: grid.Peel, At: cell})
		}
	}
	t.perform(phase)
	if t.told != nil {
		t.told.Waves = append(t.told.Waves, told)
	}
}

// fall drops pieces past holes and blockers, and fills each column from above. The new pieces are
// drawn column by column from the left, each from the bottom up. Records depend on that order.
func (t *turn) fall(calm bool) {
	var phase grid.Phase
	for col := range t.board.Cols {
		from := grid.Cell{Row: t.board.Rows, Col: col}
		for to := (grid.Cell{Row: t.board.Rows - 1, Col: col}); to.Row >= 0; to.Row-- {
			if t.board.Floor(to) == grid.Hole || blocks(t.board.At(to)) {
				continue
			}
			for from.Row--; from.Row >= 0 && !Movable(t.board.At(from)); {
				from.Row--
			}
			if from != to && (from.Row >= 0 || t.dice != nil) {
				phase = append(phase, grid.Step{Kind: grid.Fall, Piece: pieceAt(&t.board, from), From: from, At: to})
			}
		}
	}
	landed := phase.Apply(t.board)
	for i, step := range phase {
		if step.Piece == grid.Empty {
			phase[i].Piece = t.draw(&landed, step.At, calm)
		}
	}
	t.perform(phase)
}

// draw puts a new candy on a cell, with one draw. A calm one makes no match there, if any colour does that.
func (t *turn) draw(b *grid.Board, at grid.Cell, calm bool) grid.Piece {
	choices := make([]grid.Piece, 0, MaxColours)
	for _, wary := range [...]bool{calm, false} {
		for colour := Red; int(colour) <= t.colours; colour++ {
			if b.Set(at, Piece(colour, Plain)); !wary || !t.rule.matchesAt(b, at) {
				choices = append(choices, b.At(at))
			}
		}
		if len(choices) > 0 {
			break
		}
	}
	b.Set(at, choices[t.dice.Pick(len(choices))])
	return b.At(at)
}
