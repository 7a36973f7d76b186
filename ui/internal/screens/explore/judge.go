package explore

import (
	"tilewise/internal/learn/sandbox"
	"tilewise/logic/review"
	"tilewise/ui/internal/platform/tasks"
)

// judge asks the coach in the background, and keeps only the answer to the latest question.
type judge struct {
	tasks    *tasks.Runner
	onDone   func()
	question tasks.Latest
	// weighing ends with the choices, for a key that cannot do without them.
	weighing *tasks.Future[*review.Choices]

	// choices are nil while they are on their way, and while a move waits for its new tile.
	choices *review.Choices
	// lastMove is the verdict on the move that led to the position, or nil if none did. The old verdict
	// stays until the new one comes, so that the notes do not flicker.
	lastMove *review.Move
	// hasAnswered is true once some question has had its whole answer.
	hasAnswered bool
}

func (j *judge) ask(box *sandbox.Sandbox) {
	ctx, weighing := j.question.Restart(), tasks.NewFuture[*review.Choices](j.tasks)
	j.weighing, j.choices = weighing, nil
	step, fourChance := box.Now(), box.FourChance()
	if step.Move == nil {
		j.lastMove = nil
	}
	isFirst := !j.hasAnswered
	j.tasks.Go(ctx, func() func() {
		coach := review.NewJudge(fourChance)
		if isFirst && !step.AwaitsTile {
			// The first advice may have to wait for the solver to load, so an estimate is shown first.
			estimate := coach.Estimate(step.Board())
			j.tasks.Post(ctx, func() {
				j.choices = &estimate
				j.onDone()
			})
		}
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
		weighing.Set(choices)
		return func() {
			j.lastMove, j.choices, j.hasAnswered = lastMove, choices, true
			j.onDone()
		}
	})
}
