package gamematch3

import (
	"context"
	"slices"

	"tilewise/internal/levels"
	"tilewise/internal/saves/session"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/screens"
)

const topicWarning screens.Topic = "level warning"

// Open begins the request's game, or opens its level, or else the level that was open last.
func (g *game) Open(request gameview.Request) (*session.Session, func()) {
	g.levels, _ = g.screen.Levels.Levels() // The picker lists their faults.
	shown := func() {
		g.swapper.reset()
		g.introduce()
		g.warn()
	}
	if request.Game != nil {
		return request.Begin(g.screen.Store), shown
	}
	level := g.firstLevel(request.Level)
	opened := session.Resume(g.screen.Store, g.deal(level))
	// The game that was open last may be a code's deal or a typed board, which differs from its level on
	// purpose. So a stale game is dealt again only if the level was asked for, or its file was edited.
	latest := opened.Snapshot()
	isEdited := level.Own && latest.Origin == play.Fresh && latest.Rules.Match3.Level != level.Level
	if g.isStale(latest, level) && (request.Level != "" || isEdited) {
		opened.Begin(g.deal(level))
	}
	return opened, shown
}

// enter opens a level on its game in progress, or on a new one if that is over or stale.
func (g *game) enter(level levels.Level, then func()) {
	g.screen.AwaitLoad(func() (*session.Session, func()) {
		opened := session.Resume(g.screen.Store, g.deal(level))
		if opened.Snapshot().Over || g.isStale(opened.Snapshot(), level) {
			opened.Begin(g.deal(level))
		}
		return opened, func() {
			g.introduce()
			g.warn()
			then()
		}
	})
}

// warn shows the first warning about the level's file, such as a number that may have been misread.
func (g *game) warn() {
	warnings := g.level.Warnings
	if len(warnings) == 0 {
		g.screen.Notices.Withdraw(topicWarning)
		return
	}
	reason := func() string { return g.screen.Kit.Words.Reason(warnings[0].Refusal()) }
	g.screen.Notices.Notify(topicWarning, reason)
}

func (g *game) openLevels() {
	current := g.level.ID
	g.screen.Tasks.Await(func() func() {
		list := levelList{
			current: current,
			rule:    g.screen.Settings.Now().Match3.Rule,
			dir:     g.screen.Levels.Path(),
			slots:   g.screen.Store.Index(),
		}
		list.levels, list.faults = g.screen.Levels.Levels()
		for _, level := range list.levels {
			list.faults = append(list.faults, level.Warnings...)
		}
		g.levels = list.levels
		return func() { g.picker.open(list) }
	})
}

// firstLevel falls back on the first level that is yet to be won.
func (g *game) firstLevel(id string) levels.Level {
	slots := g.screen.Store.Index()
	if id == "" {
		_, id = slots.Last(play.Match3).Split()
	}
	if level, found := levels.ByID(g.levels, id); found {
		return level
	}
	if day, isDate := levels.DayOf(id); isDate {
		return levels.Daily(day)
	}
	rule := g.screen.Settings.Now().Match3.Rule
	isUnwon := func(level levels.Level) bool { return slots.StarsOf(level, rule) == 0 }
	return g.levels[max(0, slices.IndexFunc(g.levels, isUnwon))]
}

// rulesOf keeps the daily level the same for everyone.
func (g *game) rulesOf(level levels.Level) match3.Rules {
	if isDaily(level.ID) {
		return match3.Rules{Rule: match3.Lines, Level: level.Level}
	}
	return match3.Rules{Rule: g.screen.Settings.Now().Match3.Rule, Level: level.Level}
}

// isStale reports whether a game that has not begun was dealt before its level or the rule was changed.
func (g *game) isStale(latest *session.Snapshot, level levels.Level) bool {
	return latest.Moves == 0 && !latest.CanRedo && latest.Rules.Match3 != g.rulesOf(level)
}

// Deal gives the latest edition of the level on show. A second try at a daily level is marked as one.
func (g *game) Deal() *play.Game {
	level, found := levels.ByID(g.levels, g.level.ID)
	if !found {
		level = g.level
	}
	dealt := g.deal(level)
	latest := g.screen.Latest()
	wasTried := latest.Moves > 0 || latest.Origin == play.Branch
	if isDaily(level.ID) && wasTried {
		dealt.SetIdentity(dealt.Record().ID, dealt.Record().Player, play.Branch)
	}
	return dealt
}

func (g *game) deal(level levels.Level) *play.Game {
	rules, player := g.rulesOf(level), g.screen.Settings.Now().Player
	setup := play.Deal(play.RulesMatch3(rules))
	if isDaily(level.ID) {
		setup = levels.DailySetup(level.Level) // Only this deal is proven.
	}
	dealt, err := play.New(setup, player)
	if err == nil {
		return dealt
	}
	g.screen.Tasks.Post(context.Background(), func() {
		g.screen.Notices.Toast(g.screen.Kit.Words.Label("level.unplayable"))
	})
	// A layout that a player wrote for lines may have groups in it. Reading it has proved this deal.
	rules.Rule = match3.Lines
	proven := play.Setup{
		Rules: play.RulesMatch3(rules),
		Seed:  levels.ProvenSeed,
		Start: play.Start{Dealt: true},
	}
	dealt, err = play.New(proven, player)
	if err != nil {
		return g.deal(levels.BuiltIn()[0])
	}
	return dealt
}
