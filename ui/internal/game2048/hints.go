package game2048

import (
	"tilewise/internal/session"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/solver"
	"tilewise/ui/internal/advice"
	"tilewise/ui/internal/gameview"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/tasks"
)

// hints show the solver's move and then the coach's chances, and nothing that was cancelled.
type hints struct {
	screen   *gameview.Screen
	halt     func()
	onChange func()

	button *kit.Button
	badges *advice.Badges
	bars   *kit.Bars

	// found is nil until the search has ended. isComparing has its chances shown as soon as it has.
	found       *hint
	isComparing bool

	searching tasks.Latest
}

func newHints(s *gameview.Screen, halt, onChange func()) *hints {
	k := s.Kit
	h := &hints{screen: s, halt: halt, onChange: onChange}
	h.badges = advice.NewBadges(k, func() int { return s.Latest().Rules.Size })
	h.bars = k.NewBars(h.badges.Bars)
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
	adviser := solver.NewForOdds(solver.Deep, latest.Rules.FourChance)
	h.screen.Tasks.Go(ctx, func() func() {
		if preview, slow := adviser.Preview(board); slow {
			h.screen.Tasks.Post(ctx, func() { h.show(preview.Best, preview.Legal) })
		}
		if ctx.Err() != nil {
			return nil
		}
		found := advise(review.NewJudge(latest.Rules.FourChance), board, adviser.Choose(board).Best)
		return func() {
			h.searching.Stop()
			h.found = found
			h.show(found.best, found.chances.Legal)
			h.showChances()
		}
	})
}

// show counts a hint once, however many answers it has.
func (h *hints) show(best grid.Direction, legal [4]bool) {
	if h.badges.Choices() == nil {
		h.screen.CountHint()
	}
	h.badges.ShowBest(&review.Choices{Best: best, Legal: legal})
	h.refresh()
}

func (h *hints) showChances() {
	if h.isComparing && h.found != nil {
		h.badges.Compare(&h.found.chances)
		h.refresh()
	}
}

// cancel drops a hint that is still being searched for, and its preview, which would pass for the answer.
func (h *hints) cancel() {
	if h.searching.IsRunning() {
		h.searching.Stop()
		h.clear()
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
