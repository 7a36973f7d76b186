// Package learn is the screen that says what to work on: the puzzles that are due, how the games go, and
// the lessons.
package learn

import (
	"context"
	"slices"
	"time"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// The least width of a card, and the heights.
const cardWidth, bannerHeight, lessonHeight = 280, 68, 76

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Tutor      Tutor
	Now        func() time.Time
	Lesson     func(taught *lesson.Lesson, home *puzzle.Home)
	Puzzles    func(puzzle.Set)
	Statistics func(play.Slot)
}

// Tutor knows the player's progress and games.
type Tutor interface {
	Survey(ctx context.Context, useLog func(progress.Log), use func(*records.Overview))
}

// Screen implements screens.Screen. It opens on what it last knew, and fills in from the background.
type Screen struct {
	screens.Passive
	*kit.Sheet
	needs Needs

	log progress.Log
	// overview is empty until isLoaded.
	overview *records.Overview
	isLoaded bool
	schedule progress.Schedule
	survey   tasks.Latest

	due     *banner
	lessons []*lessonCard
}

// New returns a screen that is not open yet.
func New(needs Needs) *Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Screen{needs: needs, overview: &records.Overview{}}
	s.due = newBanner(k, s.dueTitle, s.dueCaption, s.startPuzzles)
	summary := newBanner(k, s.summaryTitle, s.summaryCaption, func() { needs.Statistics(s.overview.Slot) })
	for _, taught := range lesson.All() {
		take := func() { needs.Lesson(taught, s.overview.Home) }
		s.lessons = append(s.lessons, newLessonCard(k, taught, take))
	}
	s.Sheet = k.NewSheet(label("learn.title"), needs.Navigator.Back)
	s.SetParts(
		k.NewFlow(cardWidth, bannerHeight, s.due, summary),
		k.NewHeading(label("learn.lessons")),
		k.NewFlow(cardWidth, lessonHeight, kit.Views(s.lessons)...),
	)
	kit.Offer(s.Sheet, s.due, summary)
	kit.Offer(s.Sheet, s.lessons...)
	return s
}

// Open shows the screen.
func (s *Screen) Open() {
	s.Rewind()
	s.update()
	s.needs.Navigator.Open(s)
}

// Show surveys the games again, as a screen above may have solved puzzles or deleted a game. Only Close
// stops the survey, so its reviews go on while this screen is covered.
func (s *Screen) Show() {
	s.needs.Tutor.Survey(s.survey.Restart(), func(log progress.Log) {
		s.log = log
		s.update()
	}, func(overview *records.Overview) {
		s.overview, s.isLoaded = overview, true
		s.update()
	})
}

// Close implements screens.Screen.
func (s *Screen) Close() { s.survey.Stop() }

// Handle implements screens.Screen. With nothing selected, Enter presses the coloured button, or else takes
// the next lesson.
func (s *Screen) Handle(command input.Command) bool {
	switch {
	case command.Is(input.Learn):
		s.needs.Navigator.Back()
	case s.Sheet.Handle(command):
	case !command.Is(input.Confirm):
		return false
	case s.dueCount() > 0:
		s.due.Press()
	case s.nextLesson() != nil:
		s.nextLesson().Press()
	}
	return true
}

func (s *Screen) update() {
	s.schedule = s.log.Schedule(s.overview.Puzzles, s.needs.Now())
	s.due.isHighlighted = s.dueCount() > 0
	s.due.SetEnabled(s.due.isHighlighted)
	for _, card := range s.lessons {
		card.solved, card.home = card.lesson.Solved(s.log), s.overview.Home
	}
	next := s.nextLesson()
	for _, card := range s.lessons {
		card.isNext = card == next
	}
	s.View().Refresh()
}

func (s *Screen) dueCount() int { return len(s.schedule.Returning) + len(s.schedule.Fresh) }

func (s *Screen) startPuzzles() { s.needs.Puzzles(s.schedule.Due()) }

// nextLesson is the unfinished one for the costliest reason, or else the first that is unfinished, or nil.
func (s *Screen) nextLesson() *lessonCard {
	unfinished := slices.DeleteFunc(slices.Clone(s.lessons), (*lessonCard).isFinished)
	for _, cost := range s.overview.Stats.Costs {
		for _, card := range unfinished {
			if card.lesson == lesson.For(cost.Reason) {
				return card
			}
		}
	}
	if len(unfinished) == 0 {
		return nil
	}
	return unfinished[0]
}
