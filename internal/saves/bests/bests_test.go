package bests

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/logic/match3"
	"tilewise/logic/play"
)

func level(rule match3.Rule, moves int, stars match3.Stars) play.Rules {
	return play.RulesMatch3(
		match3.Rules{Rule: rule, Level: match3.Level{ID: "1", Moves: moves, Stars: stars}},
	)
}

func TestALevelHasABestForEachRuleAndEdition(t *testing.T) {
	stars := match3.Stars{100, 200, 300}
	lines := level(match3.Lines, 10, stars)
	groups := level(match3.Groups, 10, stars)
	longer := level(match3.Lines, 11, stars)
	first := For(lines, 250)
	scores := first.With(For(groups, 150)).With(For(lines, 120))
	assert.EqualValues(t, 250, scores.Under(lines))
	assert.EqualValues(t, 150, scores.Under(groups))
	assert.Zero(t, scores.Under(longer))
	assert.EqualValues(
		t,
		250,
		scores.Under(level(match3.Lines, 10, match3.Stars{1, 2, 3})),
		"the task is the same",
	)
	assert.Equal(t, For(groups, 150), scores.Above(first))
	assert.Equal(t, For(lines, 250), first, "scores never change")
}

// An older version on another machine fills in a level's Best. The two must not correct each other for ever.
func TestALevelsLeftOverBestIsNoDifference(t *testing.T) {
	scores := For(level(match3.Lines, 10, match3.Stars{}), 250)
	assert.True(t, scores.Equal(scores.With(Scores{Best: 250})))
	assert.False(t, Scores{}.Equal(Scores{Best: 250}))
}
