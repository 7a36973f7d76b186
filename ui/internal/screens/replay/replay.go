// Package replay is the screen that steps through a game, and reviews it.
package replay

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/learn/verdict"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/charts"
	"tilewise/ui/internal/widgets/gamecards"
)

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Library  Library
	Share    func(*play.Game)
	Explore  func(play.Rules, grid.State)
	Practise func(puzzle.Set)
	Rated    func(bestTile int64, home *puzzle.Home)
	Lesson   func(taught *lesson.Lesson, home *puzzle.Home)
	Try      func(play.Rules, grid.State, grid.Direction)
	Tutor    Tutor
	Verdict  func(*play.Game)
}

// Tutor knows how the player plays.
type Tutor interface {
	ForItsPlayer(ctx context.Context, game *play.Game, report *review.Report) (*review.Report, error)
}

// Library has the saved games.
type Library interface {
	Play(*play.Game)
	PlayDeal(*play.Game)
	Resume(id play.ID, otherwise *play.Game)
	Rival(ctx context.Context, game *play.Game, use func(*play.Game))
	Delete(id play.ID, done func())
	KeepReview(game *play.Game, accuracy float64, findings *puzzle.Findings)
	IsOwn(id play.ID) bool
	MarkOwn(isOwn bool, ids []play.ID, done func())
}

// Screen replays games of one kind. It implements screens.Screen.
type Screen struct {
	needs      Needs
	descriptor *games.Descriptor

	playback *playback
	grader   *grader
	// rival is nil unless the records have one.
	rival       *rival
	rivalSearch tasks.Latest
	// scores are those at evenly spaced moves, for the chart.
	scores    []int64
	stretches []stretch
	tileTimes []play.Split
	// isOwn is true for a game from elsewhere that the player has marked as theirs.
	isOwn bool
	// hasVerdict is true if the game has one that the player has not just come from.
	hasVerdict bool

	view    *fyne.Container
	surface *input.Surface
	board   *board.Board
	badges  *advice.Badges
	overlay *gamecards.Overlay
	chart   *charts.Scrubber
	// chartRow has its zoom button too.
	chartRow fyne.CanvasObject
	// notes are nil for a game that has no coach.
	notes *notes
	// standing is nil for a game that needs no cards beside its board.
	standing games.Standing
	// updates bring each button in line with the replay.
	updates []func()
}

// New returns a screen that is not open yet.
func New(needs Needs, descriptor *games.Descriptor) *Screen {
	k := needs.Kit
	s := &Screen{needs: needs, descriptor: descriptor, overlay: gamecards.NewOverlay(k)}
	s.playback = &playback{
		tasks:       needs.Tasks,
		transitions: bound.New[*grid.Transition](),
		untilNext:   s.untilNextMove,
		onChange:    s.update,
	}
	s.grader = &grader{
		tasks:      needs.Tasks,
		tutor:      needs.Tutor,
		onProgress: s.update,
		onReport:   s.showReport,
		onPuzzles:  s.showPuzzles,
	}
	s.surface = k.NewSurface(s.swipe, s.tap)
	s.board = board.New(k, s.playback.transitions, descriptor.Style(k.Words))
	s.badges = advice.NewBadges(k, func() int { return s.playback.game.Record().Rules.Size })
	chartName := func() string { return s.aboutPosition("replay.chart") }
	s.chart = charts.NewScrubber(k, chartName, s.playback.progress, s.scrub)
	s.chart.CanZoom, s.chart.OnZoom = s.canZoomIn, s.zoomToDrag
	s.chartRow = s.withZoomButton()
	if descriptor.HasCoach() {
		s.notes = s.newNotes()
	}
	if descriptor.NewStanding != nil {
		s.standing = descriptor.NewStanding(s.board)
		s.updates = append(s.updates, s.showStanding)
	}
	s.view = s.arrange()
	return s
}

// Open shows a game at its end, and starts its review if it can have one.
func (s *Screen) Open(game *play.Game) { s.open(game, verdict.GoesWith(game.Record())) }

// OpenFromVerdict is Open with no link to where the player has come from.
func (s *Screen) OpenFromVerdict(game *play.Game) { s.open(game, false) }

func (s *Screen) open(game *play.Game, hasVerdict bool) {
	s.needs.Tasks.Await(func() func() {
		scores, tileTimes := sampleScores(game), game.Splits()
		isOwn := game.Record().Origin.IsFromElsewhere() && s.needs.Library.IsOwn(game.Record().ID)
		return func() {
			s.isOwn, s.hasVerdict = isOwn, hasVerdict
			s.playback.load(game)
			s.scores, s.tileTimes = scores, tileTimes
			s.findRival()
			s.plot()
			s.needs.Navigator.Open(s)
			if s.descriptor.HasCoach() && s.playback.length() <= records.LongestUnasked {
				s.advanceReview()
			}
		}
	})
}

// View implements screens.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Position returns the game as it stands on the board.
func (s *Screen) Position() grid.State { return s.playback.state }

// Show implements screens.Screen.
func (s *Screen) Show() { s.update() }

// Hide pauses the replay. A review goes on.
func (s *Screen) Hide() { s.playback.pause() }

// Close implements screens.Screen.
func (s *Screen) Close() {
	s.rivalSearch.Stop()
	s.grader.forget()
	s.chart.Plot(nil)
	if s.notes != nil {
		s.notes.panes.IsListChosen, s.notes.faults.filter = false, keyMoments
		s.notes.faults.fill()
	}
	s.overlay.Dismiss()
}

// update brings all but the board in line with where the replay stands.
func (s *Screen) update() {
	s.keepInView()
	s.showVerdict()
	for _, update := range s.updates {
		update()
	}
	s.view.Refresh()
}

func (s *Screen) untilNextMove() time.Duration {
	if s.standing != nil {
		return s.board.Remaining() + markedRestTime
	}
	return s.board.Remaining() + restTime
}

func (s *Screen) showStanding() {
	p := s.playback
	s.board.Mark(s.standing.Show(p.game.Record(), p.at, p.before, p.state)...)
}

func (s *Screen) scrub(along float32) {
	if !s.overlay.IsOpen() {
		s.playback.jump(s.playback.movesAlong(along))
	}
}

func (s *Screen) swipe(_ fyne.Position, dir grid.Direction) {
	if way := (grid.Cell{}).Toward(dir); way.Col != 0 && !s.overlay.IsOpen() {
		s.playback.step(-int(way.Col)) // As a page is turned.
	}
}

// tap on an arrow tries its move.
func (s *Screen) tap(at fyne.Position) {
	if dir, onBadge := s.badges.DirectionAt(at); onBadge {
		s.needs.Try(s.playback.game.Record().Rules, s.Position(), dir)
	}
}

// canResume reports whether the board shows the end of a game of the player's that is not over.
func (s *Screen) canResume() bool {
	return !s.playback.hasNext() && !s.Position().Over() && !s.isFromElsewhere()
}

// playFromHere goes on with the game itself if it can, and else with a new one. That is a job, as a game with
// given tiles is replayed from its start.
func (s *Screen) playFromHere() {
	if s.Position().Over() {
		return
	}
	game, at, resumes := s.playback.game, s.playback.at, s.canResume()
	count := words.Args{"Count": s.needs.Kit.Words.Number(int64(at))}
	s.needs.Tasks.Await(func() func() {
		branch := game.Branch(at, s.needs.Settings.Now().Player)
		if s.isOwn && game.Record().Origin == play.Friend {
			// It goes on as any game of the player's own would.
			branch.SetIdentity(branch.Record().ID, branch.Record().Player, play.Branch)
		}
		if resumes {
			return func() { s.needs.Library.Resume(game.Record().ID, branch) }
		}
		return func() {
			s.needs.Notices.Toast(s.needs.Kit.Words.Filled("notice.playing_from", count))
			s.needs.Library.Play(branch)
		}
	})
}

func (s *Screen) explore() { s.needs.Explore(s.playback.game.Record().Rules, s.Position()) }

func (s *Screen) share() { s.needs.Share(s.playback.game) }

func (s *Screen) askToDelete() {
	label := s.needs.Kit.Words.Label
	s.playback.pause()
	s.overlay.Open(gamecards.Message{
		Title:     label("replay.delete_title"),
		Detail:    label("replay.delete_detail"),
		Primary:   gamecards.Choice{Label: label("replay.keep"), Do: s.keep},
		Secondary: gamecards.Choice{Label: label("replay.delete"), Do: s.delete},
	}, 0)
	s.update()
}

func (s *Screen) keep() {
	s.overlay.Dismiss()
	s.update()
}

func (s *Screen) delete() {
	s.needs.Library.Delete(s.playback.game.Record().ID, s.needs.Navigator.Back)
}
