package ui

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"

	"tilewise/config"
	"tilewise/internal/session"
	"tilewise/internal/store"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/candies"
	"tilewise/ui/internal/cli"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

// match3Game plays match-3, one level at a time. Its input is in swapping.go.
type match3Game struct {
	*gameScreen
	hand
	level     config.Level
	movesLeft binding.Item[int64]
	goals     *goalCard
	strip     *levelStrip
	tip       *kit.Paragraph
	hint      *kit.Button
}

// newMatch3Screen begins launch's game, or opens its level, or else the level that was open last.
func newMatch3Screen(w *window, launch cli.Launch) *gameScreen {
	k, label := w.kit, w.kit.Words.Label
	g := &match3Game{movesLeft: kit.NewCount()}
	g.gameScreen = newGameScreen(w, g, candies.Style(k.Words))
	g.level = g.firstLevel(launch)
	g.goals, g.strip = newGoalCard(g), newLevelStrip(g)
	g.hint = k.NewButton(kit.Tool, kit.IconHint, label("hint"), g.showHint)
	g.tip = k.NewAside(g.advice, usualPanel)
	g.open(&table{
		cards:   []card{{k.NewStat(label("moves"), g.movesLeft), 0.62}, {g.scoreCard, 1}, {g.goals, 1.3}},
		chooser: g.strip,
		asides:  []fyne.CanvasObject{g.tip},
		tools: []fyne.CanvasObject{
			g.undo, g.hint,
			k.NewButton(kit.Tool, kit.IconRetry, label("retry"), g.newGame),
			k.NewButton(kit.Tool, kit.IconLevels, label("levels"), g.openLevels),
		},
	}, launch.Game)
	if launch.Game == nil {
		if g.isStale() {
			g.newGame()
		}
		g.introduce()
	}
	return g.gameScreen
}

func (g *match3Game) firstLevel(launch cli.Launch) config.Level {
	levels, _ := g.w.config.Levels()
	shelves, id := g.w.store.Shelves(), launch.Level
	if launch.Game != nil {
		id = launch.Game.Record().Rules.Match3.Level.ID
	} else if id == "" {
		_, id = shelves.Last(play.Match3).Split()
	}
	if level, ok := config.FindLevel(levels, id); ok && level.ID == id {
		return level
	}
	if launch.Game != nil {
		return config.Level{Level: launch.Game.Record().Rules.Match3.Level, Name: config.Text{"en": id}, Own: true}
	}
	return levels[max(0, slices.IndexFunc(levels, func(level config.Level) bool { return starsOf(level, shelves) == 0 }))]
}

// starsOf returns the stars that the player has in a level, which are none until it is won.
func starsOf(level config.Level, shelves *store.Shelves) int {
	if best := shelves.Slots[play.LevelSlot(level.ID)].Best; best > 0 {
		return level.Stars.For(best)
	}
	return 0
}

func (g *match3Game) deal() *play.Game {
	rules := match3.Rules{Rule: g.w.settings.Match3.Rule, Level: g.level.Level}
	game, err := play.New(play.Deal(play.RulesMatch3(rules)), g.w.settings.Player)
	if err == nil {
		return game
	}
	// A layout that a player wrote for lines may have groups in it. config has proved this deal.
	g.w.notices.Post("unplayable", g.w.kit.Words.Label("level.unplayable"))
	rules.Rule = match3.Lines
	game, err = play.New(play.Setup{Rules: play.RulesMatch3(rules), Seed: config.ProvenSeed, Start: play.Start{Dealt: true}}, g.w.settings.Player)
	if err != nil {
		g.level = config.BuiltInLevels()[0]
		return g.deal()
	}
	return game
}

// enter opens a level on its game in progress, or on a new one if that is over or was dealt by other rules.
func (g *match3Game) enter(level config.Level) {
	g.level = level
	g.resume()
	if g.latest().Over || g.isStale() {
		g.newGame()
	}
	g.introduce()
}

// isStale reports whether a game that has not begun was dealt before its level or the rule was changed.
func (g *match3Game) isStale() bool {
	latest := g.latest()
	return latest.Moves == 0 && !latest.CanRedo && latest.Rules.Match3 != match3.Rules{Rule: g.w.settings.Match3.Rule, Level: g.level.Level}
}

// introduce shows a level's tip before its first move, until the level has been won.
func (g *match3Game) introduce() {
	text := g.w.kit.Words
	if latest := g.latest(); latest.Moves > 0 || latest.Best > 0 || text.Choose(g.level.Tip) == "" {
		return
	}
	g.overlay.Open(kit.Message{
		Title:     func() string { return text.Choose(g.level.Name) },
		Detail:    func() string { return text.Choose(g.level.Tip) },
		Primary:   kit.Choice{Label: text.Label("level.play"), Do: func() { g.overlay.Dismiss() }},
		Secondary: kit.Choice{Label: text.Label("levels"), Do: g.openLevels},
	}, 0)
}

// advice is the level's tip before the first move, and then what is left to do.
func (g *match3Game) advice() string {
	if g.latest().Moves == 0 {
		return g.w.kit.Words.Choose(g.level.Tip)
	}
	return strings.Join(describeGoals(g.w.kit.Words, slices.DeleteFunc(g.goals.goals(), func(goal match3.Goal) bool { return goal.Left == 0 })), " · ")
}

func (*match3Game) follow()                      {}
func (*match3Game) halt() bool                   { return false }
func (*match3Game) intercept(input.Command) bool { return false }

func (g *match3Game) present(latest *session.Snapshot) {
	moves := latest.Moves
	if limit := latest.Rules.Match3.Level.Moves; limit > 0 {
		moves = limit - moves
	}
	_ = g.movesLeft.Set(int64(moves))
	g.hint.SetEnabled(!latest.Over)
	g.goals.Refresh()
	g.strip.Refresh()
	g.tip.Refresh()
	g.letGo()
}

func (g *match3Game) ending(latest *session.Snapshot) kit.Message {
	text, level := g.w.kit.Words, latest.Rules.Match3.Level
	retry := kit.Choice{Label: text.Label("retry"), Do: g.newGame}
	if !latest.Won {
		return kit.Message{
			Title: text.Label("level.lost"), Detail: text.Label("level.lost_detail"),
			Primary: retry, Secondary: kit.Choice{Label: text.Label("undo"), Do: g.undoOnce},
		}
	}
	message := kit.Message{
		Title: text.Label("level.won"), Stars: level.Stars.For(latest.Score),
		Detail: func() string {
			bonus := int64(level.Moves-latest.Moves) * match3.SparePoints
			args := words.Args{"Score": text.Number(latest.Score), "Bonus": text.Number(bonus)}
			if bonus == 0 {
				return text.Fill("level.won_detail", args)
			}
			return text.Fill("level.won_bonus", args)
		},
		Primary: kit.Choice{Label: text.Label("levels"), Do: g.openLevels}, Secondary: retry,
	}
	if number, err := strconv.Atoi(level.ID); err == nil && number > 0 && number < len(config.BuiltInLevels()) {
		message.Primary = kit.Choice{Label: text.Label("level.next"), Do: func() { g.enter(config.BuiltInLevels()[number]) }}
	}
	return message
}

// levelTitle returns a built-in level's number, and any other's name.
func levelTitle(text *words.Catalog, level config.Level) string {
	switch {
	case level.ID == match3.Endless:
		return text.Text("level.endless")
	case level.Own:
		return text.Choose(level.Name)
	}
	return text.Fill("level.number", words.Args{"Count": level.ID})
}
