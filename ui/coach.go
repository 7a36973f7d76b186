package ui

import (
	"context"
	"time"

	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/solver"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
)

// autoplayPaces are the times between moves. At 0 the solver plays for a frame, and the board shows where it got to.
var autoplayPaces = []time.Duration{400 * time.Millisecond, 130 * time.Millisecond, 40 * time.Millisecond, 0}

const frameTime = time.Second / 60

// coach is the solver's part of the 2048 screen. It searches on other goroutines, and shows nothing that was cancelled.
type coach struct {
	hint, auto    *kit.Button
	sizes, speeds *kit.Switch
	compass       *compass
	bars          *kit.Bars
	speed         int
	// cancel ends the hint or the autoplay that is running, and is nil if there is none.
	cancel      context.CancelFunc
	autoplaying bool
}

func (g *twenty48Game) setUpCoach() {
	k := g.w.kit
	g.compass, g.sizes = newCompass(k, func() int { return g.size }), newSizeSwitch(g.w)
	g.hint = k.NewButton(kit.Tool, kit.IconHint, either(k, g.compass.showsBestOnly, "hint.compare", "hint"), g.askHint)
	g.bars = k.NewBars(g.compass.bars)
	g.compass.onChange = func() {
		g.hint.Refresh()
		g.bars.Refresh()
		g.intro.Refresh()
	}
	g.auto = k.NewButton(kit.Tool, kit.IconPlay, either(k, func() bool { return g.autoplaying }, "autoplay.stop", "autoplay"), g.toggleAutoplay)
	g.speeds = k.NewSwitch([]func() string{kit.Fixed("1×"), kit.Fixed("3×"), kit.Fixed("10×"), k.Words.Label("autoplay.fastest")},
		func() int { return g.speed }, g.setSpeed)
	g.speeds.Hide()
}

// either returns a label that is one message while a condition holds, and else another.
func either(k *kit.Kit, condition func() bool, yes, no string) func() string {
	return func() string {
		if condition() {
			return k.Words.Text(yes)
		}
		return k.Words.Text(no)
	}
}

// askHint shows the best move, then all four, and then nothing again.
func (g *twenty48Game) askHint() {
	if g.halt(); g.compass.showsBestOnly() {
		g.compass.show(g.compass.advice, true)
		return
	}
	if g.remind(); g.latest().Over || g.compass.advice != nil {
		g.compass.show(nil, false)
		return
	}
	ctx, board := g.begin(), g.latest().State.Board()
	g.lightHint(true) // The first hint has to load the solver.
	go func() {
		advice := solver.New(solver.Deep).Advise(board)
		g.w.do(func() {
			if ctx.Err() == nil {
				g.lightHint(false)
				g.session.CountHint()
				g.compass.show(new(review.Compare(&advice)), false)
			}
		})
	}()
}

func (g *twenty48Game) lightHint(lit bool) {
	if lit != g.hint.Lit {
		g.hint.Lit = lit
		g.hint.Refresh()
	}
}

func (g *twenty48Game) begin() (ctx context.Context) {
	ctx, g.cancel = context.WithCancel(context.Background())
	return ctx
}

func (g *twenty48Game) halt() bool {
	if g.cancel != nil {
		g.cancel()
		g.cancel = nil
	}
	g.lightHint(false)
	was := g.autoplaying
	g.showAutoplay(false)
	return was
}

// intercept lets any key take the game back, but for those that set the speed.
func (g *twenty48Game) intercept(command input.Command) bool {
	switch {
	case !g.autoplaying || command.Action == input.Quit:
		return false
	case command.Action == input.Faster:
		g.setSpeed(min(g.speed+1, len(autoplayPaces)-1))
	case command.Action == input.Slower:
		g.setSpeed(max(g.speed-1, 0))
	case !command.Held:
		g.halt()
	}
	return true
}

func (g *twenty48Game) setSpeed(speed int) {
	g.speed = speed
	g.speeds.Refresh()
}

func (g *twenty48Game) showAutoplay(on bool) {
	if on == g.autoplaying {
		return
	}
	g.autoplaying, g.auto.Lit, g.auto.Icon = on, on, kit.IconPlay
	if on {
		g.auto.Icon = kit.IconPause
	}
	g.auto.Refresh()
	kit.SetVisible(g.sizes, !on)
	kit.SetVisible(g.speeds, on)
	g.content.Refresh()
}

func (g *twenty48Game) toggleAutoplay() {
	if g.halt() || g.latest().Over {
		return
	}
	g.showAutoplay(true)
	go g.autoplay(g.begin(), g.latest().State, autoplayPaces[g.speed])
}

// autoplay runs on its own goroutine. It follows the game on its own copy, and waits for the window to take each batch of moves.
func (g *twenty48Game) autoplay(ctx context.Context, state grid.State, pace time.Duration) {
	player, taken := solver.New(solver.Normal), make(chan time.Duration, 1)
	for !state.Over() {
		var batch grid.Moves
		begun := time.Now()
		for !state.Over() && (batch == nil || pace == 0 && time.Since(begun) < frameTime) {
			m, _ := player.Move(state)
			state, _ = state.Next(m)
			batch = append(batch, m)
		}
		g.w.do(func() {
			if ctx.Err() == nil {
				g.takeBatch(batch)
				taken <- autoplayPaces[g.speed]
			}
		})
		select {
		case <-ctx.Done():
			return
		case pace = <-taken:
			time.Sleep(pace - time.Since(begun))
		}
	}
}

func (g *twenty48Game) takeBatch(batch grid.Moves) {
	full := false
	for _, m := range batch {
		full = full || g.session.PlayForSolver(m) != nil
	}
	if g.refresh(false); len(batch) > 1 {
		g.board.Finish() // A slide of only the last move would mislead.
	}
	if full {
		g.tellFull()
	}
	if full || g.latest().Over {
		g.halt()
	}
}
