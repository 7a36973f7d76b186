package review

import (
	"context"
	"slices"

	"tilewise/logic/play"
	"tilewise/logic/twin"
)

// For returns the report as it is for one player: with their own chances, and with what lost them the game as its
// turning point. A report that the twin has nothing to add to comes back as it is. It fails only if ctx ends.
func (r *Report) For(ctx context.Context, game *play.Game, player *twin.Twin) (*Report, error) {
	if !player.CanFollow(game) {
		return r, nil
	}
	own := *r
	var err error
	if own.Own, err = player.Chances(ctx, game); err != nil || !r.IsLost() {
		return &own, err
	}
	own.Moves = slices.Clone(r.Moves)
	q, setbacks := inquest{&own, game, player}, r.setbacks()
	if cause, isFound := q.findCause(ctx); isFound {
		q.explain(cause)
		setbacks = slices.DeleteFunc(setbacks, func(m Moment) bool { return m.Move == cause.Move })
		cause.IsTurningPoint = true
		setbacks = slices.Insert(setbacks, 0, cause)
	}
	own.Moments = own.momentsAmong(setbacks)
	return &own, ctx.Err()
}
