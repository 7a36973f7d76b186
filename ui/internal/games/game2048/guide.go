package game2048

import (
	"strings"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/saves/session"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/widgets/kit"
)

// A player is told what to do next until they have made newcomerTile, or scored as much as that takes.
const newcomerTile, newcomerBest = 32, 200

// refreshText also gives the row under the cards to the coach, unless a hint or Auto needs it.
func (g *game) refreshText() {
	hasStrip := g.coach.isOn && !g.autoplay.isOn() && g.hints.badges.Choices() == nil
	kit.SetVisible(g.coach.strip, hasStrip)
	kit.SetVisible(g.coach.button, !g.autoplay.isOn())
	kit.SetVisible(g.autoplay.chooser, !hasStrip)
	kit.SetVisible(g.counter, !hasStrip)
	if hasStrip {
		g.coach.strip.Refresh()
	}
	g.counter.Refresh()
	g.intro.Refresh()
}

func isNewcomer(latest *session.Snapshot) bool {
	return latest.Best < newcomerBest && latest.Rules.Size == twenty48.MinSize &&
		topTile(latest) < newcomerTile
}

// introduction returns the ID of the message that says what to do, or "", and what to fill it with.
func introduction(latest *session.Snapshot) (message string, args words.Args) {
	switch top := topTile(latest); {
	case latest.Origin == play.Typed || latest.Origin == play.Imported:
		return "", nil
	case latest.Moves == 0:
		return "intro", nil
	case isNewcomer(latest):
		goal := words.Tile(latest.Rules.Goal)
		return "intro_next", words.Args{"Value": words.Tile(top), "Tile": words.Tile(2 * top), "Goal": goal}
	}
	return "", nil
}

// aside is the text beside the board of a wide window.
func (g *game) aside() string {
	message, args := introduction(g.screen.Latest())
	switch {
	case g.hints.badges.Compares():
		return "" // The bars have the room.
	case g.hints.showsBestOnly():
		return g.hints.explanation()
	case g.coach.isOn && message != "intro":
		return g.coach.rule()
	case message == "":
		return strings.Join(g.screen.Clock.Splits(), "\n")
	}
	return g.screen.Kit.Words.Fill(message, args)
}

// moveCount is the text beside the sizes. It counts the moves, unless it is needed to name the goal of the
// chances on show, or for the short form of an aside that has no room.
func (g *game) moveCount() string {
	text, latest := g.screen.Kit.Words, g.screen.Latest()
	count := words.Args{"Count": text.Number(int64(latest.Moves))}
	message, args := introduction(latest)
	hasAside := g.intro.Fits()
	switch {
	case g.hints.badges.Compares():
		return commentary.ShortGoalName(text, g.hints.badges.Choices().Goal)
	case g.hints.showsBestOnly() && !hasAside:
		return g.hints.suggestion()
	case latest.Origin == play.Daily:
		return text.Fill("daily_move_count", count)
	case message != "" && !hasAside:
		return text.Fill(message+"_short", args)
	}
	return text.Fill("move_count", count)
}
