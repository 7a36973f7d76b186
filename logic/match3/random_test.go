//go:build !race

package match3

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
)

func randomLevel(random *rand.Rand) Level {
	level := EndlessLevel()
	level.Colours = MinColours + random.IntN(3)
	words := strings.Fields(strings.Repeat(". ", 20) + ".~ .~~ _ _ # ##~ *")
	rows, cols := make([]string, MinSide+random.IntN(4)), MinSide+random.IntN(4)
	for i := range rows {
		for range cols {
			rows[i] += words[random.IntN(len(words))] + " "
		}
	}
	level.Layout = strings.Join(rows, "/")
	return level
}

// hasMatch looks for three in a line, or under groups for a candy that touches two of its colour.
func hasMatch(rule Rule, b *grid.Board) bool {
	for cell, piece := range b.All {
		var like [4]bool
		count := 0
		for dir := grid.Up; dir <= grid.Right; dir++ {
			if like[dir] = ColourOf(piece) != NoColour && ColourOf(pieceAt(b, cell.Toward(dir))) == ColourOf(piece); like[dir] {
				count++
			}
		}
		if like[grid.Up] && like[grid.Down] || like[grid.Left] && like[grid.Right] || rule == Groups && count >= 2 {
			return true
		}
	}
	return false
}

func TestEveryTurnLeavesABoardAtRest(t *testing.T) {
	for _, rule := range []Rule{Lines, Groups} {
		random, cutShort := rand.New(rand.NewPCG(5, 5)), 0
		for seed := range uint64(60) {
			current, err := Deal(Rules{rule, randomLevel(random)}, seed)
			require.NoError(t, err)
			for range 50 {
				board, moves := current.Board(), legalMoves(current)
				require.False(t, hasGap(&board) || hasMatch(rule, &board) || len(moves) == 0, "%s: %s", rule, current)
				parsed, err := ParseBoard(current.String())
				require.NoError(t, err)
				require.Equal(t, board, parsed)

				m := moves[random.IntN(len(moves))]
				var told Story
				current.(*state).play(m, &told)
				require.True(t, len(told.Waves) >= 1 && len(told.Waves) <= maxWaves, "%d waves", len(told.Waves))
				cutShort += len(told.Waves) / maxWaves
				for _, phase := range current.Steps(m) {
					for _, step := range phase {
						if slices.Contains([]grid.StepKind{grid.Slide, grid.Fall, grid.Shuffle}, step.Kind) && board.Contains(step.From) {
							require.Equal(t, board.At(step.From), step.Piece)
						}
					}
					board = phase.Apply(board)
				}
				next, _ := current.Next(m)
				require.Equal(t, next.Board(), board)
				require.Greater(t, next.Score(), current.Score())
				current = next
			}
		}
		t.Log(rule, "cascades cut short:", cutShort)
		assert.LessOrEqual(t, cutShort, map[Rule]int{Lines: 0, Groups: 30}[rule], "of 3,000 turns")
	}
}

func randomSecondLevel(random *rand.Rand) Level {
	words := strings.Fields(strings.Repeat(". ", 30) + ".~ .~~ _ _ # # ##~ * .c .c~ M F -")
	rows, cols := make([]string, MinSide+random.IntN(3)), MinSide+random.IntN(4)
	for i := range rows {
		for range cols {
			rows[i] += words[random.IntN(len(words))] + " "
		}
	}
	return Level{
		ID:      "random",
		Layout:  strings.Join(append(rows, strings.Repeat("U ", cols)), "/"),
		Colours: 5,
		Moves:   40,
		Fruit:   6,
		Edition: secondEdition,
	}
}

// checkSteps plays a story's phases, and checks that each takes a piece from where it is, to where there is room.
func checkSteps(t *testing.T, board grid.Board, told Story) grid.Board {
	t.Helper()
	for _, phase := range told.Phases {
		lifted := phase.Lift(board)
		for _, step := range phase {
			require.Less(t, int(step.Wait), never-1)
			if step.Kind != grid.Fall && step.Kind != grid.Flow {
				continue
			}
			require.True(t, step.From.Row < 0 || board.At(step.From) == step.Piece && Movable(step.Piece))
			require.True(t, lifted.At(step.At) == grid.Empty && lifted.Floor(step.At) != grid.Hole)
			lifted.Set(step.At, step.Piece)
		}
		board = phase.Apply(board)
	}
	return board
}

func TestEveryTurnOfTheSecondRulesComesToRest(t *testing.T) {
	random, wins := rand.New(rand.NewPCG(6, 6)), 0
	for seed := range uint64(60) {
		rule := [...]Rule{Lines, Groups}[seed%2]
		current, err := Deal(Rules{rule, randomSecondLevel(random)}, seed)
		require.NoError(t, err)
		for !current.Over() {
			moves := legalMoves(current)
			m := moves[random.IntN(len(moves))]
			told := Tell(current, m)
			next, _ := current.Next(m)
			require.Equal(t, next.Board(), checkSteps(t, current.Board(), told))
			last := told.Standings[len(told.Standings)-1]
			require.Equal(t, next.Score(), last.Score)
			require.Equal(t, Goals(next), last.Goals)

			after := *next.(*state)
			require.LessOrEqual(t, after.board.Count(fruit)+after.done.fruit, after.rules.fruitWanted())
			require.True(t, after.Over() || rule.ready(&after.board), after.String())
			idle := after.newTurn(nil)
			idle.refill(true)
			require.Equal(t, next.Board(), after.board, "a piece could still fall")
			parsed, err := ParseBoard(next.String())
			require.NoError(t, err)
			require.Equal(t, next.Board(), clearVacant(parsed))
			current = next
		}
		if current.Won() {
			wins++
		}
	}
	assert.Positive(t, wins)
}
