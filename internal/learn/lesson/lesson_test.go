package lesson

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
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

func basics() []*Lesson {
	return slices.DeleteFunc(slices.Clone(All()), func(l *Lesson) bool { return !l.IsBasic })
}

func TestEachHabitHasABasicLessonAndTheFirstLessonHasTheSmallestTiles(t *testing.T) {
	for h := range habit.All.Each {
		require.NotNil(t, Named(h.String()), h)
		assert.True(t, Named(h.String()).IsBasic, h)
	}
	for i, l := range basics() {
		require.Same(t, All()[i], l, "the basic ones come first")
		var largest int64 = 128
		if i == 0 {
			largest = 32
		}
		assert.False(t, review.IsForcedOut(l.Finale.Board.Grid()), l.Name)
		boards := []twenty48.Board{l.Demo.Board, l.Finale.Board}
		for _, p := range l.Positions {
			boards = append(boards, p.Board)
		}
		for _, b := range boards {
			assert.LessOrEqual(t, twenty48.TopTile(b.Grid()), largest, "%s: %v", l.Name, b)
		}
	}
}

// Players take the basic lessons in their own order, so each has to respect all the others.
func TestNoAnswerBreaksAHabitUnlessAnAdvancedLessonNamesItInItsIdea(t *testing.T) {
	for _, l := range All() {
		for _, p := range l.Positions {
			for h := range habit.All.Each {
				watch := review.Watch{Habits: habit.SetOf(h), Corner: habit.BottomLeft}
				if watch.Keeps(p.Board.Grid(), FourChance).Has(p.Answer) {
					continue
				}
				assert.False(t, l.IsBasic, "%s: %v breaks %s", l.Name, p, h)
				for _, text := range []*words.Catalog{words.New("en"), words.New("zh-CN")} {
					assert.Contains(t, text.Text(l.Idea), text.Text(HabitTitle(h)), l.Name)
				}
			}
		}
	}
}

func TestNoDirectionIsTheUsualAnswerInAnyCorner(t *testing.T) {
	for home := range puzzle.Homes {
		var advanced [4]int
		total := 0
		for _, l := range All() {
			var counts [4]int
			for i, position := range l.Positions {
				answer := position.Turned(l.HomeFor(i, home).Symmetry()).Answer
				if counts[answer]++; !l.IsBasic {
					advanced[answer]++
					total++
				}
			}
			// The basic ones keep one edge, so only three directions are ever right, and in the first only two.
			most := len(l.Positions) / 3
			if l.IsBasic {
				most = len(l.Positions) / 2
			}
			assert.LessOrEqual(t, slices.Max(counts[:]), most, l.Name)
		}
		assert.Less(t, float64(slices.Max(advanced[:]))/float64(total), 0.3)
	}
}

func TestPositionsAreShownInThePlayersCorner(t *testing.T) {
	topRight := puzzle.AtTop | puzzle.AtRight
	for _, l := range []*Lesson{Named("hold"), Named("lock")} {
		for i, position := range l.Positions {
			home, found := puzzle.HomeOf(position.Turned(l.HomeFor(i, topRight).Symmetry()).Board.Grid())
			require.True(t, found)
			assert.Equal(t, grid.Cell{Col: 3}, l.Watch(home).Corner.Cell(4))
		}
	}
}

func TestWhatWasSolvedInAnEarlierReleaseStaysSolved(t *testing.T) {
	text, err := os.ReadFile("testdata/first-lessons.json")
	require.NoError(t, err)
	log, err := progress.Decode(text)
	require.NoError(t, err)
	require.Len(t, log, 67)
	for _, l := range All() {
		isNew := slices.Contains([]string{"three", "spare", "edge"}, l.Name)
		assert.Equal(t, !isNew, l.IsFinished(log), l.Name)
	}
	assert.Equal(t, 4, Named("corner").Results(log[:4]).Count(puzzle.Solved))
	assert.Equal(t, 6, Named("hold").Results(log[:12]).Count(puzzle.Solved), "its finale is still open")
	assert.Equal(t, Named("three"), Named("corner").Next(log))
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
