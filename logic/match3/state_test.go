package match3

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
	"tilewise/logic/internal/dice"
)

func randomLevel(random *rand.Rand) Level {
	level := EndlessLevel()
	level.Colours = MinColours + random.IntN(3)
	words := strings.Fields(strings.Repeat(". ", 20) + ".~ .~~ _ _ # ##~ *")
	rows, cols := make([]string, minSide+random.IntN(4)), minSide+random.IntN(4)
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

func legalMoves(s grid.State) (moves []grid.Move) {
	board := s.Board()
	for cell := range board.All {
		for dir := grid.Up; dir <= grid.Right; dir++ {
			if m := (grid.Move{From: cell, Dir: dir}); s.(*state).rules.Rule.allows(&board, m) {
				moves = append(moves, m)
			}
		}
	}
	return moves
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

func TestALevelEndsAtItsGoalsOrItsLastMove(t *testing.T) {
	level := Level{ID: "1", Colours: 6, Moves: 5, Collect: [MaxColours]int{3}, Layout: BoardText(staged(t, "R~ R G R/././B B Y B"))}
	first, err := Deal(Rules{Lines, level}, 1)
	require.NoError(t, err)
	assert.Equal(t, []Goal{{Kind: ColourGoal, Colour: Red, Left: 3}, {Kind: JellyGoal, Left: 1}}, Goals(first))

	best, _ := BestMove(first)
	won, _ := first.Next(best)
	assert.True(t, won.Won() && won.Over())
	assert.Equal(t, Swap(Lines, first.Board(), best, 1).Gained+4*SparePoints, won.Merit())
	_, ok := won.Next(legalMoves(won)[0])
	assert.False(t, ok)

	level.Moves, level.Score = 1, 1_000_000
	first, err = Deal(Rules{Lines, level}, 1)
	require.NoError(t, err)
	lost, _ := first.Next(best)
	assert.True(t, lost.Over() && !lost.Won())
	assert.Zero(t, lost.Merit())
}

func TestStars(t *testing.T) {
	for score, want := range map[int64]int{1: 1, 199: 1, 200: 2, 300: 3, 9999: 3} {
		assert.Equal(t, want, Stars{100, 200, 300}.For(score), score)
	}
}

func TestTheBotDoesNotSeeTheDice(t *testing.T) {
	for seed := range uint64(30) {
		first, err := Deal(Rules{Lines, EndlessLevel()}, seed)
		require.NoError(t, err)
		other := *first.(*state)
		other.dice = dice.New(seed + 1000)
		want, _ := BestMove(first)
		got, _ := BestMove(&other)
		assert.Equal(t, want, got)
	}
}

func TestUnplayableLevelsAreRefused(t *testing.T) {
	const holes = "/_ _ _ _ _ _/_ _ _ _ _ _/_ _ _ _ _ _/_ _ _ _ _ _/_ _ _ _ _ _"
	for want, spoil := range map[string]func(*Level){
		"starts with a match":   func(l *Level) { l.Layout = "R R R . . ." + holes },
		"no room for a match":   func(l *Level) { l.Layout = ". . # . . #" + holes },
		"6 to 9 rows":           func(l *Level) { l.Layout = ". . ." + holes },
		`"Rx" in row 1`:         func(l *Level) { l.Layout = "Rx . . . . ." + holes },
		`".~~~~" in row 1`:      func(l *Level) { l.Layout = ".~~~~ . . . . ." + holes },
		"4 to 6 colours, not 7": func(l *Level) { l.Colours = 7 },
		"needs 1 to 4 goals":    func(l *Level) { l.ID, l.Moves = "mine", 9 },
		"that it deals":         func(l *Level) { l.Colours, l.Collect[5] = 5, 1 },
	} {
		level := EndlessLevel()
		spoil(&level)
		_, err := Deal(Rules{Lines, level}, 1)
		assert.ErrorContains(t, err, want)
	}
}

// These pin the order of draws and the scoring, on which every saved game rests.
func TestGoldenGames(t *testing.T) {
	for rule, want := range map[Rule]struct {
		last  string
		score int64
	}{
		Lines:  {"P,B,B,Y,P,R/G,_,Y,B,R,P/G,Y,Y,R,P,P/Y,B,G,Y,R,G/P,Y,P,Y,_,G/R,B,*,R,B,R", 358840},
		Groups: {"R,P,R,B,B,G/Y,_,Y,R,G,R/G,B,P,B,G,P/R,G,P,Y,R,P/R,Y,B,B,_,G/B,Y,R,Y,R,B", 772960},
	} {
		level := EndlessLevel()
		level.Colours, level.Layout = 5, ". . . . . ./. _ . . ## ./. . .~ .~~ . ./. . # . . ./. . . . _ ./. . . . . ."
		current, err := Deal(Rules{rule, level}, 2048)
		require.NoError(t, err)
		for i := range 2000 {
			moves := legalMoves(current)
			current, _ = current.Next(moves[i%len(moves)])
		}
		assert.Equal(t, want.last, current.String())
		assert.Equal(t, want.score, current.Score())
	}
}
