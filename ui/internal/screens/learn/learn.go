// Package learn is the screen that says what to work on: today's puzzles and games, the one thing to do next, and
// the path of habits. It leads to the lists of lessons and drills.
package learn

import (
	"context"

	"fyne.io/fyne/v2"

	"tilewise/internal/learn/course"
	"tilewise/internal/learn/drill"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/learn/verdict"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/kit"
)

const bannerHeight, figureHeight, stepHeight = 68, 60, 54

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Games games.List
	Tutor Tutor
	Date  bound.Source[records.Date]
	Today func(ctx context.Context, use func(records.Today))

	// These are what its cards lead to.
	Lesson        func(taught *lesson.Lesson, home *puzzle.Home)
	Puzzles       func(puzzle.Set)
	Rated         func(bestTile int64, home *puzzle.Home)
	Drill         func(*drill.Drill, puzzle.Home)
	DrillPosition func(grid.Board)
	Day           func(records.Date)
	Daily         func(play.Kind)
	Play          func(isCoached bool)
	Statistics    func(play.Slot)
}

// Tutor knows the player's progress and games.
type Tutor interface {
	// These two are for a job.
	Progress() progress.Log
	Overview() *records.Overview
	Survey(ctx context.Context, use func(*records.Overview))
	// Plan sees to it that a player who has games has a plan.
	Plan(ctx context.Context, use func(verdict.Plan))
}

// Screen implements screens.Screen. It opens on what it last knew, and fills in from the background.
type Screen struct {
	screens.Passive
	*kit.Sheet
	needs Needs

	// overview is nil until the games have been read.
	overview *records.Overview
	standing *standing
	isOpen   bool
	// Only Close stops the survey, so its reviews go on while this screen is covered.
	survey, reading, readingToday tasks.Latest

	today     *todayCard
	next, due *banner
	dueRow    *fyne.Container
	steps     []*stepCard
	lessons   *lessons
	drills    *drills
}

// New returns a screen that is not open yet.
func New(needs Needs) *Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Screen{needs: needs}
	s.standing = standingOf(nil, nil, bound.Now(needs.Date))
	s.today = newTodayCard(s)
	s.next = newBanner(k, s.nextTitle, s.nextCaption, s.doNext)
	s.next.hasStart = true
	s.due = newBanner(k, s.dueTitle, label("learn.from_games"), s.solveOwn)
	s.dueRow = k.NewEvenRow(bannerHeight, s.due)
	rating := newFigure(k, label("learn.rating"), s.rating, s.solveRated)
	tile := newFigure(k, label("learn.usual_tile"), s.usualTile, func() { needs.Statistics(s.standing.Slot) })
	path := []fyne.CanvasObject{k.NewHeading(s.pathTitle)}
	for place := range int(habit.Count) {
		s.steps = append(s.steps, newStepCard(s, place))
		path = append(path, k.NewEvenRow(stepHeight, s.steps[place]))
	}
	columns := k.NewColumns()
	columns.SetParts([]fyne.CanvasObject{
		s.today.view,
		k.NewEvenRow(bannerHeight, s.next),
		s.dueRow,
		k.NewEvenRow(figureHeight, rating, tile),
	}, path)
	foot := []*kit.Button{
		k.NewButton(kit.Plain, "", label("practice.title"), s.solveRated),
		k.NewButton(kit.Plain, "", label("learn.lessons"), s.openLessons),
		k.NewButton(kit.Plain, "", label("drill.title"), s.openDrills),
	}

	s.Sheet = k.NewSheet(label("learn.title"), needs.Navigator.Back)
	s.SetParts(columns.View())
	s.SetFoot(foot...)
	kit.Offer(s.Sheet, s.today.buttons...)
	kit.Offer(s.Sheet, s.next, s.due)
	kit.Offer(s.Sheet, rating, tile)
	kit.Offer(s.Sheet, s.steps...)
	kit.Offer(s.Sheet, foot...)
	bound.Follow(needs.Date, func(records.Date) {
		if s.isOpen {
			s.read()
			s.readToday()
		}
	})
	return s
}

// Open shows the screen. It waits for the progress, which is quick, but not for the games.
func (s *Screen) Open() {
	overview, date := s.overview, bound.Now(s.needs.Date)
	s.needs.Tasks.Await(func() func() {
		latest := standingOf(s.needs.Tutor.Progress(), overview, date)
		return func() {
			s.isOpen = true
			s.Rewind()
			s.show(latest)
			s.needs.Navigator.Open(s)
		}
	})
}

// Show surveys the games again, as a screen above may have solved puzzles or deleted a game.
func (s *Screen) Show() {
	s.read()
	s.readToday()
	ctx := s.survey.Restart()
	s.needs.Tutor.Plan(ctx, func(verdict.Plan) { s.read() })
	s.needs.Tutor.Survey(ctx, func(overview *records.Overview) {
		s.overview = overview
		s.read()
	})
}

// Close implements screens.Screen.
func (s *Screen) Close() {
	s.isOpen = false
	s.survey.Stop()
	s.reading.Stop()
	s.readingToday.Stop()
}

func (s *Screen) read() {
	ctx, overview, date := s.reading.Restart(), s.overview, bound.Now(s.needs.Date)
	s.needs.Tasks.Go(ctx, func() func() {
		latest := standingOf(s.needs.Tutor.Progress(), overview, date)
		return func() { s.show(latest) }
	})
}

func (s *Screen) readToday() { s.needs.Today(s.readingToday.Restart(), s.today.show) }

// withGames is for what depends on them. If they are not read yet, it makes later keys wait for that.
func (s *Screen) withGames(do func()) {
	if s.standing.hasGames {
		do()
		return
	}
	date := s.standing.date
	s.needs.Tasks.Await(func() func() {
		overview := s.needs.Tutor.Overview()
		latest := standingOf(s.needs.Tutor.Progress(), overview, date)
		return func() {
			s.reading.Stop()
			s.overview = overview
			s.show(latest)
			do()
		}
	})
}

func (s *Screen) show(latest *standing) {
	s.standing = latest
	s.dueRow.Hidden = len(latest.due.Puzzles) == 0 || latest.next.Activity == course.SolveOwn
	s.due.Hidden = s.dueRow.Hidden
	s.View().Refresh()
	if s.lessons != nil {
		s.lessons.update()
	}
}

// Handle implements screens.Screen. With nothing selected, Enter does the next thing.
func (s *Screen) Handle(command input.Command) bool {
	switch {
	case command.Is(input.Learn):
		s.needs.Navigator.Back()
	case s.Sheet.Handle(command):
	case command.Is(input.Confirm):
		s.doNext()
	default:
		return false
	}
	return true
}

func (s *Screen) doNext() { s.withGames(s.doKnownNext) }

func (s *Screen) doKnownNext() {
	switch next := s.standing.next; next.Activity {
	case course.TakeLesson:
		s.take(next.Lesson)
	case course.SolveOwn:
		s.solveOwn()
	case course.PlayCoached, course.PlayAlone:
		s.needs.Play(next.Activity == course.PlayCoached)
	default:
		s.solveRated()
	}
}

func (s *Screen) take(taught *lesson.Lesson) {
	s.withGames(func() { s.needs.Lesson(taught, s.standing.Home) })
}

func (s *Screen) solveRated() {
	s.withGames(func() { s.needs.Rated(s.standing.Games.BestTile(), s.standing.Home) })
}

func (s *Screen) solveOwn() {
	if len(s.standing.due.Puzzles) > 0 {
		s.needs.Puzzles(s.standing.due)
	}
}

// openDrills waits for the games, which tell the player's corner.
func (s *Screen) openDrills() {
	if s.drills == nil {
		s.drills = newDrills(s)
	}
	s.withGames(s.drills.open)
}

func (s *Screen) openLessons() {
	if s.lessons == nil {
		s.lessons = newLessons(s)
	}
	s.lessons.open()
}
