package game2048

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tilewise/logic/grid"
	"tilewise/logic/solver"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/kit"
)

const (
	// flatOut has the solver play for a whole frame, and the board show where it got to.
	flatOut   time.Duration = 0
	frameTime               = time.Second / 60
)

// paces are the times between moves at each speed.
var paces = []time.Duration{400 * time.Millisecond, 130 * time.Millisecond, 40 * time.Millisecond, flatOut}

// windowActions leave the solver playing.
var windowActions = []input.Action{input.Quit, input.Mute, input.FullScreen}

// autoplay lets the solver play. While it does, its speeds take the place of the sizes, and its button that of
// the coach's.
type autoplay struct {
	screen         *gameview.Screen
	sounds         *sounds
	halt, onChange func()

	button        *kit.Button
	chooser       *fyne.Container
	sizes, speeds *kit.Switch

	speed   int
	playing tasks.Latest
}

func newAutoplay(s *gameview.Screen, sounds *sounds, halt, onChange func(), sizes *kit.Switch) *autoplay {
	k := s.Kit
	a := &autoplay{screen: s, sounds: sounds, halt: halt, onChange: onChange, sizes: sizes}
	a.button = k.NewButton(kit.Tool, kit.IconPause, k.Words.Label("autoplay.stop"), a.stop)
	a.button.Lit, a.button.Hidden = true, true
	speedNames := []func() string{
		kit.Fixed("1×"), kit.Fixed("3×"), kit.Fixed("10×"), k.Words.Label("autoplay.fastest"),
	}
	a.speeds = k.NewSwitch(speedNames, func() int { return a.speed }, a.setSpeed)
	a.speeds.View().Hide()
	a.chooser = container.NewStack(sizes.View(), a.speeds.View())
	return a
}

func (a *autoplay) isOn() bool { return a.playing.IsRunning() }

// intercept lets any key stop the solver, except those that set its speed or are for the window.
func (a *autoplay) intercept(command input.Command) bool {
	switch {
	case !a.isOn() || slices.Contains(windowActions, command.Action):
		return false
	case command.Action == input.Faster:
		a.setSpeed(min(a.speed+1, len(paces)-1))
	case command.Action == input.Slower:
		a.setSpeed(max(a.speed-1, 0))
	case !command.Held:
		a.stop()
	}
	return true
}

func (a *autoplay) setSpeed(speed int) {
	a.speed = speed
	a.speeds.View().Refresh()
}

func (a *autoplay) toggle() {
	wasOn := a.isOn()
	a.halt()
	if wasOn || a.screen.Latest().Over {
		return
	}
	if record := a.screen.Record(); record.SolverMoves == 0 && record.Standard() {
		a.screen.Notices.Toast(a.screen.Kit.Words.Label("notice.auto"))
	}
	ctx := a.playing.Restart()
	a.refresh()
	a.playOn(ctx, solver.NewForOdds(solver.Normal, a.screen.Latest().Rules.FourChance))
}

func (a *autoplay) stop() {
	if a.isOn() {
		a.playing.Stop()
		a.refresh()
	}
}

func (a *autoplay) refresh() {
	kit.SetVisible(a.button, a.isOn())
	a.onChange()
	kit.SetVisible(a.sizes.View(), !a.isOn())
	kit.SetVisible(a.speeds.View(), a.isOn())
	a.screen.View().Refresh() // The speeds may need more room than the sizes.
}

// playOn has the solver think in a job, makes its moves, and comes back when the next are due.
func (a *autoplay) playOn(ctx context.Context, player *solver.Solver) {
	state, pace, begun := a.screen.Latest().State, paces[a.speed], time.Now()
	a.screen.Tasks.Go(ctx, func() func() {
		moves := think(player, state, pace)
		return func() {
			a.makeMoves(moves)
			rest := paces[a.speed] - time.Since(begun)
			a.screen.Tasks.After(ctx, rest, func() { a.playOn(ctx, player) })
		}
	})
}

func think(player *solver.Solver, state grid.State, pace time.Duration) (moves grid.Moves) {
	begun := time.Now()
	for {
		m, _ := player.Move(state)
		state, _ = state.Next(m)
		moves = append(moves, m)
		hasTimeForMore := pace == flatOut && time.Since(begun) < frameTime
		if state.Over() || !hasTimeForMore {
			return moves
		}
	}
}

func (a *autoplay) makeMoves(moves grid.Moves) {
	before := a.screen.Latest()
	hasRoom := a.screen.PlayForSolver(moves)
	if len(moves) > 1 {
		a.screen.Board.Finish() // A slide of only the last move would mislead.
	}
	if paces[a.speed] < rushPace {
		a.sounds.followRush(before, moves)
	} else {
		a.sounds.followMove(before)
	}
	if !hasRoom || a.screen.Latest().Over {
		a.stop()
	}
}
