package gamematch3

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/internal/session"
	"tilewise/logic/match3"
	"tilewise/ui/internal/bound"
	"tilewise/ui/internal/kit"
)

// levelStrip names the level, and shows the score on its way to the three stars.
type levelStrip struct {
	widget.BaseWidget
	kit       *kit.Kit
	snapshots bound.Source[*session.Snapshot]
	title     func() string
}

func newLevelStrip(k *kit.Kit, snapshots bound.Source[*session.Snapshot], title func() string) *levelStrip {
	s := &levelStrip{kit: k, snapshots: snapshots, title: title}
	s.ExtendBaseWidget(s)
	return s
}

func (s *levelStrip) CreateRenderer() fyne.WidgetRenderer {
	// Shares of the height, but for titleRoom.
	const titleRoom, titleText, titleGap, starSide, barHeight = 0.5, 0.36, 0.3, 0.56, 0.22
	title, track, fill := kit.NewBold(), &canvas.Rectangle{}, &canvas.Rectangle{}
	stars := [kit.MostStars]kit.Star{kit.NewStar(), kit.NewStar(), kit.NewStar()}
	parts := []fyne.CanvasObject{title, track, fill, stars[0].Object, stars[1].Object, stars[2].Object}
	r := &kit.Renderer{Widget: s}
	r.Draw = func(size fyne.Size) {
		look, latest, height := s.kit.Look(), bound.Now(s.snapshots), size.Height
		level := &latest.Rules.Match3.Level
		title.Text, title.Color = s.title(), look.Text
		textSize := kit.FitBold(title.Text, size.Width*titleRoom, height*titleText)
		kit.Place(title, textSize, fyne.NewPos(0, height/2), fyne.TextAlignLeading)
		if level.Moves == 0 {
			r.Parts = parts[:1] // An endless level has no stars.
			return
		}
		r.Parts = parts

		star, bar := height*starSide, height*barHeight
		left := title.Size().Width + height*titleGap
		width := size.Width - left - star/2
		kit.PutPill(track, look.Card, left, (height-bar)/2, width, bar)
		reached := width * starProgress(level.Stars, latest.Score)
		kit.PutPill(fill, look.Accent, left, (height-bar)/2, reached, bar)
		fill.Hidden = fill.Size().Width < 1
		for i := range stars {
			lit := latest.Score >= level.Stars[i] || latest.Won && i == 0
			x := left + width*float32(i+1)/kit.MostStars
			stars[i].Show(lit, look, fyne.NewPos(x, height/2), star)
		}
	}
	return r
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

func (s *levelStrip) AccessibilityLabel() string           { return s.title() }
func (*levelStrip) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
