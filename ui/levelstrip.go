package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/logic/match3"
	"tilewise/ui/internal/kit"
)

// levelStrip names the level, and shows the score on its way to the three stars.
type levelStrip struct {
	widget.BaseWidget
	game *match3Game
}

func newLevelStrip(game *match3Game) *levelStrip {
	s := &levelStrip{game: game}
	s.ExtendBaseWidget(s)
	return s
}

func (s *levelStrip) CreateRenderer() fyne.WidgetRenderer {
	title, track, fill := kit.NewBold(), &canvas.Rectangle{}, &canvas.Rectangle{}
	stars := [len(match3.Stars{})]kit.Star{kit.NewStar(), kit.NewStar(), kit.NewStar()}
	parts := []fyne.CanvasObject{title, track, fill, stars[0].Object, stars[1].Object, stars[2].Object}
	return &kit.Renderer{Widget: s, Parts: parts, Draw: func(size fyne.Size) {
		look, latest, h := s.game.w.kit.Look(), s.game.latest(), size.Height
		level := &latest.Rules.Match3.Level
		title.Text, title.Color = s.AccessibilityLabel(), look.Text
		kit.Place(title, kit.FitBold(title.Text, size.Width*0.5, h*0.36), fyne.NewPos(0, h/2), fyne.TextAlignLeading)
		for _, part := range parts[1:] {
			kit.SetVisible(part, level.Moves > 0)
		}

		star, bar := h*0.56, h*0.22
		left := title.Size().Width + h*0.3
		width := size.Width - left - star/2
		track.FillColor, track.CornerRadius, fill.FillColor, fill.CornerRadius = look.Card, bar/2, look.Accent, bar/2
		kit.Put(track, left, (h-bar)/2, width, bar)
		kit.Put(fill, left, (h-bar)/2, width*starProgress(level.Stars, latest.Score), bar)
		kit.SetVisible(fill, level.Moves > 0 && fill.Size().Width >= 1)
		for i := range stars {
			lit := latest.Score >= level.Stars[i] || latest.Won && i == 0
			stars[i].Show(lit, look, fyne.NewPos(left+width*float32(i+1)/float32(len(stars)), h/2), star)
		}
	}}
}

// starProgress gives each star a third of the bar, so that two with near scores do not lie on each other.
func starProgress(stars match3.Stars, score int64) float32 {
	var from int64
	for i, to := range stars {
		if score < to {
			return (float32(i) + float32(score-from)/float32(to-from)) / float32(len(stars))
		}
		from = to
	}
	return 1
}

func (s *levelStrip) AccessibilityLabel() string           { return levelTitle(s.game.w.kit.Words, s.game.level) }
func (*levelStrip) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
