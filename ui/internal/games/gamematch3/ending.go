package gamematch3

import (
	"strconv"
	"strings"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/internal/records"
	"tilewise/internal/saves/session"
	"tilewise/logic/match3"
	"tilewise/ui/internal/widgets/gamecards"
)

// nearMiss is the share of its goals, in hundredths, from which a lost level was close.
const nearMiss = 85

func (g *game) Ending(latest *session.Snapshot) gamecards.Message {
	text, level := g.screen.Kit.Words, latest.Rules.Match3.Level
	retry := gamecards.Choice{Label: text.Label("retry"), Do: g.screen.NewGame}
	if !latest.Won {
		return gamecards.Message{
			Title:     text.Label(lossTitle(latest)),
			Detail:    func() string { return describeLoss(text, latest) },
			Primary:   retry,
			Secondary: gamecards.Choice{Label: text.Label("undo"), Do: g.screen.Undo},
		}
	}
	return gamecards.Message{
		Title:     text.Label("level.won"),
		Detail:    func() string { return describeWin(text, level.Stars, latest.Score) },
		Stars:     level.Stars.For(latest.Score),
		Primary:   g.nextLevelChoice(level.ID),
		Secondary: retry,
	}
}

func (g *game) DailyResult(try records.Entry) (name, result string) {
	text := g.screen.Kit.Words
	result = text.Text("record.daily_not_cleared")
	if try.Won {
		stars := strings.Repeat("★", try.Stars) + strings.Repeat("☆", gamecards.MostStars-try.Stars)
		result = words.Join(stars, text.Fill("level.points", words.Args{"Score": text.Number(try.Score)}))
	}
	return text.Text("level.daily"), result
}

// nextLevelChoice leads from a level that is won to the next, or to the picker if there is none.
func (g *game) nextLevelChoice(won string) gamecards.Choice {
	label, builtIn := g.screen.Kit.Words.Label, levels.BuiltIn()
	number, err := strconv.Atoi(won)
	if hasNext := err == nil && number >= 1 && number < len(builtIn); !hasNext {
		return gamecards.Choice{Label: label("levels"), Do: g.openLevels}
	}
	return gamecards.Choice{Label: label("level.next"), Do: func() { g.enter(builtIn[number], func() {}) }}
}

func describeWin(text *words.Catalog, stars match3.Stars, score int64) string {
	args := words.Args{"Score": text.Number(score)}
	earned := stars.For(score)
	if earned == len(stars) {
		return text.Fill("level.points", args)
	}
	args["Total"] = text.Number(stars[earned])
	return text.Fill("level.won_next", args)
}

func lossTitle(latest *session.Snapshot) string {
	switch {
	case latest.Moves != latest.Rules.Match3.Level.Moves:
		return "level.stuck"
	case shareDone(latest) >= nearMiss:
		return "level.close"
	}
	return "level.lost"
}

func describeLoss(text *words.Catalog, latest *session.Snapshot) string {
	goals := match3.Goals(latest.State)
	if len(goals) == 0 {
		return text.Fill("level.points", words.Args{"Score": text.Number(latest.Score)})
	}
	args := words.Args{"Count": text.Number(shareDone(latest)), "Value": describeOpenGoals(text, goals)}
	return text.Fill("level.lost_detail", args)
}

// shareDone returns how much of its goals a game has done, in hundredths. Each goal weighs the same.
func shareDone(latest *session.Snapshot) (share int64) {
	const whole = 100
	wanted, goals := match3.Goals(latest.First), match3.Goals(latest.State)
	for i, goal := range goals {
		share += whole * max(0, wanted[i].Left-goal.Left) / wanted[i].Left
	}
	return share / int64(max(1, len(goals)))
}
