package game2048

import (
	"slices"
	"sync"

	"tilewise/internal/learn/verdict"
	"tilewise/internal/saves/session"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/platform/tasks"
)

const (
	// trustedRun is how many moves in a row must keep a habit, for the coach to stop only at plain mistakes.
	trustedRun = 40
	// A corner is the player's once a tile of homeTile or more is the largest, and has lain there for settlingMoves.
	homeTile, settlingMoves = 32, 3
	// Nothing can go wrong while the tiles add up to no more than openingSum.
	openingSum = 32
)

// lookout weighs each position of a coached game while the player is still thinking, so that no key waits.
type lookout struct {
	tasks *tasks.Runner

	plan   verdict.Plan
	corner habit.Corner
	// run counts the moves in a row that kept the habit, and away those with the largest tile in another corner.
	run, away   int
	hasSeenMove bool
	// slip is the move just made if that ended a run, and else nil.
	slip *slip

	looking tasks.Latest
	outlook *tasks.Future[*review.Outlook]
	// isOpening spares the first keys a wait while the judge's network loads.
	isOpening bool
	desk      *desk
}

// slip is a move with what is wrong with it.
type slip struct {
	dir grid.Direction
	why review.Explanation
}

// desk lends one judge to one job at a time.
type desk struct {
	sync.Mutex
	*review.Judge
	fourChance float64
}

// adopt reports whether the plan is a new one.
func (l *lookout) adopt(plan verdict.Plan) bool {
	if plan == l.plan {
		return false
	}
	l.plan, l.corner = plan, plan.Corner
	return true
}

func (l *lookout) trust() float32 { return min(1, float32(l.run)/trustedRun) }

func (l *lookout) watch(size int) review.Watch {
	watch := l.plan.Watch(size)
	watch.Corner, watch.Trust = l.corner, l.trust()
	return watch
}

// count takes note of the move that has just been made. A player who had no run is not trying, and is told nothing.
func (l *lookout) count(latest *session.Snapshot, wasWarned bool) {
	const leastRun = 4
	dir, rules := latest.Move.Dir, latest.Rules
	why, isBroken := l.watch(rules.Size).Breach(latest.Before.Board(), rules.FourChance, dir)
	l.slip, l.hasSeenMove = nil, true
	if isBroken && !wasWarned && l.run >= leastRun {
		l.slip = &slip{dir, why}
	}
	if l.run++; isBroken || wasWarned {
		l.run = 0
	}
}

func (l *lookout) forgetRun() { l.run, l.slip, l.hasSeenMove = 0, nil, false }

// followCorner takes a corner at once from a position that it did not see being reached.
func (l *lookout) followCorner(latest *session.Snapshot) {
	homes := twenty48.TopCorners(latest.State.Board())
	isHome := func(corner habit.Corner) bool { return slices.Contains(homes, corner.Cell(latest.Rules.Size)) }
	if l.away++; len(homes) == 0 || isHome(l.corner) || topTile(latest) < homeTile {
		l.away = 0
		return
	}
	for corner := range habit.Corners {
		if isHome(corner) && (l.away >= settlingMoves || !l.hasSeenMove) {
			l.corner = corner
		}
	}
}

func (l *lookout) lookAt(latest *session.Snapshot) {
	l.followCorner(latest)
	if fourChance := latest.Rules.FourChance; l.desk == nil || l.desk.fourChance != fourChance {
		l.desk = &desk{Judge: review.NewJudge(fourChance), fourChance: fourChance}
	}
	ctx, outlook := l.looking.Restart(), tasks.NewFuture[*review.Outlook](l.tasks)
	desk, board, watch := l.desk, latest.State.Board(), l.watch(latest.Rules.Size)
	l.outlook, l.isOpening = outlook, sumOf(board) <= openingSum
	l.tasks.Run(func() {
		desk.Lock()
		defer desk.Unlock()
		if ctx.Err() != nil {
			outlook.Set(&review.Outlook{}) // The board has moved on.
			return
		}
		outlook.Set(desk.Foresee(board, watch))
	})
}

func sumOf(board grid.Board) (sum int64) {
	for _, piece := range board.All {
		sum += twenty48.Value(piece)
	}
	return sum
}

// check calls either play or stop.
func (l *lookout) check(dir grid.Direction, play func(), stop func(why review.Explanation)) {
	if l.isOpening {
		play()
		return
	}
	desk := l.desk
	l.outlook.UseOr(func(outlook *review.Outlook) {
		if !outlook.Stops.Has(dir) {
			play()
			return
		}
		l.tasks.Await(func() func() {
			desk.Lock()
			defer desk.Unlock()
			why := desk.Warning(outlook, dir)
			return func() { stop(why) }
		})
	}, play)
}
