package game2048

import (
	"context"

	"tilewise/internal/session"
	"tilewise/logic/review"
	"tilewise/logic/solver"
	"tilewise/ui/internal/advice"
	"tilewise/ui/internal/gameview"
	"tilewise/ui/internal/kit"
)

// hints show the solver's advice on the position, and nothing that was cancelled.
type hints struct {
	screen   *gameview.Screen
	halt     func()
	onChange func()

	button *kit.Button
	badges *advice.Badges
	bars   *kit.Bars

	cancelSearch context.CancelFunc
}

func newHints(s *gameview.Screen, halt, onChange func()) *hints {
	k := s.Kit
	h := &hints{screen: s, halt: halt, onChange: onChange, cancelSearch: func() {}}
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
	h.halt()
	if h.showsBestOnly() {
		h.badges.Compare(h.badges.Choices())
		h.refresh()
		return
	}
	h.screen.Uncover()
	if h.badges.Compares() {
		h.clear()
	} else if !h.screen.Latest().Over {
		h.search()
	}
}

func (h *hints) search() {
	ctx, cancel := context.WithCancel(context.Background())
	h.cancelSearch = cancel
	h.light(true) // The first hint has to load the solver.
	board := h.screen.Latest().State.Board()
	h.screen.Tasks.Go(ctx, func() func() {
		values := solver.New(solver.Deep).Advise(board)
		choices := review.Compare(&values)
		return func() {
			h.light(false)
			h.screen.CountHint()
			h.badges.ShowBest(&choices)
			h.refresh()
		}
	})
}

// cancel drops a hint that is still being searched for.
func (h *hints) cancel() {
	h.cancelSearch()
	h.light(false)
}

func (h *hints) showsBestOnly() bool { return h.badges.Choices() != nil && !h.badges.Compares() }

func (h *hints) clear() {
	if h.badges.Choices() != nil {
		h.badges.Clear()
		h.refresh()
	}
}

func (h *hints) refresh() {
	h.button.Refresh()
	h.bars.Refresh()
	h.onChange()
}

func (h *hints) light(lit bool) {
	if lit != h.button.Lit {
		h.button.Lit = lit
		h.button.Refresh()
	}
}
