// Package drilling is the screen on which an endgame is played out, and each move weighed against best play.
package drilling

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"tilewise/internal/learn/drill"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/kit"
)

// movesPerMark bounds what a crash takes of a try. The progress only grows, so it cannot have a mark for each move.
const movesPerMark = 50

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Tutor    screens.Progress
	Practise func(puzzle.Set)
	Explore  func(play.Rules, grid.Board)
}

// Screen implements screens.Screen.
type Screen struct {
	screens.Passive
	needs  Needs
	random *rand.Rand

	home      puzzle.Home
	standings drill.Standings
	run       *run

	transitions    *bound.Value[*grid.Transition]
	view           *fyne.Container
	board          *board.Board
	notes          *kit.Scroller
	strip          *advice.Strip
	stripRow       *fyne.Container
	card           *advice.Card
	pace           *kit.Switch
	plain, primary *kit.Button
	explorer       *kit.Button
}

// New returns a screen that is not open yet.
func New(needs Needs, game *games.Descriptor) *Screen {
	s := &Screen{needs: needs, random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))}
	s.transitions = bound.New[*grid.Transition]()
	s.view = s.arrange(game.Style(needs.Kit.Words))
	return s
}

// Open goes on with the try that was left at a drill, or else begins one.
func (s *Screen) Open(d *drill.Drill, home puzzle.Home) {
	s.needs.Tasks.Await(func() func() {
		standings := drill.StandingsIn(s.needs.Tutor.Progress())
		return func() {
			s.home, s.standings = home, standings
			try := d.Resume(standings[d.Name])
			if try == nil {
				try = d.Begin(home, s.random)
			}
			s.start(try)
			s.needs.Navigator.Open(s)
		}
	})
}

// OpenPosition is Open for one of the player's own, if a table gives it a chance.
func (s *Screen) OpenPosition(position grid.Board) {
	known := tasks.NewFuture[*drill.Drill](s.needs.Tasks)
	s.needs.Tasks.Run(func() { known.Set(drill.Own(position)) })
	known.Await(func(d *drill.Drill) {
		if d == nil {
			s.needs.Notices.Toast(s.needs.Kit.Words.Label("drill.hopeless"))
			return
		}
		s.Open(d, 0)
	})
}

func (s *Screen) start(try *drill.Try) {
	if s.run != nil {
		s.run.isLeft = true
	}
	s.run = newRun(try, s.needs.Tasks, s.follow)
	s.transitions.Publish(grid.Entrance(try.Board))
	s.notes.ScrollToTop()
	s.update()
}

// move never waits for the coach.
func (s *Screen) move(dir grid.Direction) {
	transition := s.run.move(dir, s.random)
	if transition == nil {
		s.board.Nudge(dir)
		return
	}
	s.transitions.Publish(transition)
	if s.run.Outcome() == drill.Won {
		s.needs.Kit.Celebrate(s.board)
		s.needs.Kit.Sound.Play(sound.Cue{Effect: sound.Win})
	}
	// The buttons change at the first move and the last. All else waits for the verdict, which spares a frame's work.
	if s.run.Moves == 1 || s.run.Outcome() != drill.Open {
		s.update()
	}
}

// follow takes up what the coach has found of a run, which the player may have left meanwhile. The verdict is nil
// unless a move has just been weighed.
func (s *Screen) follow(r *run, verdict *drill.Weighed) {
	isDue := verdict != nil && verdict.Number%movesPerMark == 0
	if isDue || r.isSummedUp() || r.isLeft && !r.isWeighing {
		s.save(r)
	}
	if r.isLeft {
		return
	}
	if verdict != nil && verdict.Grade() >= review.Mistake && s.isLive() {
		s.needs.Kit.Sound.Play(sound.Cue{Effect: sound.Wrong})
	}
	s.update()
}

func (s *Screen) save(r *run) {
	if attempts := r.takeNews(); attempts != nil {
		s.standings.Add(attempts...)
		s.needs.Tutor.Save(attempts...)
	}
}

func (s *Screen) isLive() bool { return s.needs.Settings.Now().Coach.InDrills }

func (s *Screen) giveUp() {
	s.run.giveUp()
	s.follow(s.run, nil)
}

func (s *Screen) tryAgain() { s.start(s.run.Begin(s.home, s.random)) }

func (s *Screen) canTurn() bool { return s.run.Moves == 0 && !s.run.IsOwn() }

// turn goes round the corners and their edges, for this drill and all later ones.
func (s *Screen) turn() {
	s.home = (s.home + 1) % puzzle.Homes
	s.needs.Tutor.Save(drill.HomeMark(s.home, play.Now()))
	s.tryAgain()
}

func (s *Screen) explore() {
	position := s.run.Board
	if len(s.run.Costliest) > 0 {
		position = s.run.Costliest[0].Board.Grid()
	}
	s.needs.Explore(puzzle.Rules(position, drill.FourChance), position)
}

// Position returns the tiles on the board.
func (s *Screen) Position() grid.Board { return s.run.Board }

// View implements screens.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// SlidesTiles implements screens.Steered.
func (*Screen) SlidesTiles() bool { return true }

// Show implements screens.Screen.
func (s *Screen) Show() {
	s.run.isLeft = false
	s.update()
}

// Hide implements screens.Screen.
func (s *Screen) Hide() {
	s.run.isLeft = true
	s.Keep()
}

// Keep saves the try as it stands, for when the app may be about to end.
func (s *Screen) Keep() { s.save(s.run) }

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	switch {
	case command.Action == input.Move && (!command.Held || s.needs.Settings.Now().Input.KeyRepeat):
		s.move(command.Dir)
	case command.Is(input.NewGame) && s.run.Outcome() == drill.Open:
		s.plain.Press()
	case command.Is(input.Confirm), command.Is(input.NewGame):
		s.primary.Press()
	case command.Is(input.Hint) && s.run.isSummedUp():
		s.plain.Press()
	case command.Is(input.Coach):
		s.pace.Step(1)
	case command.Is(input.Explore):
		s.explorer.Press()
	default:
		return s.notes.HandlePaging(command)
	}
	return true
}
