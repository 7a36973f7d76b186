package learn

import (
	"slices"

	"tilewise/internal/learn/lesson"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// lessons is the screen that lists them all. It implements screens.Screen, and shows what Learn under it knows.
type lessons struct {
	screens.Passive
	*kit.Sheet
	learn *Screen
}

func newLessons(learn *Screen) *lessons {
	k, label := learn.needs.Kit, learn.needs.Kit.Words.Label
	var cards []*gamecards.BoardCard
	for _, taught := range lesson.All() {
		face := func() gamecards.BoardFace { return learn.lessonFace(taught) }
		cards = append(cards, gamecards.NewBoardCard(k, face, func() { learn.take(taught) }))
	}
	basic := slices.IndexFunc(lesson.All(), func(l *lesson.Lesson) bool { return !l.IsBasic })
	s := &lessons{learn: learn, Sheet: k.NewSheet(label("learn.lessons"), learn.needs.Navigator.Back)}
	s.SetParts(
		k.NewFlow(gamecards.BoardCardWidth, gamecards.BoardCardHeight, kit.Views(cards[:basic])...),
		k.NewHeading(label("learn.advanced")),
		k.NewFlow(gamecards.BoardCardWidth, gamecards.BoardCardHeight, kit.Views(cards[basic:])...),
	)
	kit.Offer(s.Sheet, cards...)
	return s
}

func (s *lessons) open() {
	s.Rewind()
	s.learn.needs.Navigator.Open(s)
}

// Show reads the progress again, as a lesson may have been taken.
func (s *lessons) Show() { s.learn.read() }

func (s *lessons) update() { s.View().Refresh() }
