package gamematch3

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/kit"
)

// replayStanding implements games.Standing.
type replayStanding struct {
	pacer *pacer
	text  *words.Catalog
	level levels.Level
	rule  match3.Rule
	shown grid.State
}

func newReplayStanding(b *board.Board) games.Standing {
	r := &replayStanding{text: b.Kit().Words}
	title := func() string { return levelview.Title(r.text, r.level) }
	r.pacer = newPacer(b, levelTitles{title: title, notes: kit.Fixed(""), spoken: title})
	return r
}

func (r *replayStanding) Cards() fyne.CanvasObject   { return r.pacer.cards.view }
func (r *replayStanding) Flights() fyne.CanvasObject { return r.pacer.flights }
func (r *replayStanding) Title() string              { return levelview.FullTitle(r.text, r.level, r.rule) }

func (r *replayStanding) Show(record *play.Record, moves int, before, position grid.State) []board.Mark {
	if position != r.shown {
		rules := record.Rules.Match3
		r.shown, r.level, r.rule = position, levelview.Among(levels.BuiltIn(), rules.Level), rules.Rule
		var last grid.Move
		if before != nil {
			last = record.Moves[moves-1]
		}
		atRest := panelOf(rules, position, moves, max(record.BestBefore, record.Earned))
		r.pacer.show(atRest, before, moves, last)
	}
	if moves == len(record.Moves) {
		return nil
	}
	return []board.Mark{board.SwapMark(record.Moves[moves])}
}
