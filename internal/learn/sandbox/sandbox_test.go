package sandbox

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

const emptyRows = "/0,0,0,0/0,0,0,0/0,0,0,0"

func open(tb testing.TB, board string) *Sandbox {
	game := playtest.Typed(tb, board)
	return New(game.Record().Rules, game.State().Board(), rand.New(rand.NewPCG(1, 1)))
}

func TestAPlacedTileCanBePutRightUntilTheNextMove(t *testing.T) {
	s := open(t, "2,2,0,0"+emptyRows)
	require.True(t, s.Move(grid.Left, false))
	assert.False(t, s.Move(grid.Right, false), "the tile comes first")
	assert.False(t, s.CanBegin())
	assert.False(t, s.Place(grid.Cell{}, given.Two), "the cell is taken")

	require.True(t, s.Place(grid.Cell{Col: 1}, given.Two))
	require.True(t, s.Place(grid.Cell{Col: 1}, given.Four))
	require.True(t, s.Place(grid.Cell{Col: 3}, given.Four))
	assert.Equal(t, "4,0,0,4"+emptyRows, s.String())
	assert.Equal(t, 1, s.Len())

	require.True(t, s.Move(grid.Left, true))
	assert.False(t, s.Place(grid.Cell{Row: 3, Col: 2}, given.Two), "a random tile stays")
}

func TestEveryStepsPhasesLeadToItsBoard(t *testing.T) {
	s, random := open(t, "2,2,0,0"+emptyRows), rand.New(rand.NewPCG(2, 2))
	for range 3000 {
		side := int(s.Now().Board().Rows)
		cell := grid.Cell{Row: int8(random.IntN(side)), Col: int8(random.IntN(side))}
		switch random.IntN(12) {
		case 0:
			s.Seek(s.At() - 1)
		case 1:
			s.Set(cell, grid.Piece(random.IntN(39)))
		case 2:
			s.Resize(MinSize + random.IntN(3))
		case 3, 4:
			s.Place(cell, given.Four)
		case 5:
			s.Deal()
		case 6:
			rows := s.Rows()
			s.GoTo(rows[random.IntN(len(rows))].Step)
		default:
			s.Move(grid.Direction(random.IntN(4)), random.IntN(2) == 0)
		}
		board := s.Now().Transition.Before
		for _, phase := range s.Now().Transition.Phases {
			board = phase.Apply(board)
		}
		require.Equal(t, s.Now().Board(), board)
		if s.CanBegin() {
			_, err := s.Begin("")
			require.NoError(t, err, "%s: %v", s, err)
		}
	}
}

func TestAChangeBeginsAnotherLine(t *testing.T) {
	s := open(t, "2,4,0,0"+emptyRows)
	s.Swap(grid.Cell{}, grid.Cell{Col: 3})
	s.Clear()
	assert.False(t, s.CanBegin())
	s.Seek(1)
	assert.Equal(t, "0,4,0,2"+emptyRows, s.String())
	s.Set(grid.Cell{Col: 1}, given.Four)
	assert.Equal(t, 2, s.Len(), "an edit that changes nothing is no step")
	s.Seek(-5)
	s.Set(grid.Cell{}, grid.Empty)
	assert.Equal(t, 1, s.Len())
}

func listed(s *Sandbox) (rows []string) {
	for _, row := range s.Rows() {
		name := "start"
		if row.Move != nil {
			name = fmt.Sprint(row.Number, row.Move.String())
		} else if row.IsEntered() {
			name = "entered"
		}
		rows = append(rows, strings.Repeat(">", row.Depth)+name)
	}
	return rows
}

func TestASideLineFollowsTheMoveThatItReplaces(t *testing.T) {
	s := open(t, "0,0,0,0/0,8,0,0/0,0,0,0/0,0,0,0")
	for _, dir := range []grid.Direction{grid.Left, grid.Down, grid.Right} {
		require.True(t, s.Move(dir, true))
	}
	end := s.Now()
	s.Seek(1)
	s.Move(grid.Up, true)
	s.Move(grid.Right, true)
	s.Seek(2)
	s.Move(grid.Down, false)
	s.Deal()
	want := []string{"start", "1left", "2down", ">2up", ">3right", ">>3down", "3right"}
	assert.Equal(t, want, listed(s))

	s.Seek(1)
	s.Move(grid.Down, true)
	assert.Equal(t, want, listed(s), "the same move follows its line")
	s.Seek(s.Len())
	assert.Same(t, end, s.Now())
}

func TestAnEntryOutlastsAGoingBackAndAVisitElsewhere(t *testing.T) {
	s := open(t, "2,4,0,0"+emptyRows)
	s.Clear()
	s.Set(grid.Cell{}, 3)
	s.Seek(1) // It was the wrong tile.
	s.Set(grid.Cell{}, 5)
	entry := s.Now()
	s.Move(grid.Right, true)
	assert.Same(t, entry, s.Start())
	s.Seek(0)
	s.Move(grid.Down, true)
	assert.Equal(t, []string{"start", "1down", "entered", "1right"}, listed(s))

	for _, board := range []string{"8,0,0,0", "16,0,0,0"} {
		s.Visit(s.rules, playtest.Board(t, board+emptyRows))
		s.Move(grid.Down, true)
	}
	assert.Equal(t, []string{"start", "1down", "start", "1down", "entered", "1right"}, listed(s))
	assert.Same(t, entry, s.Entered())
}

func TestAGameBeginsFromThePositionAtItsSizeAndOdds(t *testing.T) {
	s := open(t, "2,4,0,0"+emptyRows)
	s.rules.FourChance = 0.5
	s.Enter(playtest.Board(t, "0,0,0,0,8/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0"))
	game, err := s.Begin("")
	require.NoError(t, err)
	assert.Equal(t, s.String(), game.State().String())
	assert.Equal(t, twenty48.Rules{Size: 5, Goal: 2048, FourChance: 0.5}, game.Record().Rules.Rules)
	assert.Equal(t, play.Typed, game.Record().Origin)
}

func TestDigitsGiveTheSmallestTileThatBeginsWithThem(t *testing.T) {
	for digits, want := range map[string]int64{"0": 0, "1": 16, "10": 1024, "2": 2, "25": 256, "65": 65536} {
		piece, found := TileBeginning(digits)
		assert.True(t, found)
		assert.Equal(t, want, twenty48.Value(piece))
	}
	_, found := TileBeginning("42")
	assert.False(t, found)
}
