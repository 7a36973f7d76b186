package gamematch3

import (
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"tilewise/internal/levels"
	"tilewise/internal/saves/session"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/games/gamematch3/editor"
	"tilewise/ui/internal/games/gamematch3/journey"
	"tilewise/ui/internal/games/gamematch3/levelview"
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
	world    *journey.World
	editor   func() *editor.Screen
	// leave opens the map or, in a level that is being tried, the editor.
	leave     *kit.Button
	lossGoals *levelview.GoalRow

	// levels are as they were last read. They are used only in turn, as the session is.
	levels []levels.Level
	// level is that of the snapshot on show.
	level levels.Level
	// progress is as it was before the game on show.
	progress journey.Progress
	isTrying bool
	guard    kit.TapGuard
}

func newScreen(needs gameview.Needs) *gameview.Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	g := &game{lossGoals: levelview.NewGoalRow(k)}
	s := gameview.New(needs, g, candies.Style(k.Words))
	g.screen = s
	s.Overlay.IsClear = true
	s.LimitSwipes(func() float32 { return s.Board.CellSide() / 2 })
	s.Follow(g.takeUp)

	backdrop := journey.NewBackdrop(k, needs.Tasks)
	g.world = journey.NewWorld(journey.Needs{
		Needs:    needs,
		Backdrop: backdrop,
		Play:     g.enter,
		Edit:     func(level levels.Level) { g.editor().Open(level) },
		Build:    func() { g.editor().OpenNew() },
	})
	g.editor = sync.OnceValue(func() *editor.Screen {
		return editor.New(editor.Needs{Needs: needs, Try: g.try, Closed: g.rereadLevels})
	})
	g.director = newDirector(s, levelTitles{g.title, g.notes, g.spokenTitle})
	layout := &boardlayout.Scenic{
		Backdrop: backdrop,
		Panel:    g.director.cards.view,
		Flights:  g.director.flights,
	}
	g.teacher = newTeacher(k, s.Board, layout.Rearrange)
	layout.Tip = g.teacher.card
	g.swapper = newSwapper(s, g.interrupt, g.teacher.isPointing)
	s.Follow(g.teach)
	shapes := bound.Pick(s.Snapshots, func(latest *session.Snapshot) play.Start { return latest.Setup.Start })
	bound.Follow(shapes, func(play.Start) { layout.Rearrange() })

	hint := k.NewButton(kit.Tool, kit.IconHint, label("hint"), g.swapper.showHint)
	bound.Follow(g.director.cards.panels, func(*panel) {
		// The button stays on during a cascade, or it would give away that the level has ended.
		hint.SetEnabled(!s.Latest().Over || g.director.script != nil)
		if g.director.script == nil {
			g.showScene()
		}
	})
	leadsTo := k.Either(func() bool { return g.isTrying }, "editor.edit", "map")
	g.leave = k.NewButton(kit.Tool, kit.IconMap, leadsTo, g.pressLeave)
	retry := k.NewButton(kit.Tool, kit.IconRetry, label("retry"), s.NewGame)
	tools := []fyne.CanvasObject{s.UndoButton, s.RedoButton, hint, retry, g.leave}
	s.Arrange(boardlayout.Parts{Badges: g.teacher.view, Tools: tools}, layout.New)
	return s
}

func (g *game) takeUp(latest *session.Snapshot) {
	g.level = levelview.Among(g.levels, latest.Rules.Match3.Level)
	if latest.Moves == 0 {
		g.progress = g.progressWith(latest)
	}
}

// Intercept lets any input skip a level's ending. Enter goes through its tips, and Esc puts them away.
func (g *game) Intercept(command input.Command) bool {
	overlay := g.screen.Overlay
	switch {
	case overlay.IsArriving() && slices.Contains(skipActions, command.Action):
		g.director.skip()
		return true
	case overlay.IsArriving() && command.Action != input.Mute:
		g.director.halt()
	case command.Action == input.Confirm:
		isHintAskedFor := g.swapper.hinted != nil && !g.teacher.isPointing()
		return !isHintAskedFor && g.teacher.advance()
	case command.Action == input.Back:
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
	case command.Is(input.Hint) && canGoOn(g.screen.Latest()):
		g.goOn()
	case command.Is(input.Hint):
		g.swapper.showHint()
	case command.Is(input.Levels):
		g.openMap()
	default:
		return false
	}
	return true
}

// Swipe moves no candy that a tip hides.
func (g *game) Swipe(from fyne.Position, dir grid.Direction) {
	if g.teacher.covers(from) {
		g.teacher.advance()
	} else {
		g.swapper.swipe(from, dir)
	}
}

// Tap on the panel says the goals in words.
func (g *game) Tap(at fyne.Position) {
	switch goals := match3.Goals(g.screen.Latest().State); {
	case g.teacher.covers(at):
		g.teacher.advance()
	case kit.Covers(g.director.cards.view, at) && len(goals) > 0 && !g.screen.Latest().Over:
		g.screen.Notices.Toast(func() string { return levelview.DescribeOpen(g.screen.Kit.Words, goals) })
	default:
		g.swapper.tap(at)
	}
}

func (g *game) FollowSettings() {
	g.swapper.awaitPause()
	g.showScene()
}

func (g *game) SetOnTop(isOnTop bool) {
	g.swapper.isOnShow = isOnTop
	g.FollowSettings()
}

// Halt leaves nothing running behind another screen.
func (g *game) Halt() {
	if g.screen.Latest() != nil {
		g.director.halt()
	}
}

// interrupt is what any input on the board does first: it ends a cascade, and puts a level's last tip away.
func (g *game) interrupt() {
	g.director.skip()
	if !g.teacher.hasMore() {
		g.teacher.dismiss()
	}
	g.screen.Uncover()
}

// isNew reports whether the board shows the start of a level, in its latest edition, that is yet to be won.
func (g *game) isNew(latest *session.Snapshot) bool {
	return latest.Moves == 0 && latest.Best == 0 && latest.Rules.Match3.Level == g.level.Level
}

// teach points at a level's planted move, if it can be played. A typed board may not have it.
func (g *game) teach(latest *session.Snapshot) {
	g.teacher.point(nil)
	if latest.Before == nil {
		g.teacher.dismiss()
	} else {
		g.teacher.advance() // A player who goes straight to the board gets one tip a move.
	}
	planted := g.level.Pointer
	if planted == nil || !g.isNew(latest) {
		return
	}
	if latest.Rules.Match3.Rule.Allows(latest.State.Board(), *planted) {
		g.teacher.point(planted)
		g.swapper.suggest(planted)
	}
}

func (*game) SlidesTiles() bool { return false }
