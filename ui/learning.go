package ui

import (
	"strconv"

	"tilewise/config"
	"tilewise/internal/learn/drill"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/app/transfer"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/screens/drilling"
	"tilewise/ui/internal/screens/learn"
	"tilewise/ui/internal/screens/practice"
)

func (a *app) newLearn() *learn.Screen {
	return learn.New(learn.Needs{
		Common:        a.common(),
		Games:         allGames,
		Tutor:         a.tutor,
		Date:          a.library.Clock.Date,
		Today:         a.library.Today,
		Lesson:        a.openLesson,
		Puzzles:       a.openPuzzles,
		Rated:         a.openRated,
		Drill:         func(d *drill.Drill, home puzzle.Home) { a.screens.drilling().Open(d, home) },
		DrillPosition: a.drillPosition,
		Day:           a.openDay,
		Daily:         a.playDailyOf,
		Play:          a.playToLearn,
		Statistics:    func(slot play.Slot) { a.screens.records().OpenStatistics(slot) },
	})
}

func (a *app) newPractice() *practice.Screen {
	return practice.New(practice.Needs{
		Common:      a.common(),
		Tutor:       a.tutor,
		Date:        a.library.Clock.Date,
		Today:       a.library.Today,
		CopyResult:  func(line string, date records.Date) { a.transfer.CopyResult(line, transfer.PuzzlesLink, date.Number()) },
		Explore:     a.exploreBoard,
		PlayCoached: a.playCoached,
	}, allGames.Coached())
}

func (a *app) newDrilling() *drilling.Screen {
	return drilling.New(drilling.Needs{
		Common:   a.common(),
		Tutor:    a.tutor,
		Practise: a.openPuzzles,
		Explore:  a.exploreBoard,
	}, allGames.Coached())
}

func (a *app) drillPosition(position grid.Board) {
	a.library.CountHint(position)
	a.screens.drilling().OpenPosition(position)
}

func (a *app) keepDrill() {
	if screen, isDrilling := a.window.Top().(*drilling.Screen); isDrilling {
		screen.Keep()
	}
}

func (a *app) openLearn()                 { a.screens.learn().Open() }
func (a *app) openPuzzles(set puzzle.Set) { a.screens.practice().OpenPuzzles(set) }
func (a *app) openDay(date records.Date)  { a.screens.practice().OpenDay(date) }

func (a *app) openLesson(taught *lesson.Lesson, home *puzzle.Home) {
	a.screens.practice().OpenLesson(taught, home)
}

func (a *app) openRated(bestTile int64, home *puzzle.Home) {
	a.screens.practice().OpenRated(bestTile, home)
}

// followPuzzlesLink takes the place of whatever screens are open.
func (a *app) followPuzzlesLink(text string) {
	date, isDate := records.ParseDate(text)
	if !isDate {
		a.window.Toast(a.kit.Words.Label("notice.no_date"))
		return
	}
	a.window.Home(a.library.Screen())
	a.openDay(date)
}

func (a *app) playCoached() { a.playToLearn(true) }

// playToLearn goes on with the game in play, unless that is over, or has had help and is to be played alone.
func (a *app) playToLearn(isCoached bool) {
	a.settings.Change(config.KeyCoachLive, strconv.FormatBool(isCoached))
	a.library.Open(allGames.Coached().Kind, gameview.Request{})
	a.tasks.InTurn(func() {
		game := a.library.Screen()
		isSpoiled := !isCoached && !records.Summarise(game.Record()).IsUnaided()
		if isSpoiled || game.Latest().Over {
			game.NewGame()
		}
	})
}
