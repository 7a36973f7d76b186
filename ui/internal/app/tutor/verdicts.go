package tutor

import (
	"context"

	"tilewise/internal/learn/verdict"
	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/logic/twin"
)

// Verdict implements gameview.Tutor.
func (t *Tutor) Verdict(ctx context.Context, game *play.Game, use func(*verdict.Verdict)) {
	t.needs.Tasks.Go(ctx, func() func() {
		reached, err := t.reach(ctx, records.GamesBeside(ctx, t.needs.Store, game))
		if err != nil {
			return nil
		}
		return func() { use(reached) }
	})
}

// Plan implements gameview.Tutor. For a player who has games and no plan yet, it reaches a verdict first.
func (t *Tutor) Plan(ctx context.Context, use func(verdict.Plan)) {
	t.needs.Tasks.Go(ctx, func() func() {
		plan, isFound := verdict.PlanIn(t.Progress())
		if !isFound {
			plan = t.firstPlan(ctx)
		}
		return func() { use(plan) }
	})
}

func (t *Tutor) firstPlan(ctx context.Context) verdict.Plan {
	if games := records.GamesToLearnFrom(ctx, t.needs.Store); len(games.Latest) > 0 {
		if reached, err := t.reach(ctx, games); err == nil {
			return reached.Plan()
		}
	}
	return verdict.FirstPlan
}

// reach keeps the plan that follows from a new verdict.
func (t *Tutor) reach(ctx context.Context, games verdict.Games) (*verdict.Verdict, error) {
	t.judging.Lock()
	defer t.judging.Unlock()
	if t.latest != nil && t.latest.Games.Equal(games) {
		return t.latest, nil
	}
	plan, hasPlan := verdict.PlanIn(t.Progress())
	reached, err := verdict.Reach(ctx, games, plan)
	if err != nil {
		return nil, err
	}
	if games.AreOwn && (!hasPlan || reached.Plan() != plan) {
		t.needs.Store.Note(reached.Plan().Entry())
	}
	t.latest = reached
	return reached, nil
}

// latestVerdict waits for one that is being reached.
func (t *Tutor) latestVerdict() *verdict.Verdict {
	t.judging.Lock()
	defer t.judging.Unlock()
	return t.latest
}

// ForItsPlayer implements replay.Tutor. It is for a job.
func (t *Tutor) ForItsPlayer(
	ctx context.Context,
	game *play.Game,
	report *review.Report,
) (*review.Report, error) {
	if !verdict.GoesWith(game.Record()) {
		return report, nil
	}
	player, err := t.twinFor(ctx, game)
	if err != nil {
		return nil, err
	}
	return report.For(ctx, game, player)
}

// Chances hands over the player's own through a game, unless it is beyond their twin.
func (t *Tutor) Chances(ctx context.Context, game *play.Game, use func([]twin.Chance)) {
	t.needs.Tasks.Go(ctx, func() func() {
		player, err := t.twinFor(ctx, game)
		if err != nil || !player.CanFollow(game) {
			return nil
		}
		chances, _ := player.Chances(ctx, game) // It fails only if it is dropped.
		return func() { use(chances) }
	})
}

func (t *Tutor) twinFor(ctx context.Context, game *play.Game) (*twin.Twin, error) {
	games := records.GamesBeside(ctx, t.needs.Store, game)
	if latest := t.latestVerdict(); latest != nil && latest.Games.Equal(games) && games.Has(game) {
		return latest.Twin, nil
	}
	return games.TwinFor(ctx, game)
}
