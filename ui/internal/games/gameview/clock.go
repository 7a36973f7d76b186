package gameview

import (
	"slices"
	"time"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/internal/saves/session"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/tasks"
)

// Clock times each move, from a game's first on. With board.clock it also shows the game's time, and that to each
// large tile against the player's best.
type Clock struct {
	// Now tells the time. A test may replace it.
	Now func() time.Time
	// OnSplits is called when Splits have changed.
	OnSplits func()

	screen *Screen
	shown  *session.Snapshot
	watch  stopwatch
	// isOnTop is false under another screen, and isAway while the player is in another window.
	isOnTop, isAway bool
	ticking         tasks.Latest

	// These are kept only while the clock is on. played is the time up to the last move.
	played time.Duration
	// splits change only with the topTile.
	splits  []play.Split
	topTile int64
	// bests are nil until they have been read, which a game's first split asks for.
	bests   records.BestTimes
	reading tasks.Latest
}

func newClock(s *Screen) *Clock {
	return &Clock{Now: time.Now, OnSplits: tasks.Nothing, screen: s, shown: &session.Snapshot{}}
}

func (c *Clock) isOn() bool { return c.screen.Settings.Now().Board.Clock }

func (c *Clock) follow(latest *session.Snapshot) {
	if !latest.IsOfSameGame(c.shown) {
		c.reading.Stop()
		c.bests, c.topTile = nil, 0
	}
	if latest.Transition != c.shown.Transition {
		c.watch = stopwatch{}
	}
	c.shown = latest
	c.update()
}

// update takes up the game as it stands, and the setting.
func (c *Clock) update() {
	before, topTile := c.splits, c.topTile
	if c.played, c.topTile = 0, 0; c.isOn() {
		c.played, c.topTile = c.screen.session.Time(), c.screen.session.TopTile()
	}
	if c.topTile == 0 {
		c.splits = nil
	} else if c.topTile != topTile {
		c.splits = c.screen.session.Splits()
	}
	if len(c.splits) > 0 && !c.reading.IsRunning() {
		c.readBests()
	}
	if !slices.Equal(c.splits, before) {
		c.OnSplits()
	}
	c.settle(c.Now())
}

func (c *Clock) readBests() {
	ctx, st, slot, id := c.reading.Restart(), c.screen.Store, c.shown.Rules.Slot(), c.screen.ID()
	c.screen.Tasks.Go(ctx, func() func() {
		bests := records.LoadBestTimes(ctx, st, slot, id)
		return func() {
			c.bests = bests
			c.OnSplits()
			c.screen.tag.update()
		}
	})
}

// Leave stops the clock as of a time. A browser tells of that only once the player is back.
func (c *Clock) Leave(at time.Time) {
	c.isAway = true
	c.settle(at)
}

// Rouse is for any sign that the player is there.
func (c *Clock) Rouse() {
	c.isAway = false
	c.settle(c.Now())
}

func (c *Clock) setOnTop(isOnTop bool) {
	c.isOnTop = isOnTop
	c.settle(c.Now())
}

func (c *Clock) settle(now time.Time) {
	if c.isOnTop && !c.isAway && c.shown.Moves > 0 && !c.shown.Over {
		c.watch.run(now)
	} else {
		c.watch.stop(now)
	}
	c.tick()
}

// tick draws the time, and again at each whole second for as long as it runs.
func (c *Clock) tick() {
	c.ticking.Stop()
	c.screen.tag.update()
	if c.isOn() && c.watch.isRunning(c.Now()) {
		c.screen.Tasks.After(c.ticking.Restart(), time.Second-c.total()%time.Second, c.tick)
	}
}

// moveTime is that of a move which is made now.
func (c *Clock) moveTime() play.Time { return play.TimeOf(c.watch.read(c.Now())) }

func (c *Clock) total() time.Duration { return c.played + c.watch.read(c.Now()) }

// label is "" while the clock is off.
func (c *Clock) label() string {
	if !c.isOn() {
		return ""
	}
	total := words.Clock(c.total())
	if len(c.splits) == 0 {
		return total
	}
	latest := c.splits[len(c.splits)-1]
	return words.Join(total, c.bests.Compare(c.screen.Kit.Words, latest))
}

// Splits says when each large tile was made, if the clock is on.
func (c *Clock) Splits() (lines []string) {
	for _, split := range c.splits {
		lines = append(lines, c.bests.Compare(c.screen.Kit.Words, split))
	}
	return lines
}
