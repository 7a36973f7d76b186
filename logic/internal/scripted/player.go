// Package scripted has players of 2048 that play as people do: they keep a corner, look a tile or two
// ahead, and misjudge a little. The coach learns its chances from one, and is tested on others.
package scripted

import (
	"math"
	"math/rand/v2"

	"tilewise/logic/grid"
	"tilewise/logic/internal/ntuple"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// Skill is how well a player follows its style.
type Skill struct {
	// Lookahead is how many new tiles it looks past, and one more if no more than Crowded cells are empty.
	Lookahead, Crowded int
	// Error is the standard deviation of its judgement of each move, in the style's units.
	Error float64
	// Insight is what the solver's network adds on 4×4 for a board on which nothing can go wrong.
	Insight float64
}

// Player is for one goroutine.
type Player struct {
	// Skill and Odds may change between moves.
	Skill Skill
	Odds  twenty48.Odds

	style Style
	rules wideboard.Rules
	lines [1 << cacheBits]studied
	tiles [twenty48.MaxSize]float64
}

// New returns a player that keeps the top left corner, and expects the standard odds.
func New(style Style, skill Skill, size int) *Player {
	return &Player{
		Skill: skill,
		Odds:  twenty48.StandardOdds,
		style: style,
		rules: wideboard.Rules{Size: size},
	}
}

// Move returns the player's choice and the board after it, or false if the game is over.
func (p *Player) Move(b wideboard.Board, random *rand.Rand) (grid.Direction, wideboard.Board, bool) {
	chosen, highest := grid.Up, math.Inf(-1)
	options := p.rules.After(b)
	for dir := range options {
		after := &options[dir]
		if after.Equal(&b) {
			continue
		}
		if seen := p.Opinion(&b, after, random); seen > highest {
			chosen, highest = grid.Direction(dir), seen
		}
	}
	return chosen, options[chosen], options[chosen] != b
}

// Opinion returns how good the player thinks a move is, which leads from one board to another.
func (p *Player) Opinion(before, after *wideboard.Board, random *rand.Rand) float64 {
	depth := p.Skill.Lookahead
	if p.Skill.Crowded > 0 && before.Empties(p.rules.Size) <= p.Skill.Crowded {
		depth++
	}
	return p.expect(after, depth) + p.insight(after) + p.Skill.Error*random.NormFloat64()
}

// expect averages over the new tiles. Like a person, it thinks of a 4 only when there is little room.
func (p *Player) expect(after *wideboard.Board, depth int) float64 {
	const littleRoom = 2
	if depth == 0 {
		return p.worth(after)
	}
	var sum float64
	empties := after.Empties(p.rules.Size)
	for row, cells := range after[:p.rules.Size] {
		for col := range p.rules.Size {
			if after.At(row, col) != 0 {
				continue
			}
			after.Set(row, col, 1)
			worth := p.best(after, depth-1)
			if empties <= littleRoom {
				after.Set(row, col, 2)
				worth += p.Odds.FourChance() * (p.best(after, depth-1) - worth)
			}
			after[row] = cells
			sum += worth
		}
	}
	return sum / float64(empties)
}

func (p *Player) best(b *wideboard.Board, depth int) float64 {
	// lost is far below any live board: people shun a death that they can see.
	const lost = -1e9
	var options [4]wideboard.Board
	p.rules.Push(*b, &options)
	best := lost
	for dir := range options {
		if after := &options[dir]; !after.Equal(b) {
			best = max(best, p.expect(after, depth))
		}
	}
	return best
}

func (p *Player) insight(after *wideboard.Board) float64 {
	if p.Skill.Insight == 0 {
		return 0
	}
	small, _ := ntuple.Downgrade(after)
	return p.Skill.Insight * float64(ntuple.Shipped().Value(small)) / ntuple.Safe
}

func (p *Player) worth(b *wideboard.Board) (worth float64) {
	var columns wideboard.Board
	b.Transpose(&columns)
	for i := range p.rules.Size {
		row, column := b[i]|uint64(i)<<indexShift|isRow, columns[i]|uint64(i)<<indexShift|isColumn
		known := &p.lines[row*scatter>>(64-cacheBits)]
		if known.key != row {
			*known = p.study(row)
		}
		worth += known.worth
		known = &p.lines[column*scatter>>(64-cacheBits)]
		if known.key != column {
			*known = p.study(column)
		}
		worth += known.worth
	}
	return worth
}

// A line's key has its cells, and above them its place.
const (
	indexShift      = 48
	isRow, isColumn = 1 << 56, 1 << 57

	cacheBits = 17
	scatter   = 0x9e3779b97f4a7c15
)

type studied struct {
	key   uint64
	worth float64
}

func (p *Player) study(key uint64) studied {
	line := Line{
		Tiles:    p.tiles[:p.rules.Size],
		Index:    int(uint8(key >> indexShift)),
		IsColumn: key&isColumn != 0,
	}
	for i := range line.Tiles {
		line.Tiles[i] = float64(uint8(key >> (8 * i)))
	}
	return studied{key, p.style(line)}
}
