package practice

import (
	"context"
	"time"

	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/kit"
)

// restTime lets the player take a position in before a move that they did not make.
const restTime = 900 * time.Millisecond

// stage is the board, and what it is playing by itself.
type stage struct {
	tasks       *tasks.Runner
	transitions *bound.Value[*grid.Transition]
	board       *board.Board
	badges      *advice.Badges
	// shown ends when the board is given something else to show.
	shown  context.Context
	timers tasks.Latest
}

func newStage(k *kit.Kit, runner *tasks.Runner, style board.Style) *stage {
	s := &stage{tasks: runner, transitions: bound.New[*grid.Transition]()}
	s.board = board.New(k, s.transitions, style)
	s.badges = advice.NewBadges(k, func() int { return int(s.position().Rows) })
	return s
}

func (s *stage) position() grid.Board { return bound.Now(s.transitions).After }

// show makes one change, and clears the board of rings and badges.
func (s *stage) show(transition *grid.Transition) {
	s.shown = s.timers.Restart()
	s.badges.Clear()
	s.board.Mark()
	s.transitions.Publish(transition)
}

func (s *stage) showStill(position grid.Board) { s.show(board.Still(position)) }

// playOn makes the moves of a line, each after a rest, and calls moved after each.
func (s *stage) playOn(line []*grid.Transition, moved func()) {
	if len(line) == 0 {
		return
	}
	s.tasks.After(s.shown, s.board.Remaining()+restTime, func() {
		s.transitions.Publish(line[0])
		moved()
		s.playOn(line[1:], moved)
	})
}
