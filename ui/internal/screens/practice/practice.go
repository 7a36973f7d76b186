// Package practice is the screen on which lessons are taken and puzzles solved.
package practice

import (
	"context"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Tutor Tutor
	Date  bound.Source[records.Date]
	// Today hands over the streak.
	Today func(ctx context.Context, use func(records.Today))
	// CopyResult takes a line for a chat, and the date of its puzzles.
	CopyResult  func(line string, date records.Date)
	Explore     func(play.Rules, grid.Board)
	PlayCoached func()
}

// Tutor keeps the player's progress.
type Tutor interface {
	// Progress is for a job.
	Progress() progress.Log
	Note(lesson, task string, isSolved bool)
	// Keep counts a date toward the streak.
	Keep(date records.Date)
}

// step is one thing that the screen shows or asks.
type step interface {
	// dot returns the index of its result, or noDot.
	dot() int
	begin()
	move(dir grid.Direction)
	subtitle() string
	note() advice.Note
	// actions are what the two buttons do.
	actions() (plain, primary action)
	// explorable returns the position that Explore may open, unless that would give an answer away.
	explorable() (position grid.Board, isAllowed bool)
}

// action is greyed out while it has nothing to do.
type action struct {
	message string
	do      func()
}

// Screen implements screens.Screen.
type Screen struct {
	screens.Passive
	needs  Needs
	random *rand.Rand
	round  *round
	stage  *stage

	view           *fyne.Container
	surface        *input.Surface
	overlay        *gamecards.Overlay
	notes          *kit.Scroller
	card           *advice.Card
	idea           *kit.Paragraph
	plain, primary *kit.Button
	explorer       *kit.Button
	// plainAction and primaryAction are the step's, as of the last update.
	plainAction, primaryAction action
}

// New returns a screen that is not open yet.
func New(needs Needs, game *games.Descriptor) *Screen {
	s := &Screen{needs: needs, random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))}
	style := game.Style(needs.Kit.Words)
	s.stage = newStage(needs.Kit, needs.Tasks, style)
	s.view = s.arrange(style)
	bound.Follow(needs.Date, func(records.Date) {
		if s.round != nil {
			s.update() // Today's puzzles have become yesterday's.
		}
	})
	return s
}

func (s *Screen) withProgress(use func(progress.Log)) {
	s.needs.Tasks.Await(func() func() {
		log := s.needs.Tutor.Progress()
		return func() { use(log) }
	})
}

func (s *Screen) open(r *round) {
	s.start(r)
	s.needs.Navigator.Open(s)
}

func (s *Screen) start(r *round) {
	s.round = r
	s.overlay.Dismiss()
	s.beginStep()
}

func (s *Screen) beginStep() {
	s.notes.ScrollToTop()
	s.round.step().begin()
	s.update()
}

// advance goes to the next step, or else sums the round up.
func (s *Screen) advance() {
	if s.round.isOnLast() {
		s.round.end()
		return
	}
	s.round.at++
	s.beginStep()
}

// next is the action that moves on.
func (s *Screen) next() action {
	if s.round.isOnLast() {
		return action{"practice.finish", s.advance}
	}
	return action{"practice.next", s.advance}
}

func (s *Screen) move(dir grid.Direction) {
	if !s.overlay.IsOpen() {
		s.round.step().move(dir)
	}
}

func (s *Screen) explore() {
	if position, isAllowed := s.round.step().explorable(); isAllowed {
		s.needs.Explore(puzzle.Rules(position, s.round.fourChance), position)
	}
}

// Position returns the tiles on the board.
func (s *Screen) Position() grid.Board { return s.stage.position() }

// View implements screens.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// SlidesTiles implements screens.Steered.
func (*Screen) SlidesTiles() bool { return true }

// Show implements screens.Screen.
func (s *Screen) Show() { s.update() }

// Close implements screens.Screen.
func (s *Screen) Close() { s.stage.timers.Stop() }

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	switch {
	case command.Is(input.Move):
		s.move(command.Dir)
	case command.Is(input.Confirm) && s.overlay.IsOpen():
		s.overlay.Confirm()
	case command.Is(input.Confirm):
		s.primary.Press()
	case command.Is(input.Copy):
		return s.overlay.PressExtra()
	case command.Is(input.Hint):
		s.plain.Press()
	case command.Is(input.Explore):
		s.explore()
	default:
		return s.notes.HandlePaging(command)
	}
	return true
}
