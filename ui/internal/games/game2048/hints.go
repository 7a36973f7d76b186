package game2048

import (
	"tilewise/internal/saves/session"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/charts"
	"tilewise/ui/internal/widgets/kit"
)

// hints show the coach's move, and at a second press the chances of all four.
type hints struct {
	screen   *gameview.Screen
	halt     func()
	onChange func()

	button *kit.Button
	badges *advice.Badges
	bars   *charts.Bars

	// found is nil until the search has ended. isComparing has its chances shown as soon as it has.
	found       *hint
	isComparing bool

	searching tasks.Latest
}

func newHints(s *gameview.Screen, halt, onChange func()) *hints {
	k := s.Kit
	h := &hints{screen: s, halt: halt, onChange: onChange}
	h.badges = advice.NewBadges(k, func() int { return s.Latest().Rules.Size })
	h.bars = charts.NewBars(k, h.badges.Bars)
	h.button = k.NewButton(kit.Tool, kit.IconHint, k.Either(h.showsBestOnly, "hint.compare", "hint"), h.next)
	s.Follow(func(latest *session.Snapshot) {
		h.button.SetEnabled(!latest.Over)
		h.clear()
	})
	return h
}

// next shows the best move, then all four, and then nothing again.
func (h *hints) next() {
	if h.showsBestOnly() || h.searching.IsRunning() {
		h.isComparing = true
		h.showChances()
		return
	}
	compared := h.badges.Compares()
	h.halt()
	h.screen.Uncover()
	if compared {
		h.clear()
	} else if !h.screen.Latest().Over {
		h.search()
	}
}

func (h *hints) search() {
	ctx := h.searching.Restart()
	h.found, h.isComparing = nil, false
	h.refreshButton()
	latest := h.screen.Latest()
	board := latest.State.Board()
	h.screen.Tasks.Go(ctx, func() func() {
		found := advise(review.NewJudge(latest.Rules.FourChance), board)
		return func() {
			h.searching.Stop()
			h.found = found
			h.screen.CountHint()
			h.badges.ShowBest(&found.chances)
			h.refresh()
			h.showChances()
		}
	})
}

func (h *hints) showChances() {
	if h.isComparing && h.found != nil {
		h.badges.Compare(&h.found.chances)
		h.refresh()
	}
}

// cancel drops a hint that is still being searched for.
func (h *hints) cancel() {
	if h.searching.IsRunning() {
		h.searching.Stop()
		h.refreshButton()
	}
}

func (h *hints) showsBestOnly() bool { return h.badges.Choices() != nil && !h.badges.Compares() }

func (h *hints) clear() {
	if h.badges.Choices() != nil {
		h.badges.Clear()
		h.refresh()
	}
}

func (h *hints) refresh() {
	h.refreshButton()
	h.bars.Refresh()
	h.onChange()
}

// refreshButton lights it during a search. Loading the solver takes a moment, and so does a new endgame.
func (h *hints) refreshButton() {
	h.button.Lit = h.searching.IsRunning()
	h.button.Refresh()
}

// advises reports whether a hint is on show that calls a direction one of the best.
func (h *hints) advises(dir grid.Direction) bool {
	shown := h.badges.Choices()
	return shown != nil && shown.GradeOf(dir) == review.Best
}
