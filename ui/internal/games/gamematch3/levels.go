package gamematch3

import (
	"context"

	"tilewise/internal/levels"
	"tilewise/internal/saves/session"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gamematch3/journey"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

const topicWarning screens.Topic = "level warning"

// Open begins the request's game, or opens its level, or else the level that was open last.
func (g *game) Open(request gameview.Request) (*session.Session, func()) {
	g.readLevels()
	if request.Game != nil {
		return g.arrive(request.Begin(g.screen.Store), tasks.Nothing)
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
	return g.arrive(opened, tasks.Nothing)
}

// readLevels is for an awaited job. The shelf lists their faults.
func (g *game) readLevels() { g.levels, _ = g.screen.Levels.Levels() }

func (g *game) rereadLevels() {
	g.screen.Tasks.Await(func() func() {
		g.readLevels()
		return tasks.Nothing
	})
}

// arrive ends the job that has opened a session. It reads what goes with the level, for when that is on show.
func (g *game) arrive(opened *session.Session, then func()) (*session.Session, func()) {
	var unmet []obstacle
	latest := opened.Snapshot()
	level := levelview.Among(g.levels, latest.Rules.Match3.Level)
	if isOffTheMap := level.Own || levelview.IsDaily(level.ID); isOffTheMap && latest.Moves == 0 {
		unmet = unmetIn(level.Level, g.screen.Store)
	}
	progress := journey.ReadProgress(g.screen.Store.Index(), g.screen.Settings.Now().Match3.Rule)
	return opened, func() {
		g.progress = progress
		g.setTrying(false)
		g.swapper.reset()
		g.teacher.dismiss()
		if g.screen.Overlay.Dismiss() {
			g.screen.Uncover() // The ending of a game that is over speaks of the progress.
		}
		if g.isNew(latest) {
			g.teacher.introduce(tipsFor(g.screen.Kit.Words, level, unmet))
		}
		g.warn()
		g.showScene()
		then()
	}
}

// enter opens a level on its game in progress. It begins a new one if that is over, or is not the game that the
// level's preview has shown.
func (g *game) enter(level levels.Level) {
	g.screen.AwaitLoad(func() (*session.Session, func()) {
		g.readLevels()
		opened := session.Resume(g.screen.Store, g.deal(level))
		latest, stays := opened.Snapshot(), true
		if latest.Over || g.isStale(latest, level) || g.isOtherTask(latest, level) {
			opened.Begin(g.deal(level))
			stays = false
		}
		return g.arrive(opened, func() {
			g.screen.Navigator.Home(g.screen)
			if !stays && !latest.Over && latest.Moves > 0 {
				g.screen.Notices.Toast(g.screen.Kit.Words.Label("notice.new_game"))
			}
		})
	})
}

// try deals a level from the editor afresh, with a way back there.
func (g *game) try(level levels.Level) {
	g.screen.AwaitLoad(func() (*session.Session, func()) {
		g.readLevels()
		return g.arrive(session.Start(g.screen.Store, g.deal(level)), func() {
			g.setTrying(true)
			g.guard.Raise(g.screen.Kit)
			g.screen.Navigator.Home(g.screen)
		})
	})
}

func (g *game) setTrying(isTrying bool) {
	if g.isTrying, g.leave.Icon = isTrying, kit.IconMap; isTrying {
		g.leave.Icon = kit.IconEdit
	}
	g.leave.Refresh()
}

// pressLeave lets a double tap on the editor's Try pass, which lies in the same place.
func (g *game) pressLeave() {
	if !g.guard.IsUp(g.screen.Kit) {
		g.openMap()
	}
}

func (g *game) openMap() {
	if g.isTrying {
		g.setTrying(false)
		g.world.OpenShelf()
		g.editor().Open(g.level)
		return
	}
	stand := g.level
	if next, exists := journey.Next(stand.ID); exists && g.screen.Latest().Won && !g.hasComeToLife() {
		stand = next
	}
	g.world.OpenMap(stand.ID)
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
	return g.levels[journey.ReadProgress(slots, g.screen.Settings.Now().Match3.Rule).FirstUnwon()]
}

// rulesOf keeps the daily level the same for everyone.
func (g *game) rulesOf(level levels.Level) match3.Rules {
	if levelview.IsDaily(level.ID) {
		return match3.Rules{Rule: match3.Lines, Level: level.Level}
	}
	return match3.Rules{Rule: g.screen.Settings.Now().Match3.Rule, Level: level.Level}
}

// isStale reports whether a game that has not begun was dealt before its level or the rule was changed.
func (g *game) isStale(latest *session.Snapshot, level levels.Level) bool {
	return latest.Moves == 0 && !latest.CanRedo && latest.Rules.Match3 != g.rulesOf(level)
}

// isOtherTask reports whether a game is under another rule than a new one would be, or is of an own level as
// that was before an edit.
func (g *game) isOtherTask(latest *session.Snapshot, level levels.Level) bool {
	played, dealt := latest.Rules.Match3, g.deal(level).Record().Rules.Match3
	return played.Rule != dealt.Rule || level.Own && played.Level.AsSet() != dealt.Level
}

// Deal gives the latest edition of the level on show. A second try at a daily level is marked as one.
func (g *game) Deal() *play.Game {
	level, found := levels.ByID(g.levels, g.level.ID)
	if !found {
		level = levels.Level{Level: g.level.AsSet()}
	}
	dealt := g.deal(level)
	latest := g.screen.Latest()
	wasTried := latest.Moves > 0 || latest.Origin == play.Branch || latest.Rules.Match3.Level.Extra > 0
	if levelview.IsDaily(level.ID) && wasTried {
		dealt.SetIdentity(dealt.Record().ID, dealt.Record().Player, play.Branch)
	}
	return dealt
}

func (g *game) deal(level levels.Level) *play.Game {
	rules := g.rulesOf(level)
	setup := play.Deal(play.RulesMatch3(rules))
	if levelview.IsDaily(level.ID) {
		setup = levels.DailySetup(level.Level) // Only this deal is proven.
	}
	dealt, err := levels.Begin(setup, g.screen.Settings.Now().Player)
	if err != nil {
		return g.deal(levels.BuiltIn()[0])
	}
	if dealt.Record().Rules.Match3.Rule != rules.Rule {
		g.screen.Tasks.Post(context.Background(), func() {
			g.screen.Notices.Toast(g.screen.Kit.Words.Label("level.unplayable"))
		})
	}
	return dealt
}
