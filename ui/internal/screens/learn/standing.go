package learn

import (
	"time"

	"tilewise/internal/learn/course"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/learn/rated"
	"tilewise/internal/learn/verdict"
	"tilewise/internal/records"
)

// standing is all that the screen makes of the answers and the games. It never changes.
type standing struct {
	// Overview is empty unless hasGames.
	*records.Overview
	hasGames bool
	date     records.Date
	day      puzzle.Results
	due      puzzle.Set
	next     course.Next
	rating   rated.Standing
	path     []course.Step
	lessons  map[*lesson.Lesson]puzzle.Results
}

// standingOf goes through all answers many times, so it is for a job.
func standingOf(log progress.Log, overview *records.Overview, date records.Date) *standing {
	hasGames := overview != nil
	if !hasGames {
		overview = &records.Overview{}
	}
	noon := date.LocalNoon()
	s := &standing{
		Overview: overview,
		hasGames: hasGames,
		date:     date,
		day:      rated.ResultOn(date.Noon(), log),
		due:      log.Schedule(overview.Puzzles, noon).Due(),
		rating:   rated.StandingIn(log, noon.Add(-12*time.Hour)),
		path:     course.Path(verdict.PlanOrFirst(log), &overview.Games),
		lessons:  map[*lesson.Lesson]puzzle.Results{},
	}
	if hasGames {
		s.next = course.NextFor(log, &overview.Games, len(s.due.Puzzles))
	}
	for _, taught := range lesson.All() {
		s.lessons[taught] = taught.Results(log)
	}
	return s
}
