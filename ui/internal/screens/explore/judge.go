package explore

import (
	"context"

	"tilewise/internal/learn/sandbox"
	"tilewise/logic/review"
	"tilewise/ui/internal/platform/tasks"
)

// judge asks the coach in the background, and keeps only the answer to the latest question.
type judge struct {
	tasks    *tasks.Runner
	onDone   func()
	unjudged func() []*sandbox.Step
	question tasks.Latest
	// weighing ends with the choices, for a key that cannot do without them. It is nil behind the veil.
	weighing *tasks.Future[*review.Choices]
	// aim is what the chances are of, wherever it can be.
	aim review.Aim

	// choices are nil while they are on their way, and while a move waits for its new tile.
	choices *review.Choices
	// lastMove is the verdict on the move that led to the position, or nil if none did. The old verdict
	// stays until the new one comes, so that the notes do not flicker.
	lastMove *review.Move
	// isForPerfectPlay is that of the last choices, for the same reason.
	isForPerfectPlay bool
	// verdicts are those so far under the aim, for the list.
	verdicts map[*sandbox.Step]*review.Move
	// hasAnswered is true once some question has had its whole answer.
	hasAnswered bool
}

func (j *judge) setAim(aim review.Aim) { j.aim, j.verdicts = aim, map[*sandbox.Step]*review.Move{} }

// fallSilent drops the question and the answer.
func (j *judge) fallSilent() {
	j.question.Stop()
	j.weighing, j.choices, j.lastMove, j.isForPerfectPlay = nil, nil, nil, false
}

func (j *judge) ask(box *sandbox.Sandbox) {
	ctx, weighing := j.question.Restart(), tasks.NewFuture[*review.Choices](j.tasks)
	j.weighing, j.choices = weighing, nil
	step, coach := box.Now(), review.NewJudge(box.FourChance())
	coach.Aim, coach.IsFine = j.aim, true
	if step.Move == nil {
		j.lastMove = nil
	}
	isFirst, verdicts := !j.hasAnswered, j.verdicts
	j.tasks.Go(j.tasks.Context(), func() func() {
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
			if lastMove != nil {
				verdicts[step] = lastMove
			}
			if ctx.Err() == nil {
				j.lastMove, j.choices, j.hasAnswered = lastMove, choices, true
				j.isForPerfectPlay = choices != nil && choices.IsForPerfectPlay
				j.onDone()
				j.catchUp(ctx, coach)
			}
		}
	})
}

// catchUp judges the moves in the list that were passed too fast, or under another aim.
func (j *judge) catchUp(ctx context.Context, coach *review.Judge) {
	steps, verdicts := j.unjudged(), j.verdicts
	j.tasks.Run(func() {
		for _, step := range steps {
			if ctx.Err() != nil || j.tasks.Context().Err() != nil {
				return
			}
			verdict := coach.Verdict(step.Transition.Before, *step.Move)
			j.tasks.Post(ctx, func() {
				verdicts[step] = &verdict
				j.onDone()
			})
		}
	})
}
