package commentary

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/words"
)

func TestAFigureClaimsNoMoreThanIsKnown(t *testing.T) {
	tile, living := review.Goal{Tile: 2048}, review.Goal{Moves: 500}
	for want, c := range map[string]review.Choices{
		"37%":          {Goal: tile, Chances: [4]float32{36.6}},
		"100%":         {Goal: tile, Chances: [4]float32{100}},
		">99%":         {Goal: living, Chances: [4]float32{100}},
		"<1%":          {Goal: tile},
		"0%":           {Goal: tile, Risks: [4]float32{100}},
		"at least 78%": {Goal: tile, Chances: [4]float32{78.9}, Exact: [4]bool{true}},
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
	for _, language := range []string{"en", "zh-CN"} {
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
