//go:build !race

package config

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/selfplay"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// These are the games of `tilewise selfplay --game match3 --level N --games 100`. The race detector would take minutes over them.
func TestTheBotWinsEveryLevelAndTheyGrowHarder(t *testing.T) {
	const games = 100
	levels := BuiltInLevels()
	wins, early, late := make([]int, len(levels)), 0, 0
	for i, level := range levels {
		plan := selfplay.Plan{
			Rules: play.RulesMatch3(
				match3.Rules{Rule: match3.Lines, Level: level.Level},
			),
			Seed:      1,
			Games:     games,
			MaxMoves:  level.Moves,
			NewPlayer: func() selfplay.Player { return match3.BestMove },
		}
		require.NoError(t, plan.Run(func(game selfplay.Result) {
			if game.Last.Won() {
				wins[i]++
			}
		}))
		assert.GreaterOrEqual(t, wins[i], 30, "level %s", level.ID)
	}
	for i := range 10 {
		early, late = early+wins[i], late+wins[len(wins)-1-i]
		assert.True(t, i >= 5 || wins[i] >= 90, "level %d", i+1)
	}
	assert.Less(t, late, early)
	t.Log("wins by level:", wins)
}
