package ui

import (
	"cmp"

	"tilewise/internal/learn/verdict"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/screens/records"
)

func (a *app) bindKeys() {
	a.window.Bind(input.Help, a.openHelp)
	a.window.Bind(input.Settings, a.openSettings)
	a.window.Bind(input.Records, a.openRecords)
	a.window.Bind(input.Learn, a.openLearn)
	a.window.Bind(input.Menu, a.openMenu)
	a.window.Bind(input.Paste, a.transfer.Paste)
	a.window.Bind(input.OtherGame, func() { a.library.Choose(a.library.Chosen() + 1) })
	a.window.Bind(input.FullScreen, a.window.ToggleFullScreen)
	a.window.Bind(input.Quit, a.askToQuit)
	if sound.Supported {
		a.window.Bind(input.Mute, a.toggleMute)
	}
}

func (a *app) openHelp()     { a.screens.help().Open(a.library.Chosen()) }
func (a *app) openCalendar() { a.screens.calendar().Open(allGames[a.library.Chosen()]) }
func (a *app) openMenu()     { a.screens.menu().Open() }
func (a *app) openBackup()   { a.screens.backup().Open() }
func (a *app) saveBackup()   { a.transfer.SaveBackup(a.backedUp) }
func (a *app) shareInPlay()  { a.screens.share().Open(a.library.InPlay) }

func (a *app) openShare(game *play.Game) {
	a.screens.share().Open(func() *play.Game { return game })
}

func (a *app) openSettings()              { a.screens.settings().Open() }
func (a *app) openRecords()               { a.showRecords(play.Rules{}) }
func (a *app) openReplay(game *play.Game) { a.screens.replay[game.Record().Rules.Game]().Open(game) }

// openReview begins with the verdict, if a game has one.
func (a *app) openReview(game *play.Game) {
	if verdict.GoesWith(game.Record()) {
		a.screens.focus().
			Open(game, func() { a.screens.replay[game.Record().Rules.Game]().OpenFromVerdict(game) })
	} else {
		a.openReplay(game)
	}
}

// openVerdict is from a game's moves, which are then one step back.
func (a *app) openVerdict(game *play.Game) { a.screens.focus().Open(game, a.window.Back) }

func (a *app) startAutoplay() {
	a.window.Home(a.library.Screen())
	a.library.Screen().Handle(input.Command{Action: input.Autoplay})
}

// tryMove plays a move in Explore.
func (a *app) tryMove(rules play.Rules, position grid.State, dir grid.Direction) {
	a.openExplore(rules, position)
	a.window.Top().Handle(input.Command{Action: input.Move, Dir: dir})
}

func (a *app) openExplore(rules play.Rules, position grid.State) {
	a.exploreBoard(rules, position.Board())
}

func (a *app) exploreBoard(rules play.Rules, position grid.Board) {
	a.screens.explore().Open(rules, position)
}

// showRecords takes the place of the records, if they are on show as another game comes in. With no rules it shows
// those of the game in play.
func (a *app) showRecords(rules play.Rules) {
	rules = cmp.Or(rules, a.library.Screen().Latest().Rules)
	if _, onShow := a.window.Top().(*records.Screen); onShow {
		a.window.Back()
	}
	a.screens.records().Open(rules)
}

// playDaily plays today's game of the kind that is in play.
func (a *app) playDaily() { a.playDailyOf(allGames[a.library.Chosen()].Kind) }

func (a *app) playDailyOf(kind play.Kind) { a.library.PlayDaily(kind, a.settings.Now().Player) }
