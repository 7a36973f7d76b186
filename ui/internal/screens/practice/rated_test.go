package practice

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/puzzle"
	"tilewise/internal/learn/rated"
	"tilewise/internal/records"
	"tilewise/ui/internal/platform/input"
)

func (p *pupil) openDay(date records.Date) {
	p.screen.OpenDay(date)
	p.FinishJobs()
}

func TestTheRatingMovesWithEachAnswerAndIsWhatTheSavedOnesGive(t *testing.T) {
	p := newPupil(t)
	p.screen.OpenRated(256, nil)
	p.FinishJobs()
	assert.Contains(t, p.Said(), "Your rating is 1,100")
	moved := func(from int) string {
		rating := rated.PlayerOf(p.log).Rating()
		return fmt.Sprintf("Your rating is %s (%+d)", p.Kit.Words.Number(int64(rating)), rating-from)
	}
	p.miss()
	for range rated.DayLength - 1 {
		before := rated.PlayerOf(p.log).Rating()
		p.answer(p.best())
		assert.Contains(t, p.Said(), moved(before))
		p.Press(input.Confirm)
	}
	assert.Contains(t, p.Said(), moved(1100))
	assert.Contains(t, p.Said(), "4 of 5 right")
	p.Tap("More puzzles")
	p.solve()
	tasks := map[string]bool{}
	for _, attempt := range p.log {
		tasks[attempt.Task] = true
	}
	assert.Len(t, tasks, 6)
}

func TestADatesPuzzlesResumeAndEndOnALineThatGivesNothingAway(t *testing.T) {
	p := newPupil(t)
	p.openDay(firstOfMarch)
	p.solve()
	p.miss()
	assert.Equal(t, firstOfMarch, p.kept)
	p.Back()

	p.openDay(firstOfMarch)
	require.Subset(t, p.Said(), []string{"Today's puzzles", "Position 3 of 5", "1 right, 1 wrong, 3 to go"})
	for range 3 {
		p.solve()
	}
	assert.Subset(t, p.Said(), []string{"4 of 5 right", records.StreakLine(p.Kit.Words, 6)})
	p.Press(input.Copy)
	assert.Equal(t, "Tilewise · Puzzles · 1 Mar 2027 · ✅❌✅✅✅ · 4 of 5 right · 6 days in a row", p.copied)

	p.Back()
	p.openDay(firstOfMarch)
	p.Tap("Look again")
	assert.Contains(t, p.Said(), "Answered before · does not count")
	for range rated.DayLength {
		p.solve()
	}
	assert.Contains(t, p.Said(), "4 of 5 right")
	assert.Len(t, p.log, rated.DayLength)
}

func TestTomorrowsPuzzlesKeepTomorrow(t *testing.T) {
	p := newPupil(t)
	p.openDay(firstOfMarch.Add(1))
	for range rated.DayLength {
		p.solve()
	}
	assert.Contains(t, p.Said(), "These are tomorrow's, and count for that day.")
	assert.Equal(t, firstOfMarch.Add(1), p.kept)
}

func TestPuzzlesThatAreLeftOpenOverMidnightStayTheirDatesAndSaySo(t *testing.T) {
	p := newPupil(t)
	p.openDay(firstOfMarch)
	p.date.Publish(firstOfMarch.Add(1))
	assert.Contains(t, p.Said(), "Puzzles of 1 Mar")
	for range rated.DayLength {
		p.solve()
	}
	assert.Contains(t, p.Said(), "Only today's puzzles add to a streak.")
	assert.Zero(t, p.kept)
	assert.Equal(t, rated.DayLength, rated.ResultOn(firstOfMarch.Noon(), p.log).Count(puzzle.Solved))
	assert.Equal(t, rated.DayLength, rated.LeftOn(firstOfMarch.Add(1).Noon(), p.log))
}
