package gamematch3

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/levels"
	"tilewise/internal/saves/session"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/widgets/boardlayout"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/kit"
)

// skipActions only skip a level's ending, and do nothing else then. A tap counts as Other.
var skipActions = []input.Action{input.Confirm, input.Back, input.Move, input.Other}

// game implements gameview.Game, one level at a time.
type game struct {
	screen   *gameview.Screen
	director *director
	teacher  *teacher
	swapper  *swapper
	picker   *levelScreen
	// levels are as they were last read. They are used only in turn, as the session is.
	levels []levels.Level
	// level is that of the snapshot on show.
	level levels.Level
}

func newScreen(needs gameview.Needs) *gameview.Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	g := &game{}
	s := gameview.New(needs, g, candies.Style(k.Words))
	g.screen = s
	hint := k.NewButton(kit.Tool, kit.IconHint, label("hint"), func() { g.swapper.showHint() })
	s.Follow(func(latest *session.Snapshot) { g.level = levelAmong(g.levels, latest.Rules.Match3.Level) })
	g.director, g.teacher = newDirector(s), newTeacher(k, s.Board)
	g.swapper = newSwapper(s, g.interrupt, g.teacher.isPointing)
	s.Follow(g.teach)
	enter := func(level levels.Level) { g.enter(level, needs.Navigator.Back) }
	g.picker = newLevelScreen(k, needs.Navigator, enter, s.Links.Daily, s.Date)

	panels := g.director.cards.panels
	tip := k.NewAside(g.tip, boardlayout.UsualPanel)
	bound.Follow(panels, func(*panel) {
		tip.Refresh()
		// The button stays on during a cascade, or it would give away that the level has ended.
		hint.SetEnabled(!s.Latest().Over || g.director.script != nil)
	})
	s.Arrange(boardlayout.Parts{
		Cards:   g.director.cards.Cards(),
		Chooser: newLevelStrip(k, panels, func() levels.Level { return g.level }),
		Asides:  []fyne.CanvasObject{tip},
		Badges:  g.teacher.view,
		Flights: g.director.flights,
		Tools: []fyne.CanvasObject{
			s.UndoButton,
			s.RedoButton,
			hint,
			k.NewButton(kit.Tool, kit.IconRetry, label("retry"), s.NewGame),
			k.NewButton(kit.Tool, kit.IconLevels, label("levels"), g.openLevels),
		},
	})
	return s
}

// Intercept lets any input skip a level's ending. Enter and Esc put its tip away.
func (g *game) Intercept(command input.Command) bool {
	overlay := g.screen.Overlay
	switch {
	case overlay.IsArriving() && slices.Contains(skipActions, command.Action):
		g.director.skip()
		return true
	case overlay.IsArriving() && command.Action != input.Mute:
		g.director.halt()
	case command.Action == input.Confirm, command.Action == input.Back:
		return g.teacher.dismiss()
	}
	return false
}

func (g *game) Handle(command input.Command) bool {
	switch {
	case command.Action == input.Move:
		g.swapper.steer(command)
	case command.Is(input.Confirm):
		g.swapper.confirm(command)
	case command.Is(input.Hint):
		g.swapper.showHint()
	case command.Is(input.Levels):
		g.openLevels()
	default:
		return false
	}
	return true
}

// Swipe moves no candy that the tip hides.
func (g *game) Swipe(from fyne.Position, dir grid.Direction) {
	if g.teacher.covers(from) {
		g.interrupt()
	} else {
		g.swapper.swipe(from, dir)
	}
}

// Tap on the goals says them in words, for which a tall window has no room.
func (g *game) Tap(at fyne.Position) {
	switch goals := match3.Goals(g.screen.Latest().State); {
	case g.teacher.covers(at):
		g.interrupt()
	case kit.Covers(g.director.cards.goals, at) && len(goals) > 0 && !g.screen.Latest().Over:
		g.screen.Notices.Toast(func() string { return describeOpenGoals(g.screen.Kit.Words, goals) })
	default:
		g.swapper.tap(at)
	}
}

func (*game) FollowSettings() {}

// Halt leaves nothing running behind another screen.
func (g *game) Halt() {
	if g.screen.Latest() != nil {
		g.director.halt()
	}
}

// interrupt is what any input on the board does first: it ends a cascade, and puts a level's tip away.
func (g *game) interrupt() {
	g.director.skip()
	g.teacher.dismiss()
	g.screen.Uncover()
}

// isNew reports whether the board shows the start of a level, in its latest edition, that is yet to be won.
func (g *game) isNew(latest *session.Snapshot) bool {
	return latest.Moves == 0 && latest.Best == 0 && latest.Rules.Match3.Level == g.level.Level
}

// teach points at a level's planted move, if it can be played. A typed board may not have it.
func (g *game) teach(latest *session.Snapshot) {
	g.teacher.point(nil)
	g.teacher.dismiss()
	planted := g.level.Pointer
	if planted == nil || !g.isNew(latest) {
		return
	}
	if latest.Rules.Match3.Rule.Allows(latest.State.Board(), *planted) {
		g.teacher.point(planted)
		g.swapper.suggest(planted)
	}
}

// introduce shows a level's tip before its first move, until the level has been won.
func (g *game) introduce() {
	if g.isNew(g.screen.Latest()) && g.level.TipIn(g.screen.Kit.Words) != "" {
		g.teacher.introduce(g.level)
	}
}

// tip is the level's own before the first move, and then what is left to do.
func (g *game) tip() string {
	text, shown := g.screen.Kit.Words, bound.Now(g.director.cards.panels)
	if tip := g.level.TipIn(text); shown.Moves == 0 && tip != "" {
		return tip
	}
	return describeOpenGoals(text, shown.Goals)
}
