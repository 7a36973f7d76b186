package review

import (
	"math"
	"math/rand/v2"
	"testing"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/internal/scripted"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// liking is what a learner thinks of a legal direction, in the position that it is looking at.
type liking func(l *learner, dir grid.Direction) float64

// character is a way to play. newLiking takes the size of the board.
type character struct {
	name      string
	newLiking func(size int) liking
}

func anySize(likes liking) func(int) liking { return func(int) liking { return likes } }

func mashes(weights [4]float64) func(int) liking {
	return anySize(
		func(l *learner, dir grid.Direction) float64 { return weights[dir] / l.random.ExpFloat64() },
	)
}

// cycles goes round some keys, and presses any other only when it must.
func cycles(keys ...grid.Direction) func(int) liking {
	return anySize(func(l *learner, dir grid.Direction) float64 {
		last := 0
		for i, key := range keys {
			if key == l.last {
				last = i
			}
		}
		for wait := range keys {
			if keys[(last+1+wait)%len(keys)] == dir {
				return -float64(wait)
			}
		}
		return -float64(len(keys)) - l.random.Float64()
	})
}

func prefers(ranks [4]float64) func(int) liking {
	return anySize(func(l *learner, dir grid.Direction) float64 { return ranks[dir] + l.random.Float64() })
}

func grabs(l *learner, dir grid.Direction) float64 {
	return float64(wideboard.Points(l.After[dir])) + l.random.Float64()
}

func mergesWell(l *learner, dir grid.Direction) float64 {
	var next [4]wideboard.Board
	l.rules.Push(l.After[dir], &next)
	points := max(wideboard.Points(next[grid.Up]), wideboard.Points(next[grid.Left]))
	return float64(points) + 6*l.random.Float64()
}

func follows(style scripted.Style, skill scripted.Skill) func(int) liking {
	return func(size int) liking {
		player := scripted.New(style, skill, size)
		return func(l *learner, dir grid.Direction) float64 {
			return player.Opinion(&l.Board, &l.After[dir], l.random)
		}
	}
}

// No tuning of the habits or the twin used these.
var (
	twoKeys     = character{"two keys", prefers([4]float64{grid.Down: 4, grid.Right: 4, grid.Left: 2})}
	looseCorner = character{"loose corner", follows(slopeStyle, scripted.Skill{Error: 9})}
	beginners   = []character{
		{"masher", mashes([4]float64{grid.Up: 0.8, grid.Down: 1.2, grid.Left: 1.1, grid.Right: 1})},
		{"cycler", cycles(grid.Left, grid.Down, grid.Right, grid.Up)},
		{"greedy", anySize(grabs)},
		twoKeys,
		{"merges well", anySize(mergesWell)},
		looseCorner,
		{"loose snake", follows(weightsStyle, scripted.Skill{Error: 12})},
	}
	stronger = []character{
		{"casual", follows(orderStyle, scripted.Skill{Crowded: 1, Error: 15})},
		{"club, order", follows(orderStyle, scripted.Skill{Lookahead: 1, Error: 1})},
		{"club, snake", follows(weightsStyle, scripted.Skill{Lookahead: 1, Error: 1})},
	}
)

// learner is a scripted player who takes up habits, and forgets them now and then.
type learner struct {
	*habit.Eye[wideboard.Board]
	likes  liking
	habits habit.Set
	lapse  float64
	// strikes, if it is set, returns the moves that a coach would stop.
	strikes      func(l *learner) habit.Moves
	moves, stops int

	rules  *wideboard.Rules
	random *rand.Rand
	last   grid.Direction
}

func newLearner(c character, size int, seed uint64) *learner {
	return &learner{
		Eye:    habit.NewEye(size),
		likes:  c.newLiking(size),
		lapse:  1.0 / 20,
		rules:  &wideboard.Rules{Size: size},
		random: rand.New(rand.NewPCG(seed, 9)),
	}
}

// step returns the board after its move, or false if there is none.
func (l *learner) step(b wideboard.Board) (wideboard.Board, bool) {
	if l.Look(b); l.Legal == 0 {
		return b, false
	}
	open := l.Legal
	if l.random.Float64() >= l.lapse {
		open = l.Keeps(l.habits)
	}
	chosen := l.favourite(open)
	if l.strikes != nil {
		if struck := l.strikes(l); struck.Has(chosen) {
			chosen = l.favourite(l.Legal &^ struck)
			l.stops++
		}
	}
	l.last = chosen
	l.moves++
	return l.After[chosen], true
}

func (l *learner) favourite(among habit.Moves) (chosen grid.Direction) {
	highest := math.Inf(-1)
	for dir := range among.Each {
		if liked := l.likes(l, dir); liked > highest {
			chosen, highest = dir, liked
		}
	}
	return chosen
}

func (l *learner) choose(state grid.State) (grid.Move, bool) {
	_, isAlive := l.step(wideboard.Of(new(state.Board())))
	return grid.Move{Dir: l.last}, isAlive
}

func (l *learner) playGames(tb testing.TB, count int) (games []*play.Game) {
	tb.Helper()
	for range count {
		dealt := playtest.Dealt(tb, l.rules.Size, l.random.Uint64N(1<<30))
		games = append(games, playWith(tb, dealt, math.MaxInt, l.choose))
	}
	return games
}

// playOn goes on from a position until the game ends, or a board that has moved is what it was played for.
func (l *learner) playOn(
	b wideboard.Board,
	isEnough func(*wideboard.Board) bool,
) (_ wideboard.Board, isAlive bool) {
	for ; ; l.spawn(&b) {
		if b, isAlive = l.step(b); !isAlive || isEnough(&b) {
			return b, isAlive
		}
	}
}

func (l *learner) spawn(b *wideboard.Board) { b.Spawn(l.rules.Size, twenty48.StandardOdds, l.random) }

func (l *learner) forMoves(moves int) func(*wideboard.Board) bool {
	last := l.moves + moves
	return func(*wideboard.Board) bool { return l.moves >= last }
}

// playWhole gives up on a game that seems endless, as one on 6×6 may be.
func (l *learner) playWhole() (end wideboard.Board) {
	const mostMoves = 40_000
	l.spawn(&end)
	l.spawn(&end)
	end, _ = l.playOn(end, l.forMoves(mostMoves))
	return end
}

func (l *learner) meanScore(games int) float64 {
	// The new 4s take so much off the points, for each unit of the tiles' sum.
	const unmerged = 0.4 / 2.2
	var sum float64
	for range games {
		end := l.playWhole()
		sum += float64(wideboard.Points(end)) - unmerged*float64(end.Sum())
	}
	return sum / float64(games)
}

// heed has the learner choose again whenever the coach stops it.
func (l *learner) heed(watch Watch) {
	judge := NewJudge(twenty48.StandardFourChance)
	l.strikes = func(l *learner) habit.Moves { return judge.Foresee(gridOf(l.Board, l.rules.Size), watch).Stops }
}

func gridOf(b wideboard.Board, size int) grid.Board {
	board := grid.Board{Rows: int8(size), Cols: int8(size)}
	for cell := range board.All {
		board.Set(cell, grid.Piece(b.At(int(cell.Row), int(cell.Col))))
	}
	return board
}

// loseCorner plays a game in which a large tile is let out of its corner for no reason, and which ends 20 to 150
// moves later. It returns the index of that move too.
func (l *learner) loseCorner(tb testing.TB) (game *play.Game, slip int) {
	tb.Helper()
	const soonest, latest = 20, 150
	for {
		made, due := -1, 200+l.random.IntN(700)
		slip = math.MaxInt - latest
		choose := func(state grid.State) (grid.Move, bool) {
			move, isAlive := l.choose(state)
			if made++; isAlive && made >= due && made < slip {
				if dir, isFound := l.wayOut(state.Board(), move.Dir); isFound {
					slip, move.Dir = made, dir
				}
			}
			return move, isAlive && made <= slip+latest
		}
		game = playWith(tb, playtest.Dealt(tb, 4, l.random.Uint64N(1<<30)), math.MaxInt, choose)
		if game.State().Over() && len(game.Record().Moves) > slip+soonest {
			return game, slip
		}
	}
}

// wayOut returns a move that loses the corner, where the usual one keeps it.
func (l *learner) wayOut(board grid.Board, usual grid.Direction) (grid.Direction, bool) {
	for dir := range l.Legal.Each {
		if losesCorner(board, dir, usual) {
			return dir, true
		}
	}
	return usual, false
}
