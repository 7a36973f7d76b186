package replay

import (
	"math"
	"time"

	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/bound"
)

// The pause after each move's animation. A marked move needs time to be seen.
const restTime, markedRestTime = 160 * time.Millisecond, 600 * time.Millisecond

// playback is a place in a game, which the board follows.
type playback struct {
	tasks       *tasks.Runner
	transitions *bound.Value[*grid.Transition]
	// untilNext returns how long to wait before the next move.
	untilNext func() time.Duration
	onChange  func()

	game *play.Game
	// span is how many moves the chart has room for: those of this game, or of its rival if that is longer.
	span int
	// view is the part of that which it shows.
	view stretch
	// at counts the moves that have led to state.
	at    int
	state grid.State
	// before is nil unless a step forward has led there.
	before grid.State
	// timer runs while the game plays by itself.
	timer tasks.Latest
}

func (p *playback) length() int       { return len(p.game.Record().Moves) }
func (p *playback) hasPrevious() bool { return p.at > 0 }
func (p *playback) hasNext() bool     { return p.at < p.length() }
func (p *playback) isPlaying() bool   { return p.timer.IsRunning() }

// along returns how far along the chart a position is, from 0 to 1.
func (p *playback) along(moves int) float32 {
	return float32(moves-p.view.from) / float32(max(1, p.view.length()))
}

func (p *playback) progress() float32 { return p.along(p.at) }
func (p *playback) whole() stretch    { return stretch{to: p.span} }

// movesAlong is the reverse of along.
func (p *playback) movesAlong(along float32) int {
	return p.view.from + int(math.Round(float64(along)*float64(p.view.length())))
}

// load goes to the end of a game.
func (p *playback) load(game *play.Game) {
	p.game, p.span = game, len(game.Record().Moves)
	p.view = p.whole()
	p.seek(p.length())
	p.show(grid.Entrance(p.state.Board()))
}

// jump shows the position after so many moves at once.
func (p *playback) jump(moves int) {
	p.timer.Stop()
	p.seek(min(p.length(), max(0, moves)))
	p.show(board.Still(p.state.Board()))
}

// step plays one move, forward or back.
func (p *playback) step(by int) {
	p.timer.Stop()
	index := min(p.at, p.at+by)
	if index < 0 || index >= p.length() {
		p.onChange()
		return
	}
	from := p.game.At(index)
	transition := grid.Play(from, p.game.Record().Moves[index])
	transition.Backward = by < 0
	p.seek(p.at + by)
	if by > 0 {
		p.before = from
	}
	p.show(transition)
}

func (p *playback) toggle() {
	if p.isPlaying() {
		p.pause()
		return
	}
	if !p.hasNext() {
		p.jump(0)
	}
	p.playOn()
}

func (p *playback) pause() {
	if p.isPlaying() {
		p.timer.Stop()
		p.onChange()
	}
}

func (p *playback) playOn() {
	if !p.hasNext() {
		return
	}
	p.tasks.After(p.timer.Restart(), p.untilNext(), func() {
		p.step(1)
		p.playOn()
	})
	p.onChange()
}

// seek is quick however long the game is, as a game keeps a position every few moves.
func (p *playback) seek(moves int) { p.at, p.before, p.state = moves, nil, p.game.At(moves) }

func (p *playback) show(transition *grid.Transition) {
	p.transitions.Publish(transition)
	p.onChange()
}
