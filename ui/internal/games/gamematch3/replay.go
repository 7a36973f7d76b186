package gamematch3

import (
	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/kit"
)

// replayStanding implements games.Standing.
type replayStanding struct {
	*cards
	text  *words.Catalog
	title func() string
}

func newReplayStanding(k *kit.Kit) games.Standing {
	return &replayStanding{cards: newCards(k), text: k.Words, title: kit.Fixed("")}
}

func (r *replayStanding) Title() string { return r.title() }

func (r *replayStanding) Show(record *play.Record, moves int, position grid.State) []board.Mark {
	rules := record.Rules.Match3
	level := levelAmong(levels.BuiltIn(), rules.Level)
	r.title = func() string { return fullTitle(r.text, level, rules.Rule) }
	r.panels.Publish(panelOf(rules, position, moves, max(record.BestBefore, record.Earned)))
	if moves == len(record.Moves) {
		return nil
	}
	return []board.Mark{board.SwapMark(record.Moves[moves])}
}
