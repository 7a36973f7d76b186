package match3

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/logic/grid"
	"tilewise/logic/internal/dice"
)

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

func TestALevelEndsAtItsGoalsOrItsLastMove(t *testing.T) {
	level := Level{ID: "1", Colours: 6, Moves: 5, Collect: [MaxColours]int{3}, Layout: BoardText(staged(t, "R~ R G R/././B B Y B"))}
	first, err := Deal(Rules{Lines, level}, 1)
	require.NoError(t, err)
	assert.Equal(t, []Goal{{Kind: ColourGoal, Colour: Red, Left: 3}, {Kind: JellyGoal, Left: 1}}, Goals(first))

	best, _ := BestMove(first)
	won, _ := first.Next(best)
	assert.True(t, won.Won() && won.Over())
	assert.Equal(t, swapOnce(t, Lines, first.Board(), best).Gained+4*sparePoints, won.Merit())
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
		assert.Contains(t, words.English(err), want)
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
