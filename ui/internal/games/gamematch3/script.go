package gamematch3

import (
	"cmp"
	"slices"
	"time"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/widgets/board"
)

// How long things last, in the time of a pop.
const flightPops, launchPops, pointsPops, bannerPops = 4, 2, 6, 9

const (
	// mostFlights is for each goal in a wave. The rest count without flying.
	mostFlights = 6
	// countTick keeps the cards from changing in every frame, as each new number is a new texture.
	countTick = 70 * time.Millisecond
	// movesCard takes the place of a goal's index for a spare move, which flies from that card to the board.
	movesCard = -1
)

// praise has the messages for waves of a cascade.
var praise = map[int]string{3: "praise.good", 5: "praise.better", 7: "praise.best"}

// span is a stretch of a script's time.
type span struct{ start, length time.Duration }

func (s span) end() time.Duration { return s.start + s.length }

// progress returns the share of the span that has run at a time, and whether it is running.
func (s span) progress(at time.Duration) (share float32, isRunning bool) {
	if at < s.start || at >= s.end() {
		return 0, false
	}
	return float32(at-s.start) / float32(s.length), true
}

// flight is a piece on its way from a cell to the goal at an index.
type flight struct {
	span
	cell grid.Cell
	goal int
	sign candies.Subject
}

// points rise from a cell.
type points struct {
	span
	cell   grid.Cell
	gained int64
}

type banner struct {
	span
	message string
}

// change is one step of the panel toward the game.
type change struct {
	at    time.Duration
	apply func(*panel)
	// result is the panel from then on.
	result *panel
}

// script is what the cards show during a turn, and what flies over the screen.
type script struct {
	timing  board.Timing
	changes []change
	flights []flight
	points  []points
	banners []banner
}

// act is a phase of a turn, with its time, the board at its start, and the standing before and after it.
type act struct {
	span
	phase         grid.Phase
	board         grid.Board
	before, after match3.Standing
}

func (a *act) isSpareMove() bool { return a.after.Won && a.after.Moves > a.before.Moves }

// actsOf lays a story out in time.
func actsOf(story *match3.Story, cells grid.Board, before match3.Standing, timing board.Timing) []act {
	acts := make([]act, len(story.Phases))
	var start time.Duration
	for i, phase := range story.Phases {
		acts[i] = act{span{start, timing.Phase(phase)}, phase, cells, before, story.Standings[i]}
		start, cells, before = acts[i].end(), phase.Apply(cells), story.Standings[i]
	}
	return acts
}

// newScript takes the panel before a turn, and the turn's acts. There is always one, the swap.
func newScript(first *panel, acts []act, timing board.Timing) *script {
	s := &script{timing: timing}
	s.addChange(0, func(p *panel) { p.Moves = acts[0].after.Moves })
	for i := range acts {
		s.addScore(&acts[i])
		s.addGoals(&acts[i])
		s.addNews(&acts[i])
	}
	last := acts[len(acts)-1]
	movesLeft := first.rules.Level.Moves - last.after.Moves
	if movesLeft == lastMoves && !last.after.Won {
		s.announce(last.end(), "level.last_moves")
	}
	slices.SortStableFunc(s.changes, func(a, b change) int { return cmp.Compare(a.at, b.at) })
	for i := range s.changes {
		next := *first
		next.Goals = slices.Clone(first.Goals)
		s.changes[i].apply(&next)
		s.changes[i].result, first = &next, &next
	}
	return s
}

func (s *script) addChange(at time.Duration, apply func(*panel)) {
	s.changes = append(s.changes, change{at: (at + countTick - 1).Truncate(countTick), apply: apply})
}

func (s *script) announce(at time.Duration, message string) {
	s.banners = append(s.banners, banner{span{at, bannerPops * s.timing.Pop}, message})
}

// hitTime is when a step is seen to score.
func (s *script) hitTime(a *act, step grid.Step) time.Duration {
	if step.Kind == grid.Leave {
		return a.end()
	}
	return a.start + s.timing.Wait(step)
}

// addScore shares an act's points out among its hits, and lets their sum rise when the last has come.
func (s *script) addScore(a *act) {
	gained := a.after.Score - a.before.Score
	hits := slices.DeleteFunc(slices.Clone(a.phase), func(step grid.Step) bool { return !step.Kind.Holds() })
	if gained == 0 || len(hits) == 0 {
		return
	}
	var last time.Duration
	for i, step := range hits {
		count := int64(len(hits))
		share := gained*int64(i+1)/count - gained*int64(i)/count
		s.addChange(s.hitTime(a, step), func(p *panel) { p.addScore(share) })
		last = max(last, s.hitTime(a, step))
	}
	rising := span{last + s.timing.Pop, pointsPops * s.timing.Pop} // Any sooner, they would hide the blast.
	s.points = append(s.points, points{rising, middleOf(hits), gained})
}

func (p *panel) addScore(gained int64) {
	p.Score += gained
	for i, goal := range p.Goals {
		if goal.Kind == match3.ScoreGoal {
			p.Goals[i].Left = max(0, goal.Left-gained)
		}
	}
}

// middleOf returns the cell of the step that is nearest to all the others.
func middleOf(steps grid.Phase) grid.Cell {
	spread := func(from grid.Step) (sum int) {
		for _, to := range steps {
			rows, cols := int(to.At.Row-from.At.Row), int(to.At.Col-from.At.Col)
			sum += rows*rows + cols*cols
		}
		return sum
	}
	return slices.MinFunc(steps, func(a, b grid.Step) int { return spread(a) - spread(b) }).At
}

// addGoals counts each piece as it reaches its goal.
func (s *script) addGoals(a *act) {
	for i, goal := range a.before.Goals {
		done := goal.Left - a.after.Goals[i].Left
		if goal.Kind == match3.ScoreGoal || done == 0 {
			continue
		}
		if done < 0 {
			s.addChange(a.end(), func(p *panel) { p.Goals[i].Left -= done })
			continue
		}
		steps := slices.DeleteFunc(slices.Clone(a.phase), func(step grid.Step) bool {
			return !levelview.Serves(goal, step, a.board.At(step.At))
		})
		slices.SortStableFunc(steps, func(a, b grid.Step) int { return cmp.Compare(a.Wait, b.Wait) })
		steps = steps[:min(int(done), len(steps))]
		stride := (len(steps) + mostFlights - 1) / mostFlights
		for n, step := range steps {
			trip := span{s.hitTime(a, step), flightPops * s.timing.Pop}
			s.addChange(trip.end(), func(p *panel) { p.Goals[i].Left-- })
			if n%stride == 0 {
				s.flights = append(s.flights, flight{trip, step.At, i, levelview.SignOf(goal)})
			}
		}
	}
}

// addNews praises a long cascade, names a shuffle, and plays the finale's spare moves.
func (s *script) addNews(a *act) {
	switch {
	case a.after.Won && !a.before.Won:
		s.announce(a.start, "level.goals_met")
		s.addChange(a.start, func(p *panel) { p.Won = true })
	case a.phase[0].Kind == grid.Shuffle:
		s.announce(a.start, "level.shuffling")
	case praise[a.after.Wave] != "" && !a.after.Won:
		s.announce(a.start, praise[a.after.Wave])
	}
	if a.isSpareMove() {
		step, length := a.phase[0], launchPops*s.timing.Pop
		trip := span{s.hitTime(a, step) - length, length}
		s.addChange(trip.start, func(p *panel) { p.Moves = a.after.Moves })
		s.flights = append(s.flights, flight{trip, step.At, movesCard, candies.Subject{Piece: step.Piece}})
	}
}

// length returns when the last of it is over.
func (s *script) length() (end time.Duration) {
	end = s.changes[len(s.changes)-1].at
	for _, p := range s.points {
		end = max(end, p.end())
	}
	for _, b := range s.banners {
		end = max(end, b.end())
	}
	return end
}

// bannerAt returns the latest that has begun and is still running, or "".
func (s *script) bannerAt(at time.Duration) (message string, progress float32) {
	for _, b := range s.banners {
		if share, isRunning := b.progress(at); isRunning {
			message, progress = b.message, share
		}
	}
	return message, progress
}

func (s *script) panelAt(at time.Duration) *panel {
	past, _ := slices.BinarySearchFunc(s.changes, at+1, func(c change, at time.Duration) int {
		return cmp.Compare(c.at, at)
	})
	return s.changes[max(1, past)-1].result
}
