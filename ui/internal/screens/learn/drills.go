package learn

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/drill"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// drills is the screen that lists them all. It implements screens.Screen.
type drills struct {
	screens.Passive
	*kit.Sheet
	learn *Screen

	home      puzzle.Home
	standings drill.Standings
	// own are the player's positions that a table may know. Their cards are used again.
	own      []progress.Position
	ownCards []*gamecards.BoardCard
	ownList  *fyne.Container

	parts, ownParts []fyne.CanvasObject
	builtIn         []*gamecards.BoardCard
}

func newDrills(learn *Screen) *drills {
	k, label := learn.needs.Kit, learn.needs.Kit.Words.Label
	s := &drills{learn: learn, Sheet: k.NewSheet(label("drill.title"), learn.needs.Navigator.Back)}
	s.ownList = k.NewFlow(gamecards.BoardCardWidth, gamecards.BoardCardHeight)
	s.ownParts = []fyne.CanvasObject{k.NewHeading(label("drill.own")), s.ownList}
	s.addSection(8, "drill.eight", "drill.eight_hint")
	s.addSection(10, "drill.ten", "drill.ten_hint")
	s.parts = append(s.parts, k.NewParagraph(label("drill.own_hint"), kit.Caption))
	s.arrange(nil)
	return s
}

func (s *drills) addSection(freeCells int, title, hint string) {
	k, first := s.learn.needs.Kit, len(s.builtIn)
	for _, d := range drill.All() {
		if d.FreeCells == freeCells {
			begin := func() { s.learn.needs.Drill(d, s.home) }
			face := func() gamecards.BoardFace { return s.face(d) }
			s.builtIn = append(s.builtIn, gamecards.NewBoardCard(k, face, begin))
		}
	}
	s.parts = append(s.parts,
		k.NewHeading(k.Words.Label(title)),
		k.NewParagraph(k.Words.Label(hint), kit.Caption),
		k.NewFlow(gamecards.BoardCardWidth, gamecards.BoardCardHeight, kit.Views(s.builtIn[first:])...))
}

func (s *drills) open() {
	s.Rewind()
	s.learn.needs.Navigator.Open(s)
}

// Show reads the progress again, as a try may have ended.
func (s *drills) Show() {
	ofGames := s.learn.standing.Home
	s.learn.needs.Tasks.Await(func() func() {
		log := s.learn.needs.Tutor.Progress()
		standings := drill.StandingsIn(log)
		home := drill.HomeIn(log, ofGames)
		own := standings.OwnAmong(log.Positions())
		return func() {
			s.home, s.standings = home, standings
			if !slices.Equal(own, s.own) {
				s.arrange(own)
			}
			s.View().Refresh()
		}
	})
}

func (s *drills) arrange(own []progress.Position) {
	k := s.learn.needs.Kit
	s.own = own
	for index := len(s.ownCards); index < len(own); index++ {
		face := func() gamecards.BoardFace { return s.ownFace(s.own[index]) }
		begin := func() { s.learn.needs.DrillPosition(s.own[index].Board) }
		s.ownCards = append(s.ownCards, gamecards.NewBoardCard(k, face, begin))
	}
	s.ownList.Objects = kit.Views(s.ownCards[:len(own)])
	for _, part := range s.ownParts {
		kit.SetVisible(part, len(own) > 0)
	}
	s.ReplaceParts(slices.Concat(s.ownParts, s.parts)...)
	kit.Offer(s.Sheet, slices.Concat(s.ownCards[:len(own)], s.builtIn)...)
}

func (s *drills) face(d *drill.Drill) gamecards.BoardFace {
	face := s.standingFace(d.Name)
	text := s.learn.needs.Kit.Words
	face.Board = d.In(s.home)
	face.Title = words.Join(d.Title(text), text.Count("drill.cells", d.FreeCells))
	return face
}

func (s *drills) ownFace(position progress.Position) gamecards.BoardFace {
	face := s.standingFace(drill.NameOf(position.Board))
	face.Board, face.Title = position.Board, position.Title(s.learn.needs.Kit.Words)
	return face
}

// standingFace has a bar for the share of the chance that the tries have kept.
func (s *drills) standingFace(name string) gamecards.BoardFace {
	standing := s.standings[name]
	return gamecards.BoardFace{
		Caption: standing.Brief(s.learn.needs.Kit.Words),
		IsNext:  standing.HasOpenTry(),
		Share:   float32(standing.Kept / 100),
	}
}
