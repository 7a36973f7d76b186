package gamematch3

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/internal/levels"
	"tilewise/logic/match3"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// levelStrip names the level and its rule, and shows the score on its way to the three stars.
type levelStrip struct {
	widget.BaseWidget
	kit    *kit.Kit
	panels bound.Source[*panel]
	level  func() levels.Level
}

func newLevelStrip(k *kit.Kit, panels bound.Source[*panel], level func() levels.Level) *levelStrip {
	s := &levelStrip{kit: k, panels: panels, level: level}
	s.ExtendBaseWidget(s)
	bound.Follow(panels, func(*panel) { s.Refresh() })
	return s
}

func (s *levelStrip) CreateRenderer() fyne.WidgetRenderer {
	// Shares of the height.
	const titleGap, starSide, barHeight = 0.3, 0.56, 0.22
	title, subtitle, track, fill := kit.NewBold(), kit.NewRegular(), &canvas.Rectangle{}, &canvas.Rectangle{}
	stars := gamecards.NewStarRow()
	parts := append([]fyne.CanvasObject{title, subtitle, track, fill}, stars.Objects()...)
	r := &kit.Renderer{Widget: s}
	r.Draw = func(size fyne.Size) {
		look, latest, height := s.kit.Look(), bound.Now(s.panels), size.Height
		level := &latest.rules.Level
		s.drawTitles(title, subtitle, size)
		if level.Moves == 0 {
			r.Parts = parts[:2] // An endless level has no stars.
			return
		}
		r.Parts = parts

		star, bar := height*starSide, height*barHeight
		left := max(title.Size().Width, subtitle.Size().Width) + height*titleGap
		width := size.Width - left - star/2
		kit.PutPill(track, look.Card, left, (height-bar)/2, width, bar)
		reached := width * starProgress(level.Stars, latest.Score)
		kit.PutPill(fill, look.Accent, left, (height-bar)/2, reached, bar)
		fill.Hidden = fill.Size().Width < 1
		for i := range stars {
			isScored := latest.Score >= level.Stars[i] && !latest.lost
			isForWin := latest.Won && i == 0
			x := left + width*float32(i+1)/gamecards.MostStars
			stars[i].Show(isScored || isForWin, look, fyne.NewPos(x, height/2), star)
		}
	}
	return r
}

func (s *levelStrip) drawTitles(title, subtitle *canvas.Text, size fyne.Size) {
	// Shares of the height, but for titleRoom.
	const titleRoom, titleText, subtitleText, titleLine, subtitleLine = 0.55, 0.36, 0.28, 0.29, 0.73
	text, look, room := s.kit.Words, s.kit.Look(), size.Width*titleRoom
	title.Text, title.Color = levelTitle(text, s.level()), look.Text
	under := levelSubtitle(text, s.level(), bound.Now(s.panels).rules.Rule)
	subtitle.Text, subtitle.Color = under, look.Muted
	line := size.Height * titleLine
	if under == "" {
		line = size.Height / 2
	}
	kit.Fit(title, size.Height*titleText, fyne.NewPos(0, line), fyne.TextAlignLeading, room)
	below := fyne.NewPos(0, size.Height*subtitleLine)
	kit.Fit(subtitle, size.Height*subtitleText, below, fyne.TextAlignLeading, room)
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

func (s *levelStrip) AccessibilityLabel() string {
	return fullTitle(s.kit.Words, s.level(), bound.Now(s.panels).rules.Rule)
}

func (*levelStrip) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
