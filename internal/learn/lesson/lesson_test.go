package lesson

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/review"
)

func TestEveryLessonIsWholeInBothLanguages(t *testing.T) {
	require.GreaterOrEqual(t, len(All()), 8)
	english, chinese := words.New("en"), words.New("zh-CN")
	seen := map[string]bool{}
	for _, l := range All() {
		assert.Same(t, l, Named(l.Name))
		assert.GreaterOrEqual(t, len(l.Positions), 6, l.Name)
		assert.GreaterOrEqual(t, len(l.Demo.Turns), 3, l.Name)
		for _, id := range []string{l.Title, l.Idea, l.Ask} {
			assert.True(t, english.Has(id) && chinese.Has(id), id)
			assert.NotRegexp(t, `(?i)\b(push|slide|move|go) (up|down|left|right)\b|bottom`, english.Text(id),
				"%s: the board may be turned", l.Name)
			assert.NotRegexp(t, `[左右]|向[上下]|底`, chinese.Text(id), "%s: the board may be turned", l.Name)
		}
		for _, task := range l.Tasks() {
			assert.False(t, seen[task], "%s is set twice", task)
			seen[task] = true
		}
	}
}

func TestEveryReasonLeadsToALessonThatHasIt(t *testing.T) {
	for _, reason := range []review.Reason{
		review.RisksDeath, review.NearsDeath, review.LeavesCorner, review.StaysOut,
		review.ForcesMove, review.UnlocksRow, review.TrapsTile, review.BreaksChain,
		review.LeavesTrapped, review.LeavesJammed, review.SkipsMerge, review.KeepsApart,
	} {
		require.NotNil(t, For(reason), reason)
		hasIt := func(p Position) bool { return p.Reason == reason }
		assert.True(t, slices.ContainsFunc(For(reason).Positions, hasIt), reason)
	}
	assert.Nil(t, For(""))
}

// homes has each of a player's, and nil for a player with none.
func homes() []*puzzle.Home {
	all := []*puzzle.Home{nil}
	for home := range puzzle.Homes {
		all = append(all, &home)
	}
	return all
}

func TestNoDirectionIsTheUsualAnswerInAnyCorner(t *testing.T) {
	for _, home := range homes() {
		var overall [4]int
		total := 0
		for _, l := range All() {
			var counts [4]int
			for i, position := range l.Positions {
				answer := position.Turned(HomeFor(i, home).Symmetry()).Answer
				counts[answer]++
				overall[answer]++
				total++
			}
			assert.LessOrEqual(t, slices.Max(counts[:]), len(l.Positions)/3, l.Name)
		}
		assert.Less(t, float64(slices.Max(overall[:]))/float64(total), 0.3)
	}
}

func TestPositionsAreShownInThePlayersCorner(t *testing.T) {
	topRight := puzzle.AtTop | puzzle.AtRight
	for i, position := range Named("hold").Positions {
		home, found := puzzle.HomeOf(position.Turned(HomeFor(i, &topRight).Symmetry()).Board.Grid())
		require.True(t, found)
		assert.Equal(t, grid.Cell{Col: 3}, home.Symmetry().Cell(grid.Cell{Row: 3}, 4))
	}
}

func TestAFinaleEndsWhenItIsMetOrItsMovesRunOut(t *testing.T) {
	begin := func(text string, tile int64, moves int) *Playout {
		var b board
		require.NoError(t, b.UnmarshalText([]byte(text)))
		finale := &Finale{Board: b.Board, Tile: tile, Moves: moves, InCorner: true}
		return finale.Begin(0, rand.New(rand.NewPCG(1, 1)))
	}
	p := begin("0,0,0,0/0,0,0,0/0,0,0,0/512,64,64,128", 128, 5)
	assert.Equal(t, Open, p.Outcome(), "a tile that is there already is not made")
	assert.Nil(t, p.Move(grid.Down))
	p.Move(grid.Left)
	assert.Equal(t, Met, p.Outcome())
	assert.Nil(t, p.Move(grid.Left))

	p = begin("0,0,0,0/0,0,0,0/0,0,0,0/512,64,64,128", 128, 1)
	p.Move(grid.Right)
	assert.Equal(t, OutOfMoves, p.Outcome(), "the largest tile has left its corner")
}
