//go:build !race

package levels

import (
	"encoding/json"
	"os"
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
		game := DailyGame(newYear.AddDate(0, 0, day), "")
		for !game.State().Over() {
			best, _ := match3.FirstBot.BestMove(game.State())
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
	setup := DailySetup(Daily(evening).Level)
	assert.Equal(t, DailySetup(Daily(newYear).Level), setup)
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

// The file has levels as players have had them, so it is never to be made again. If this fails, the change to
// the rules, the sketch or FirstBot needs a new edition of its own.
func TestNoDatesLevelHasChanged(t *testing.T) {
	text, err := os.ReadFile("testdata/daily.json")
	require.NoError(t, err)
	var known []match3.Level
	require.NoError(t, json.Unmarshal(text, &known))
	require.NotEmpty(t, known)
	for _, want := range known {
		day, isDaily := DayOf(want.ID)
		require.True(t, isDaily, want.ID)
		level := Daily(day)
		assert.Equal(t, want, level.Level)
		assertReadsBack(t, level)
	}
}

func BenchmarkDaily(b *testing.B) {
	for day := newYear; b.Loop(); day = day.AddDate(0, 0, 1) {
		Daily(day)
	}
}
