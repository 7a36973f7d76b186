package gamematch3

import (
	"strings"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/internal/saves/session"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gamematch3/journey"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/gamecards"
)

// nearMiss is the share of its goals, in hundredths, from which a lost level was close.
const nearMiss = 85

func (g *game) Ending(latest *session.Snapshot) gamecards.Message {
	if latest.Won {
		return g.win(latest)
	}
	return g.loss(latest)
}

func (g *game) win(latest *session.Snapshot) gamecards.Message {
	text, level := g.screen.Kit.Words, latest.Rules.Match3.Level
	message := gamecards.Message{
		Title:     text.Label("level.won"),
		Detail:    func() string { return describeWin(text, level, latest.Score) },
		IsGood:    true,
		Stars:     level.StarsFor(latest.Score),
		Primary:   g.onward(level.ID),
		Secondary: gamecards.Choice{Label: text.Label("retry"), Do: g.screen.NewGame},
	}
	if !journey.IsOnMap(level.ID) || g.screen.Kit.Look().IsPlain {
		return message
	}
	chapter := g.progressWith(latest).ChapterOf(level)
	message.Advice = func() string { return chapter.Ahead(text) }
	if g.hasComeToLife() {
		message.Advice = func() string { return chapter.Newest(text) }
		message.Secondary = gamecards.Choice{Label: text.Label("chapter.look"), Do: g.openMap}
	}
	return message
}

// onward leads from a level that is won to the next, or else to where the player came from.
func (g *game) onward(won string) gamecards.Choice {
	next, exists := journey.Next(won)
	if !exists {
		return gamecards.Choice{Label: g.leave.Caption, Do: g.openMap}
	}
	return gamecards.Choice{Label: g.screen.Kit.Words.Label("level.next"), Do: func() { g.enter(next) }}
}

func (g *game) loss(latest *session.Snapshot) gamecards.Message {
	text := g.screen.Kit.Words
	message := gamecards.Message{
		Title:     text.Label(lossTitle(latest)),
		Detail:    func() string { return describeLoss(text, latest) },
		Primary:   gamecards.Choice{Label: text.Label("retry"), Do: g.screen.NewGame},
		Secondary: gamecards.Choice{Label: text.Label("undo"), Do: g.screen.Undo},
	}
	if left := levelview.Open(match3.Goals(latest.State)); len(left) > 0 {
		g.lossGoals.Set(left)
		message.Picture = g.lossGoals
	}
	if canGoOn(latest) {
		message.Secondary = gamecards.Choice{Label: text.Label("level.go_on"), Do: g.goOn}
	}
	return message
}

func canGoOn(latest *session.Snapshot) bool {
	return latest.Over && !latest.Won && latest.Rules.CanGoOn(latest.Moves)
}

// goOn has a long game replayed off the window's thread.
func (g *game) goOn() {
	lost := g.screen.Game()
	g.screen.Tasks.Await(func() func() {
		longer, err := lost.GoOn()
		if err != nil {
			return tasks.Nothing // The same moves have been played before.
		}
		return func() { g.screen.Begin(longer) }
	})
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

func describeWin(text *words.Catalog, level match3.Level, score int64) string {
	args := words.Args{"Score": text.Number(score)}
	earned := level.StarsFor(score)
	switch earned {
	case 0:
		return text.Text("level.won_with_extra")
	case len(level.Stars):
		return text.Fill("level.points", args)
	}
	args["Total"] = text.Number(level.Stars[earned])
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
	args := words.Args{"Count": text.Number(shareDone(latest)), "Total": text.Number(play.ExtraMoves)}
	if canGoOn(latest) {
		return text.Fill("level.lost_go_on", args)
	}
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
