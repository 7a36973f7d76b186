// Package sandbox is a board of 2048 to try things on: any move, any new tile and any edit, each of which
// can be taken back. It is no game, and nothing of it is saved.
package sandbox

import (
	"math/rand/v2"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// Step is a position, and how it came about. Its exported fields never change.
type Step struct {
	Transition *grid.Transition
	// Move is nil unless a move led here.
	Move *grid.Direction
	// AwaitsTile is true after a move whose new tile the player has yet to place.
	AwaitsTile bool
	// Placed is the cell of the move's new tile, if the player chose it.
	Placed *grid.Cell

	parent   *Step
	children []*Step
	// next is the child that was on show last.
	next *Step
}

// Board returns the position.
func (s *Step) Board() grid.Board { return s.Transition.After }

// Sandbox is lines of steps, and a place in one of them.
type Sandbox struct {
	rules  play.Rules
	random *rand.Rand
	roots  []*Step
	// line goes through the current step, which is at that place in it.
	line []*Step
	at   int
	// entered is the last edit, or nil.
	entered *Step
}

// New begins at a position. New tiles come at the odds of the rules, from random. They never come from the
// dice of a game, which would give away what that game deals next.
func New(rules play.Rules, board grid.Board, random *rand.Rand) *Sandbox {
	s := &Sandbox{random: random}
	s.Visit(rules, board)
	return s
}

// Now returns the step that the sandbox stands on.
func (s *Sandbox) Now() *Step { return s.line[s.at] }

// At returns how many steps lead to the current one.
func (s *Sandbox) At() int { return s.at }

// Len counts the steps of the current line after its first, with those that were taken back.
func (s *Sandbox) Len() int { return len(s.line) - 1 }

// Seek goes to a step, or to the nearer end.
func (s *Sandbox) Seek(at int) { s.at = min(s.Len(), max(0, at)) }

// FourChance returns the odds of a 4.
func (s *Sandbox) FourChance() float64 { return s.rules.FourChance }

// Move pushes the tiles, and reports whether any moved. It adds a random tile if told to, or the one that
// the same move had before.
func (s *Sandbox) Move(dir grid.Direction, addsTile bool) bool {
	before := twenty48.BoardOf(s.Now().Board())
	after, _ := before.Slide(dir)
	if after == before || s.Now().AwaitsTile {
		return false
	}
	isKnown := func(step *Step) bool { return step.Move != nil && *step.Move == dir && !step.AwaitsTile }
	if known := slices.IndexFunc(s.Now().children, isKnown); addsTile && known >= 0 {
		s.GoTo(s.Now().children[known])
		return true
	}
	transition := &grid.Transition{Before: before.Grid(), After: after.Grid(), Phases: before.Steps(dir)}
	if addsTile {
		transition = withTile(transition, s.randomTile(after))
	}
	s.add(&Step{Transition: transition, Move: &dir, AwaitsTile: !addsTile})
	return true
}

func (s *Sandbox) randomTile(board twenty48.Board) grid.Step {
	return board.NewTile(s.rules.FourChance, s.random.Uint64())
}

// withTile returns a move with its new tile, in place of any that it had.
func withTile(move *grid.Transition, tile grid.Step) *grid.Transition {
	slides, arrivals := move.Phases[0], grid.Phase{tile}
	for _, step := range move.Phases[1] {
		if step.Kind != grid.Appear {
			arrivals = append(arrivals, step)
		}
	}
	after := arrivals.Apply(slides.Apply(move.Before))
	return &grid.Transition{Before: move.Before, After: after, Phases: []grid.Phase{slides, arrivals}}
}

// Place gives the last move its new tile, or replaces the one that the player placed. It reports whether
// it could: the cell must be free, and a tile that came at random stays.
func (s *Sandbox) Place(cell grid.Cell, piece grid.Piece) bool {
	now := s.Now()
	board := now.Board()
	wasPlaced := now.Placed != nil
	takesTile := now.AwaitsTile || wasPlaced
	isFree := board.At(cell) == grid.Empty || (wasPlaced && *now.Placed == cell)
	if !takesTile || !isFree {
		return false
	}
	tile := grid.Step{Kind: grid.Appear, Piece: piece, At: cell}
	s.replace(&Step{Transition: withTile(now.Transition, tile), Move: now.Move, Placed: &cell})
	return true
}

// Deal gives a move that still waits for its new tile a random one.
func (s *Sandbox) Deal() {
	if now := s.Now(); now.AwaitsTile {
		tile := s.randomTile(twenty48.BoardOf(now.Board()))
		s.Place(tile.At, tile.Piece)
	}
}

// CanBegin reports whether a game could go on from the position.
func (s *Sandbox) CanBegin() bool {
	return !s.Now().AwaitsTile && !twenty48.BoardOf(s.Now().Board()).Over()
}

// Begin returns a new game from the position, with no points yet.
func (s *Sandbox) Begin(player string) (*play.Game, error) {
	setup := play.Deal(s.rules)
	setup.Rules.Size = int(s.Now().Board().Rows)
	setup.Start = play.Start{Board: s.String()}
	return play.New(setup, player)
}

// String returns the position in the game's notation.
func (s *Sandbox) String() string { return twenty48.BoardOf(s.Now().Board()).String() }
