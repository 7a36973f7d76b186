package verdict

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/logic/solver"
)

func BenchmarkVerdict(b *testing.B) {
	strong, player := playtest.Dealt(b, 4, 7), solver.New(solver.Fast)
	for range 500 {
		move, _ := player.Move(strong.State())
		_, err := strong.Play(move)
		require.NoError(b, err)
	}
	for name, game := range map[string]*play.Game{
		"cycled": playtest.Cycle(b, playtest.Dealt(b, 4, 1), nil),
		"strong": playtest.Cycle(b, strong, nil),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := Reach(b.Context(), Games{Latest: []*play.Game{game}}, Plan{})
				require.NoError(b, err)
			}
		})
	}
}
