package explore

import (
	"context"

	"tilewise/internal/sandbox"
	"tilewise/logic/review"
	"tilewise/ui/internal/tasks"
)

// judge asks the coach in the background, and keeps only the answer to the latest question.
type judge struct {
	tasks  *tasks.Runner
	onDone func()
	cancel context.CancelFunc

	// choices are nil while they are on their way, and while a move waits for its new tile.
	choices *review.Choices
	// lastMove is nil unless a move led to the position. Until an answer comes it is the one before,
	// which keeps the notes from flickering.
	lastMove *review.Move
}

func (j *judge) ask(box *sandbox.Sandbox) {
	j.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel, j.choices = cancel, nil
	step, fourChance := box.Now(), box.FourChance()
	if step.Move == nil {
		j.lastMove = nil
	}
	j.tasks.Go(ctx, func() func() {
		coach := review.NewJudge(fourChance)
		var (
			lastMove *review.Move
			choices  *review.Choices
		)
		// Either may compute an endgame, which a later question should not wait for.
		if step.Move != nil && ctx.Err() == nil {
			lastMove = new(coach.Verdict(step.Transition.Before, *step.Move))
		}
		if !step.AwaitsTile && ctx.Err() == nil {
			choices = new(coach.Weigh(step.Board()))
		}
		return func() {
			j.lastMove, j.choices = lastMove, choices
			j.onDone()
		}
	})
}
