package verdict

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/logic/solver"
)

// championsGame has the solver's moves, as if a player had made them.
func championsGame(tb testing.TB, seed uint64, moves int) *play.Game {
	tb.Helper()
	game, champion := playtest.Dealt(tb, 4, seed), solver.New(solver.Fast)
	for range moves {
		move, _ := champion.Move(game.State())
		_, err := game.Play(move)
		require.NoError(tb, err)
	}
	return game
}

func BenchmarkVerdict(b *testing.B) {
	for name, game := range map[string]*play.Game{
		"cycled": playtest.Cycle(b, playtest.Dealt(b, 4, 1), nil),
		"strong": playtest.Cycle(b, championsGame(b, 7, 500), nil),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := Reach(b.Context(), Games{Latest: []*play.Game{game}}, Plan{})
				require.NoError(b, err)
			}
		})
	}
}
