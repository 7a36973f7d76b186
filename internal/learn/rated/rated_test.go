package rated

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/bank"
	"tilewise/logic/habit"
	"tilewise/resources"
)

var firstOfMarch = time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)

func TestTheBankIsSmallAndHasPuzzlesForEachTileAndHabit(t *testing.T) {
	assert.LessOrEqual(t, len(resources.Puzzles), 200_000)
	assert.GreaterOrEqual(t, len(All()), 2000)
	assert.Len(t, byTask(), len(All()), "none is there twice")
	byTile, byHabit := map[int64]int{}, [habit.Count]int{}
	for _, p := range All() {
		byTile[p.Tile]++
		for h := range p.Habits.Each {
			byHabit[h]++
		}
	}
	for tile := int64(64); tile <= 8192; tile *= 2 {
		assert.GreaterOrEqual(t, byTile[tile], 100, tile)
	}
	assert.GreaterOrEqual(t, slices.Min(byHabit[:]), 200, byHabit)
}

func TestADatesPuzzlesNeverChange(t *testing.T) {
	sum := sha256.New()
	for day := range 1000 {
		for _, p := range OfDate(firstOfMarch.AddDate(0, 0, day)) {
			_, _ = fmt.Fprintln(sum, p.Task, p.Answer, p.Home)
		}
	}
	assert.Equal(t, "3f9d51db0321aca4", fmt.Sprintf("%.8x", sum.Sum(nil)))
}

func TestADateHasTheSamePuzzlesInEveryZoneAndNoneComesAgainForHalfAYear(t *testing.T) {
	for _, hours := range []int{-12, 14} {
		zone := time.FixedZone("", hours*60*60)
		assert.Equal(t, OfDate(firstOfMarch), OfDate(time.Date(2027, time.March, 1, 0, 0, 0, 0, zone)))
		assert.Equal(t, OfDate(firstOfMarch), OfDate(time.Date(2027, time.March, 1, 23, 59, 0, 0, zone)))
	}
	const days = 183
	seen := map[*Puzzle]bool{}
	for day := range days {
		for _, p := range OfDate(firstOfMarch.AddDate(0, 0, day)) {
			seen[p.Puzzle] = true
		}
	}
	assert.Len(t, seen, days*DayLength)
	assert.NotPanics(t, func() { OfDate(time.Date(0, time.January, 1, 0, 0, 0, 0, time.UTC)) })
}

func TestOnlyTheFirstTryAtADatesPuzzleCountsOnWhicheverMachine(t *testing.T) {
	five, lesson := OfDate(firstOfMarch), DayLesson(firstOfMarch)
	log := progress.Log{}.With(
		progress.Attempt{At: firstOfMarch.Add(time.Hour), Lesson: lesson, Task: five[1].Task, Solved: true},
		progress.Attempt{At: firstOfMarch, Lesson: lesson, Task: five[1].Task},
		progress.Attempt{At: firstOfMarch, Lesson: Lesson, Task: five[2].Task, Solved: true},
	)
	assert.Equal(t, puzzle.Results{1: puzzle.Missed, 4: puzzle.Open}, ResultOn(firstOfMarch, log))
	assert.Equal(t, 4, LeftOn(firstOfMarch, log))
}

func TestEachAnswerMovesTheRatingAndOnlyRatedPuzzlesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	log := progress.Log{
		{At: firstOfMarch, Task: All()[0].Task},
		{At: firstOfMarch, Lesson: Lesson, Task: "later"},
	}
	require.False(t, StandingIn(log, firstOfMarch).IsKnown)
	player := PlayerOf(log)
	for i := range 300 {
		before, asked, isSolved := player.Rating(), player.Pick(Wish{}, random), i < 200
		player.Answer(asked, isSolved)
		require.NotEqual(t, before, player.Rating())
		require.Equal(t, isSolved, player.Rating() > before)
		log = append(
			log,
			progress.Attempt{
				At:     firstOfMarch.Add(time.Duration(i)),
				Lesson: Lesson,
				Task:   asked.Task,
				Solved: isSolved,
			},
		)
	}
	assert.Equal(t, Standing{player.Rating(), 0, true}, StandingIn(log, firstOfMarch))
	assert.Negative(t, StandingIn(log, firstOfMarch.Add(200)).Change)
	assert.Zero(t, StandingIn(log, firstOfMarch.Add(time.Hour)).Change)
}

// picks has a player of a fixed strength answer so many.
func picks(wish Wish, strength float64, count int) (picked []*Puzzle) {
	random, player := rand.New(rand.NewPCG(1, 1)), PlayerOf(nil)
	for range count {
		p := player.Pick(wish, random)
		player.Answer(p, random.Float64() < bank.Chance(strength, float64(p.Rating)))
		picked = append(picked, p)
	}
	return picked
}

func countWhere(puzzles []*Puzzle, holds func(*Puzzle) bool) int {
	return len(puzzles) - len(slices.DeleteFunc(slices.Clone(puzzles), holds))
}

func TestTheFocusComesUpMoreOften(t *testing.T) {
	plain := picks(Wish{Tile: 512}, 1300, 100)
	for h := range habit.All.Each {
		hasIt := func(p *Puzzle) bool { return p.Habits.Has(h) }
		without, with := countWhere(
			plain,
			hasIt,
		), countWhere(
			picks(Wish{Focus: habit.SetOf(h), Tile: 512}, 1300, 100),
			hasIt,
		)
		t.Log(h, without, with)
		assert.Greater(t, with, max(40, without), h)
	}
}

func TestABeginnerMostlyGetsTilesThatTheyKnowAndNoPuzzleSoonComesAgain(t *testing.T) {
	spared := picks(Wish{}, 1150, 1)
	picked := picks(Wish{Tile: 128, Spared: spared}, 1150, 200)
	assert.Greater(t, countWhere(picked[:50], func(p *Puzzle) bool { return p.Tile <= 512 }), 40)
	assert.NotContains(t, picked, spared[0])
	seen := map[*Puzzle]bool{}
	for _, p := range picked {
		seen[p] = true
	}
	assert.Len(t, seen, len(picked))
}
