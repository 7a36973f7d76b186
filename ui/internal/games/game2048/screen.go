package game2048

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tilewise/config"
	"tilewise/internal/saves/session"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/widgets/boardlayout"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/form"
	"tilewise/ui/internal/widgets/kit"
)

var counterStyle = kit.LabelStyle{Share: 0.3, Align: fyne.TextAlignTrailing, Quiet: true}

// game implements gameview.Game.
type game struct {
	screen   *gameview.Screen
	hints    *hints
	autoplay *autoplay
	coach    *coach
	ending   *ending
	sounds   *sounds
	intro    *kit.Paragraph
	counter  *kit.Label
}

func newScreen(needs gameview.Needs) *gameview.Screen {
	k := needs.Kit
	g := &game{}
	s := gameview.New(needs, g, boardStyle(k.Words))
	g.screen = s
	g.intro = k.NewAside(g.aside, boardlayout.UsualPanel)
	g.hints = newHints(s, g.Halt, g.refreshText)
	g.sounds = newSounds(s)
	sizes := newSizeSwitch(form.Form{Kit: k, Settings: needs.Settings})
	g.autoplay = newAutoplay(s, g.sounds, g.Halt, g.refreshText, sizes)
	g.coach = newCoach(s, g.hints, g.sounds, g.refreshText)
	g.ending = &ending{screen: s}
	g.counter = k.NewLabel(g.moveCount, counterStyle)
	score := s.NewCard("score", func(latest *session.Snapshot) int64 { return latest.Score })
	s.Follow(func(latest *session.Snapshot) { score.Float(latest.Gained) })
	best := s.NewCard("best", func(latest *session.Snapshot) int64 { return latest.Best })
	newGame := k.NewButton(kit.Tool, kit.IconPlus, k.Words.Label("new"), s.NewGame)
	s.Follow(func(latest *session.Snapshot) {
		g.coach.follow(latest)
		g.ending.follow(latest)
		g.refreshText()
	})
	s.Clock.OnSplits = g.refreshText
	helper := container.NewStack(g.coach.button, g.autoplay.button)
	s.Arrange(boardlayout.Parts{
		Link:    newLearnButton(s),
		Cards:   []boardlayout.Share{{Part: score, Weight: 1}, {Part: best, Weight: 1}},
		Chooser: g.autoplay.chooser,
		Counter: g.counter,
		Banner:  g.coach.strip,
		Asides:  []fyne.CanvasObject{g.intro, g.hints.bars},
		Badges:  g.hints.badges,
		Tools:   []fyne.CanvasObject{s.UndoButton, s.RedoButton, g.hints.button, helper, newGame},
	}, boardlayout.New)
	return s
}

// newLearnButton returns the way into Learn, which counts what is due there.
func newLearnButton(s *gameview.Screen) *kit.Button {
	text, due := s.Kit.Words, s.Tutor.Due()
	name := func() string {
		if count := bound.Now(due); count > 0 {
			return text.Text("learn.title") + ", " + text.Count("learn.due", count)
		}
		return text.Text("learn.title")
	}
	button := s.Kit.NewButton(kit.Pill, "", name, s.Links.Learn)
	button.Caption = text.Label("learn.title")
	bound.Follow(due, func(count int) {
		button.Count = count
		button.Refresh()
	})
	return button
}

// Open takes the size from the settings, unless a game comes with its own.
func (g *game) Open(request gameview.Request) (*session.Session, func()) {
	slowDown := func() { g.autoplay.setSpeed(0) }
	if request.Game == nil {
		return session.Resume(g.screen.Store, g.Deal()), slowDown
	}
	size := request.Game.Record().Rules.Size
	return request.Begin(g.screen.Store), func() {
		slowDown()
		g.setSize(size)
	}
}

func (g *game) Deal() *play.Game {
	settings := g.screen.Settings.Now()
	rules := play.Rules2048(settings.Board.Rules())
	dealt, err := play.New(play.Deal(rules), settings.Player)
	if err != nil {
		panic(err) // Settings allow only what the rules allow.
	}
	return dealt
}

func (g *game) FollowSettings() {
	g.coach.followSettings()
	if g.screen.Settings.Now().Board.Size != g.screen.Latest().Rules.Size {
		g.screen.Tasks.Await(g.screen.Reload)
	}
}

func (g *game) setSize(size int) {
	if size != g.screen.Settings.Now().Board.Size {
		g.screen.Settings.Change(config.KeySize, strconv.Itoa(size))
	}
}

func (g *game) Intercept(command input.Command) bool { return g.autoplay.intercept(command) }

func (g *game) Handle(command input.Command) bool {
	size, isSizeKey := command.Size()
	switch {
	case command.Is(input.Move):
		g.moveOrRefuse(command.Dir)
	case command.Action == input.Move && g.screen.Settings.Now().Input.KeyRepeat:
		g.repeat(command.Dir)
	case command.Is(input.Hint) && g.screen.Latest().Over:
		g.ending.review()
	case command.Is(input.Coach):
		g.coach.toggle()
	case command.Is(input.Hint):
		g.hints.next()
	case command.Is(input.Explore):
		g.screen.Links.Explore(g.screen.Latest().Rules, g.screen.Latest().State)
	case command.Is(input.Autoplay):
		g.autoplay.toggle()
	case isSizeKey && !command.Held:
		g.setSize(size)
	default:
		return false
	}
	return true
}

func (g *game) Swipe(_ fyne.Position, dir grid.Direction) { g.moveOrRefuse(dir) }

func (g *game) Tap(at fyne.Position) {
	switch dir, onBadge := g.hints.badges.DirectionAt(at); {
	case onBadge:
		g.moveOrRefuse(dir)
	case g.coach.strip.Visible() && kit.Covers(g.coach.strip, at):
		g.screen.Notices.Toast(g.coach.rule)
	case isNewcomer(g.screen.Latest()) && kit.Covers(g.screen.Board, at):
		g.screen.Notices.Toast(g.screen.Kit.Words.Label("intro_tap"))
	}
}

func (g *game) moveOrRefuse(dir grid.Direction) {
	g.askCoach(dir, func() {
		if isBlocked := g.move(dir); isBlocked {
			g.sounds.refuse()
		}
	})
}

// repeat is for a key that is kept down. It is silent against a wall, and never answers a warning.
func (g *game) repeat(dir grid.Direction) {
	if !g.coach.hasWarned() {
		g.askCoach(dir, func() { g.move(dir) })
	}
}

func (g *game) askCoach(dir grid.Direction, play func()) {
	if g.autoplay.isOn() {
		play()
	} else {
		g.coach.consider(dir, play)
	}
}

// move plays a direction. While the solver is playing, it only stops the solver.
func (g *game) move(dir grid.Direction) (isBlocked bool) {
	wasAutoplaying := g.autoplay.isOn()
	g.Halt()
	before := g.screen.Latest()
	switch {
	case wasAutoplaying:
	case g.screen.Play(grid.Move{Dir: dir}):
		g.sounds.followMove(before)
		g.celebrateMove()
		g.tellTutor(topTile(before))
	default:
		g.screen.Board.Nudge(dir)
		return true
	}
	return false
}

func (g *game) tellTutor(topTileBefore int64) {
	latest := g.screen.Latest()
	if tile := topTile(latest); tile > topTileBefore {
		g.screen.Tutor.NoteTile(latest.Rules.Slot(), g.screen.ID(), tile, g.celebrateFirst(tile))
	}
	if latest.Over {
		g.screen.Tutor.NoteEnding(g.screen.ID())
	}
}

func topTile(latest *session.Snapshot) int64 { return twenty48.TopTile(latest.State.Board()) }

func (g *game) Halt() {
	g.hints.cancel()
	g.coach.release()
	g.autoplay.stop()
}

func (*game) SetOnTop(bool) {}

func (*game) SlidesTiles() bool { return true }
