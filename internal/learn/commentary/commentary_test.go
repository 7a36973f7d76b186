package commentary

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/review"
)

func TestAFigureClaimsNoMoreThanIsKnown(t *testing.T) {
	tile, living := review.Goal{Tile: 2048}, review.Goal{Moves: 500}
	for want, c := range map[string]review.Choices{
		"37%":            {Goal: tile, Chances: [4]float32{36.6}},
		"100%, then 41%": {Goal: tile, Chances: [4]float32{100}, MakesGoal: [4]bool{true}, NextChances: [4]float32{41}},
		">99%":           {Goal: living, Chances: [4]float32{100}},
		"2.1%":           {Goal: tile, Chances: [4]float32{2.14}},
		"<0.1%":          {Goal: tile},
		"<1%":            {Goal: tile, Best: grid.Down, Chances: [4]float32{0.6, 50}},
		"0%":             {Goal: tile, Dangers: [4]float32{100}},
		"at least 78%":   {Goal: tile, Chances: [4]float32{78.9}, Exact: [4]bool{true}},
	} {
		c.Legal[grid.Up] = true
		assert.Equal(t, want, Chance(words.New("en"), &c, grid.Up))
	}
}

func TestEveryReasonHasItsWordsInEveryLanguage(t *testing.T) {
	reasons := []review.Reason{
		"", review.RisksDeath, review.NearsDeath, review.LeavesCorner, review.StaysOut, review.ForcesMove,
		review.UnlocksRow, review.TrapsTile, review.BreaksChain, review.SkipsMerge, review.KeepsApart,
		review.LeavesTrapped, review.LeavesJammed,
	}
	choices := review.Choices{
		Goal:    review.Goal{Tile: 2048},
		Legal:   [4]bool{true, true},
		Chances: [4]float32{80, 40},
	}
	for _, language := range words.Languages() {
		text, said := words.New(language), map[string]bool{}
		for _, reason := range reasons {
			why := &review.Explanation{
				Reason: reason,
				Tile:   64,
				Odds:   10,
				Moves:  2,
				Line:   []grid.Direction{grid.Left},
			}
			report := &review.Report{Moves: []review.Move{{Played: grid.Down, Choices: choices, Why: why}}}
			for _, sentence := range []string{Verdict(text, &report.Moves[0]), MomentName(text, report, review.Moment{})} {
				assert.NotRegexp(t, `^\w+\.\w+$|<no value>`, sentence)
				said[sentence] = true
			}
		}
		assert.Len(t, said, 2*len(reasons))
	}
}

func TestAMoveThatItselfTakesTheCornerIsSaidTo(t *testing.T) {
	position := playtest.Typed(t, "2,4,2,0/4,2,8,4/16,32,4,8/0,512,128,64").State().Board()
	move := review.Move{Played: grid.Right}
	move.Goal.Tile, move.Legal = 2048, [4]bool{grid.Left: true, grid.Right: true}
	move.Why = &review.Explanation{Reason: review.StaysOut, Tile: 512, BetterOdds: 100, Moves: 1}
	move.Best, move.Chances = grid.Left, [4]float32{grid.Left: 80}
	move.Why.Better.Board = position
	assert.Contains(t, Verdict(words.New("en"), &move), "can be in a corner within 1 move")
	move.Why.Better.Board = playtest.Typed(t, "2,4,2,0/4,2,8,4/16,32,4,8/512,128,64,0").State().Board()
	assert.Equal(t, "Left puts the 512 in a corner. Right leaves it out.", Verdict(words.New("en"), &move))
}

func TestASwingIsTheDifferenceOfTheFiguresOnShow(t *testing.T) {
	choices := review.Choices{Legal: [4]bool{true, true}, Chances: [4]float32{83.4, 66.6}}
	report := &review.Report{Moves: []review.Move{{Played: grid.Down, Choices: choices}}}
	assert.Equal(
		t,
		"16",
		Swing(words.New("en"), report, review.Moment{Swing: choices.ChanceLost(grid.Down)}),
		"83 less 67",
	)
}

func TestASwingIsLeftOutWhereTheGradeIsForARisk(t *testing.T) {
	choices := review.Choices{Legal: [4]bool{true, true}, Chances: [4]float32{7.2, 0.7}}
	report := &review.Report{Moves: []review.Move{{Played: grid.Down, Choices: choices}}}
	assert.Equal(t, "6.5", Swing(words.New("en"), report, review.Moment{}))
	report.Moves[0].Risks[grid.Down], report.Moves[0].Dangers[grid.Down] = 90, 90
	require.Equal(t, review.Mistake, report.Moves[0].Grade())
	assert.Empty(t, Swing(words.New("en"), report, review.Moment{}))
}
