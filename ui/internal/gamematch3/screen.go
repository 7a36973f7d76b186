package gamematch3

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/session"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/boardlayout"
	"tilewise/ui/internal/gamematch3/candies"
	"tilewise/ui/internal/gameview"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

// The cards' widths, against the score's.
const movesWeight, goalsWeight = 0.62, 1.3

// game implements gameview.Game, one level at a time.
type game struct {
	screen  *gameview.Screen
	swapper *swapper
	picker  *levelScreen
	// levels are as they were last read. They are used only in turn, as the session is.
	levels []config.Level
	// level is that of the snapshot on show.
	level config.Level
}

func newScreen(needs gameview.Needs) *gameview.Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	g := &game{}
	s := gameview.New(needs, g, candies.Style(k.Words))
	g.screen = s
	g.swapper = newSwapper(s)
	g.picker = newLevelScreen(k, needs.Navigator, func(level config.Level) {
		g.enter(level, needs.Navigator.Back)
	})
	goals := newGoalCard(k, s.Snapshots)
	strip := newLevelStrip(k, s.Snapshots, func() string { return levelTitle(k.Words, g.level) })
	tip := k.NewAside(g.tip, boardlayout.UsualPanel)
	hint := k.NewButton(kit.Tool, kit.IconHint, label("hint"), g.swapper.showHint)
	s.Follow(func(latest *session.Snapshot) {
		g.level = g.levelOf(latest.Rules.Match3.Level)
		hint.SetEnabled(!latest.Over)
		strip.Refresh()
		tip.Refresh()
	})
	s.Arrange(boardlayout.Parts{
		Cards: []boardlayout.Share{
			{Part: s.NewCard("moves", movesShown), Weight: movesWeight},
			{Part: s.Score, Weight: 1},
			{Part: goals, Weight: goalsWeight},
		},
		Chooser: strip,
		Asides:  []fyne.CanvasObject{tip},
		Tools: []fyne.CanvasObject{
			s.UndoButton,
			hint,
			k.NewButton(kit.Tool, kit.IconRetry, label("retry"), s.NewGame),
			k.NewButton(kit.Tool, kit.IconLevels, label("levels"), g.openLevels),
		},
	})
	return s
}

// movesShown counts down, unless the level has no limit.
func movesShown(latest *session.Snapshot) int64 {
	if limit := latest.Rules.Match3.Level.Moves; limit > 0 {
		return int64(limit - latest.Moves)
	}
	return int64(latest.Moves)
}

func (g *game) Handle(command input.Command) bool {
	switch {
	case command.Action == input.Move:
		g.swapper.steer(command)
	case command.Is(input.Confirm):
		g.swapper.pickAtCursor()
	case command.Is(input.Hint):
		g.swapper.showHint()
	case command.Is(input.Levels):
		g.openLevels()
	default:
		return false
	}
	return true
}

func (g *game) Swipe(from fyne.Position, dir grid.Direction) { g.swapper.swipe(from, dir) }
func (g *game) Tap(at fyne.Position)                         { g.swapper.tap(at) }

func (*game) FollowSettings()              {}
func (*game) Halt()                        {}
func (*game) Intercept(input.Command) bool { return false }

// introduce shows a level's tip before its first move, until the level has been won.
func (g *game) introduce() {
	text, latest, level := g.screen.Kit.Words, g.screen.Latest(), g.level
	if latest.Moves > 0 || latest.Best > 0 || text.Choose(level.Tip) == "" {
		return
	}
	g.screen.Overlay.Open(kit.Message{
		Title:     func() string { return text.Choose(level.Name) },
		Detail:    func() string { return text.Choose(level.Tip) },
		Primary:   kit.Choice{Label: text.Label("level.play"), Do: g.screen.Uncover},
		Secondary: kit.Choice{Label: text.Label("levels"), Do: g.openLevels},
	}, 0)
}

// tip is the level's own before the first move, and then what is left to do.
func (g *game) tip() string {
	text, latest := g.screen.Kit.Words, g.screen.Latest()
	if latest.Moves == 0 {
		return text.Choose(g.level.Tip)
	}
	isMet := func(goal match3.Goal) bool { return goal.Left == 0 }
	open := slices.DeleteFunc(match3.Goals(latest.State), isMet)
	return strings.Join(describeGoals(text, open), " · ")
}

func (g *game) Ending(latest *session.Snapshot) kit.Message {
	text, level := g.screen.Kit.Words, latest.Rules.Match3.Level
	retry := kit.Choice{Label: text.Label("retry"), Do: g.screen.NewGame}
	if !latest.Won {
		return kit.Message{
			Title:     text.Label("level.lost"),
			Detail:    text.Label("level.lost_detail"),
			Primary:   retry,
			Secondary: kit.Choice{Label: text.Label("undo"), Do: g.screen.Undo},
		}
	}
	return kit.Message{
		Title:     text.Label("level.won"),
		Detail:    func() string { return describeWin(text, latest) },
		Stars:     level.Stars.For(latest.Score),
		Primary:   g.nextLevelChoice(level.ID),
		Secondary: retry,
	}
}

// nextLevelChoice leads from a level that is won to the next, or to the picker if there is none.
func (g *game) nextLevelChoice(won string) kit.Choice {
	label, builtIn := g.screen.Kit.Words.Label, config.BuiltInLevels()
	number, err := strconv.Atoi(won)
	if err != nil || number < 1 || number >= len(builtIn) {
		return kit.Choice{Label: label("levels"), Do: g.openLevels}
	}
	return kit.Choice{Label: label("level.next"), Do: func() { g.enter(builtIn[number], func() {}) }}
}

func describeWin(text *words.Catalog, latest *session.Snapshot) string {
	spareMoves := latest.Rules.Match3.Level.Moves - latest.Moves
	bonus := int64(spareMoves) * match3.SparePoints
	args := words.Args{"Score": text.Number(latest.Score), "Bonus": text.Number(bonus)}
	if bonus == 0 {
		return text.Fill("level.won_detail", args)
	}
	return text.Fill("level.won_bonus", args)
}
