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

// turn plays one swap to its end, on a state that nobody else has yet.
type turn struct {
	*state
	rule Rule
	// dice is nil for the bot, which may not see the pieces to come.
	dice    *dice.Dice
	hitMoss bool
	// spare counts the moves that the finale has turned into points.
	spare int
	// told is nil where nobody is watching.
	told *Story
}

func (s *state) newTurn(told *Story) turn {
	return turn{state: s, rule: s.rules.Rule, dice: &s.dice, told: told}
}

// perform changes the board. Every change goes through here, so the steps cannot disagree with it.
func (t *turn) perform(phase grid.Phase) {
	t.board = phase.Apply(t.board)
	if t.told != nil && len(phase) > 0 {
		standing := Standing{Score: t.score, Moves: t.moves + t.spare, Goals: t.goals(), Won: t.won}
		t.told.Phases = append(t.told.Phases, phase)
		t.told.Standings = append(t.told.Standings, standing)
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
	t.moves++
	t.perform(SwapPhase(&t.board, m))
	t.perform(spread(&t.board, m))
	t.cascade(t.firstWave(m), t.rule.wildWaves())
	if !t.hitMoss {
		t.growMoss()
	}
}

// firstWave is what a swap sets off.
func (t *turn) firstWave(m grid.Move) *wave {
	w := &wave{board: &t.board}
	combined := combines(t.board.At(m.From), t.board.At(m.To()))
	if combined {
		w.combine(m)
	}
	for _, found := range t.rule.matches(&t.board) {
		// A candy that goes off in a pair is spent, and makes nothing of the line that it lands in.
		if !combined || !slices.Contains(found.cells, m.From) && !slices.Contains(found.cells, m.To()) {
			w.clear(found, &m)
		}
	}
	return w
}

// cascade clears a wave, and all that follow from it. The first so many refills may match by chance.
func (t *turn) cascade(w *wave, wildWaves int) {
	for number := 1; number <= maxWaves && w.hit != (cellSet{}); number++ {
		t.settle(w, number)
		t.refill(number > wildWaves)
		*w = wave{board: &t.board}
		for _, found := range t.rule.matches(&t.board) {
			w.clear(found, nil)
		}
	}
}

// settle scores a wave, and takes its pieces off the board.
func (t *turn) settle(w *wave, number int) {
	phase, told := w.effects, Wave{Made: w.made}
	for cell, piece := range t.board.All {
		switch {
		case !w.hit.has(cell):
		case fixed(piece):
			told.Struck = append(told.Struck, cell)
			phase = append(phase, t.damage(cell))
		default:
			told.Cleared = append(told.Cleared, cell)
			phase = t.take(phase, cell, w.made, number)
		}
	}
	if t.told == nil {
		t.perform(phase)
		return
	}
	pace(phase, &w.first)
	t.perform(phase)
	t.told.Waves = append(t.told.Waves, told)
	t.told.Standings[len(t.told.Standings)-1].Wave = number
}

// damage scores a hit on a fixed piece.
func (t *turn) damage(cell grid.Cell) grid.Step {
	piece := t.board.At(cell)
	t.score += blockerPoints
	switch KindOf(piece) {
	case Strong:
		return grid.Step{Kind: grid.Merge, Piece: Piece(NoColour, Blocker), At: cell}
	case Caged:
		t.done.cages++
		return grid.Step{Kind: grid.Merge, Piece: Piece(ColourOf(piece), Plain), At: cell}
	case Blocker:
		t.done.stones++
	case Moss:
		t.hitMoss = true
	default:
	}
	return grid.Step{Kind: grid.Clear, Piece: piece, At: cell}
}

// take scores a candy, and adds the steps in which it clears or turns special.
func (t *turn) take(phase grid.Phase, cell grid.Cell, made []Made, wave int) grid.Phase {
	step := grid.Step{Kind: grid.Clear, Piece: t.board.At(cell), At: cell}
	t.score += candyPoints * int64(wave)
	if colour := ColourOf(step.Piece); colour != NoColour {
		t.done.colours[colour-Red]++
	}
	if i := slices.IndexFunc(made, func(made Made) bool { return made.At == cell }); i >= 0 {
		step.Kind, step.Piece = grid.Merge, made[i].Piece
		t.score += specialPoints[KindOf(step.Piece)]
	}
	phase = append(phase, step)
	if t.board.Floor(cell) > 0 {
		t.score += jellyPoints
		phase = append(phase, grid.Step{Kind: grid.Peel, At: cell})
	}
	return phase
}

// draw puts a new candy on a cell, with one draw. A calm one makes no match there, if any colour does that.
func (t *turn) draw(b *grid.Board, at grid.Cell, calm bool) {
	kind := KindOf(b.At(at)) // A layout may have a cage for it.
	choices := make([]grid.Piece, 0, MaxColours)
	for _, wary := range [...]bool{calm, false} {
		for colour := Red; int(colour) <= t.rules.Level.Colours; colour++ {
			if b.Set(at, Piece(colour, kind)); !wary || !t.rule.matchesAt(b, at) {
				choices = append(choices, b.At(at))
			}
		}
		if len(choices) > 0 {
			break
		}
	}
	b.Set(at, choices[t.dice.Pick(len(choices))])
}
