// Package drill has the endgames that strong players practise: a try at one, what it says of the player, and how
// the tries are kept.
package drill

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"

	"tilewise/internal/learn/puzzle"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

// FourChance is the odds of a 4 in all drills.
const FourChance = twenty48.StandardFourChance

// Shape is how the large tiles lie.
type Shape string

// The shapes.
const (
	Snake Shape = "snake"
	Block Shape = "block"
)

// Drill is a position to play out.
type Drill struct {
	// Name is what its tries are saved under. That of a player's own position is its board.
	Name  string
	Board grid.Board
	// Shape and FreeCells are those of a drill that is built in.
	Shape     Shape
	FreeCells int

	aim review.Aim
}

// layouts have the largest tile as a, the next as b, and so on. The small tiles keep the large ones from sliding.
var layouts = []struct {
	shape     Shape
	freeCells int
	// With eight cells, a 4096 would be only a 16 away.
	firstGoal int64
	board     string
}{
	{Snake, 10, 4096, "0,2,0,0/0,0,0,0/2,4,f,e/a,b,c,d"},
	{Block, 10, 4096, "0,0,0,0/0,2,0,0/c,d,f,2/a,b,e,4"},
	{Snake, 8, 8192, "0,2,0,0/0,0,4,0/h,g,f,e/a,b,c,d"},
	{Block, 8, 8192, "0,2,0,0/g,h,4,2/c,d,f,2/a,b,e,4"},
}

const lastGoal = 65536

// All returns those that are built in, by their goals, with the large tiles at the bottom left.
var All = sync.OnceValue(func() (all []*Drill) {
	for goal := layouts[0].firstGoal; goal <= lastGoal; goal *= 2 {
		for _, l := range layouts {
			if goal >= l.firstGoal {
				name := fmt.Sprintf("%s-%d-%d", l.shape, l.freeCells, goal)
				board := filled(l.board, goal)
				all = append(all, &Drill{Name: name, Board: board, Shape: l.shape, FreeCells: l.freeCells})
			}
		}
	}
	return all
})

func filled(layout string, goal int64) grid.Board {
	for place, letter := range "abcdefgh" {
		layout = strings.Replace(layout, string(letter), fmt.Sprint(goal>>(place+1)), 1)
	}
	board, err := twenty48.ReadBoard(layout)
	if err != nil {
		panic(err) // A test reads them all.
	}
	return board.Grid()
}

// MayBeKnown is a quick test of whether a table knows a position.
func MayBeKnown(board grid.Board) bool {
	const aimsWithNoTable = 2
	return len(review.AimsOn(board, FourChance)) > aimsWithNoTable && !twenty48.BoardOf(board).Over()
}

// Own returns the drill of a position, or nil unless a table knows it and gives it a chance. It can be slow.
func Own(board grid.Board) *Drill {
	aim, isKnown := review.NewJudge(FourChance).EndgameAim(board)
	if !isKnown {
		return nil
	}
	return &Drill{Name: NameOf(board), Board: board, aim: aim}
}

// NameOf returns that of a position's drill.
func NameOf(board grid.Board) string { return twenty48.BoardOf(board).String() }

// IsOwn reports whether it is a player's position.
func (d *Drill) IsOwn() bool { return d.Shape == "" }

// Goal returns what it is played to.
func (d *Drill) Goal() review.Goal { return d.aim.GoalOn(d.Board) }

// In returns its board in a player's home. A position of their own is there already.
func (d *Drill) In(home puzzle.Home) grid.Board {
	if d.IsOwn() {
		return d.Board
	}
	return home.Symmetry().Board(d.Board)
}

// start may swap the 2s with the 4s, and adds a small tile or two. It leaves a position of the player's own as it is, as
// that would be another position.
func (d *Drill) start(home puzzle.Home, random *rand.Rand) grid.Board {
	const shareOfFours = 0.3
	board := d.In(home)
	if d.IsOwn() {
		return board
	}
	swaps := random.IntN(2) == 0
	for cell, piece := range board.All {
		if swaps && (piece == given.Two || piece == given.Four) {
			board.Set(cell, given.Two+given.Four-piece)
		}
	}
	for range 1 + random.IntN(2) {
		tile := twenty48.BoardOf(board).NewTile(shareOfFours, random.Uint64())
		board.Set(tile.At, tile.Piece)
	}
	return board
}
