//go:build !race

package dailylevel

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/match3"
)

var newYear = time.Date(2027, time.January, 1, 9, 0, 0, 0, time.UTC)

func TestEachDayHasALevelOfItsOwnThatTheBotWins(t *testing.T) {
	const days = 14
	layouts := map[string]bool{}
	for day := range days {
		game := Game(newYear.AddDate(0, 0, day), "")
		for !game.State().Over() {
			best, _ := match3.BestMove(game.State())
			_, err := game.Play(best)
			require.NoError(t, err)
		}
		level := game.Record().Rules.Match3.Level
		assert.True(t, game.State().Won(), level.ID)
		assert.GreaterOrEqual(t, level.Moves-game.Record().Cursor, slack, level.ID)
		layouts[level.Layout] = true
	}
	assert.Len(t, layouts, days)
}

// Players of different releases must get the same level on the same day.
func TestTheLevelOfADateIsFixed(t *testing.T) {
	evening := time.Date(2027, time.January, 1, 23, 59, 0, 0, time.FixedZone("", -11*60*60))
	setup := Setup(evening)
	assert.Equal(t, Setup(newYear), setup)
	assert.Equal(t, match3.Level{
		ID: "20270101",
		Layout: "_,_,F,.,F,_,_/_,.,.,.,.,.,_/.,.,.,.,.,.,./.,.,.,.,.,.,./.,#,.,.,.,#,./" +
			".,#,#,.,#,#,./#,##,##,.,##,##,#/.,.,.,.,.,.,./U,U,U,U,U,U,U",
		Colours: 5,
		Moves:   22,
		Collect: [match3.MaxColours]int{4: 20},
		Stars:   match3.Stars{4100, 7800, 10400},
		Edition: 2,
		Stones:  12,
	}, setup.Rules.Match3.Level)
}

func BenchmarkSetup(b *testing.B) {
	for day := newYear; b.Loop(); day = day.AddDate(0, 0, 1) {
		Setup(day)
	}
}
