package drilling

import (
	"cmp"
	"math/rand/v2"
	"time"

	"tilewise/internal/learn/drill"
	"tilewise/internal/learn/progress"
	"tilewise/internal/saves"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/tasks"
)

// run is a try, with the coach following it in the background.
type run struct {
	*drill.Try
	tasks  *tasks.Runner
	onNews func(*run, *drill.Weighed)

	// weigher belongs to the job that isWeighing says is running.
	weigher    *drill.Weigher
	isWeighing bool
	waiting    []madeMove

	// last is the latest verdict, and lastFault the latest on a fault. Either may be nil.
	last, lastFault *drill.Weighed
	// hasNews is true while it has something that is not saved.
	hasNews bool
	savedAt time.Time
	// isLeft is true while it is not on show.
	isLeft bool
}

type madeMove struct {
	position grid.Board
	dir      grid.Direction
	number   int
}

// newRun has the table worked out while the player looks at the board.
func newRun(try *drill.Try, runner *tasks.Runner, onNews func(*run, *drill.Weighed)) *run {
	r := &run{Try: try, tasks: runner, onNews: onNews, weigher: try.NewWeigher()}
	r.hasNews = try.Outcome() != drill.Open // The app has quit before its result.
	position := try.Board
	r.isWeighing = true
	runner.Go(runner.Context(), func() func() {
		chance := r.weigher.Chance(position)
		return func() {
			r.Best = cmp.Or(r.Best, chance) // One that goes on has had its start.
			r.finishWeighing(nil)
		}
	})
	return r
}

// move returns nil if there is no such move.
func (r *run) move(dir grid.Direction, random *rand.Rand) *grid.Transition {
	position := r.Board
	transition := r.Move(dir, random)
	if transition != nil {
		r.hasNews = true
		r.waiting = append(r.waiting, madeMove{position, dir, r.Moves})
		r.weighNext()
	}
	return transition
}

func (r *run) giveUp() {
	r.GiveUp()
	r.hasNews = true
}

func (r *run) weighNext() {
	if r.isWeighing || len(r.waiting) == 0 {
		return
	}
	made := r.waiting[0]
	r.waiting, r.isWeighing = r.waiting[1:], true
	r.tasks.Go(r.tasks.Context(), func() func() {
		weighed := r.weigher.Weigh(made.position, made.dir, made.number)
		return func() {
			r.Count(weighed)
			if r.last = weighed; weighed.Why != nil && !r.IsHopeless(weighed.Chance()) {
				r.lastFault = weighed
			}
			r.hasNews = true
			r.finishWeighing(weighed)
		}
	})
}

func (r *run) finishWeighing(verdict *drill.Weighed) {
	r.isWeighing = false
	r.weighNext()
	r.onNews(r, verdict)
}

// takeNews returns what is yet to be saved. Each is later than the last, as the latest decides.
func (r *run) takeNews() []progress.Attempt {
	if !r.hasNews {
		return nil
	}
	r.hasNews, r.savedAt = false, saves.Later(play.Now(), r.savedAt.Add(time.Millisecond))
	if r.isSummedUp() {
		return r.Result(r.savedAt)
	}
	return []progress.Attempt{r.Mark(r.savedAt)}
}

// isSummedUp reports whether the try has ended, and all its moves are weighed.
func (r *run) isSummedUp() bool { return r.Outcome() != drill.Open && !r.isWeighing }
