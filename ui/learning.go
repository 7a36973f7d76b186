package ui

import (
	"time"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/play"
	"tilewise/ui/internal/screens/learn"
	"tilewise/ui/internal/screens/practice"
)

func (a *app) newLearn() *learn.Screen {
	return learn.New(learn.Needs{
		Common:     a.common(),
		Tutor:      a.tutor,
		Now:        time.Now,
		Lesson:     a.openLesson,
		Puzzles:    a.openPuzzles,
		Statistics: func(slot play.Slot) { a.screens.records().OpenStatistics(slot) },
	})
}

func (a *app) newPractice() *practice.Screen {
	return practice.New(practice.Needs{
		Common:  a.common(),
		Tutor:   a.tutor,
		Explore: a.exploreBoard,
	}, allGames.Coached())
}

func (a *app) openLesson(taught *lesson.Lesson, home *puzzle.Home) {
	a.screens.practice().OpenLesson(taught, home)
}

func (a *app) openLearn()                 { a.screens.learn().Open() }
func (a *app) openPuzzles(set puzzle.Set) { a.screens.practice().OpenPuzzles(set) }
