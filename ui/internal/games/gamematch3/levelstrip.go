package gamematch3

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/logic/match3"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// levelTitles are what the cards say of a level. Its notes stand beside the score.
type levelTitles struct{ title, notes, spoken func() string }

// levelStrip names the level, and shows the score on its way to the three stars.
type levelStrip struct {
	title *spokenAs
	bar   *scoreBar
	score *spokenAs
}

// spokenAs is a line that says more to a screen reader than it has room for.
type spokenAs struct {
	kit.Widget
	line *kit.Label
}

func newSpokenAs(k *kit.Kit, spoken, shown func() string, style kit.LabelStyle) *spokenAs {
	s := &spokenAs{line: k.NewLabel(shown, style)}
	s.Init(k, s, spoken)
	return s
}

func (s *spokenAs) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{Widget: s, Parts: []fyne.CanvasObject{s.line}, Draw: s.line.Resize}
}

func newLevelStrip(k *kit.Kit, panels bound.Source[*panel], titles levelTitles) *levelStrip {
	scores := bound.Pick(panels, func(p *panel) int64 { return p.Score })
	score := func() string { return k.Words.Number(bound.Now(scores)) }
	spokenScore := func() string { return k.Words.Text("score") + " " + score() }
	withNotes := func() string { return words.Join(score(), titles.notes()) }
	s := &levelStrip{
		title: newSpokenAs(k, titles.spoken, titles.title, kit.LabelStyle{Share: 0.68}),
		bar:   newScoreBar(k, panels),
		score: newSpokenAs(k, spokenScore, withNotes, kit.LabelStyle{Share: 0.7, Quiet: true}),
	}
	bound.Follow(scores, func(int64) { s.score.Refresh() })
	return s
}

// put gives the score the bar's room in a level that has no stars.
func (s *levelStrip) put(x, y, width, height float32) {
	const titleTop, barTop, scoreTop, bottom, tallScoreTop = 0.05, 0.39, 0.67, 0.96, 0.48 // Shares of the height.
	band := func(part fyne.CanvasObject, from, to float32) {
		kit.Put(part, x, y+height*from, width, height*(to-from))
	}
	band(s.title, titleTop, barTop)
	band(s.bar, barTop, scoreTop)
	if s.bar.Hidden = !s.bar.hasStars(); s.bar.Hidden {
		band(s.score, tallScoreTop, bottom-titleTop)
	} else {
		band(s.score, scoreTop, bottom)
	}
}

// scoreBar fills toward a level's stars.
type scoreBar struct {
	kit.Widget
	panels bound.Source[*panel]
}

func newScoreBar(k *kit.Kit, panels bound.Source[*panel]) *scoreBar {
	b := &scoreBar{panels: panels}
	b.Init(k, b, kit.Fixed(""))
	bound.Follow(panels, func(*panel) { b.Refresh() })
	return b
}

func (b *scoreBar) hasStars() bool {
	shown := bound.Now(b.panels)
	return shown != nil && shown.rules.Level.Moves > 0 && shown.rules.Level.Extra == 0
}

func (b *scoreBar) CreateRenderer() fyne.WidgetRenderer {
	const starShare = 1.25
	meter, stars := gamecards.NewMeter(), gamecards.NewStarRow()
	return &kit.Renderer{
		Widget: b,
		Parts:  append(meter.Objects(), stars.Objects()...),
		Draw: func(size fyne.Size) {
			if !b.hasStars() {
				return
			}
			look, latest, side := b.Kit.Look(), bound.Now(b.panels), size.Height*starShare
			scores, width, middle := latest.rules.Level.Stars, size.Width-side/2, size.Height/2
			meter.Put(look, starProgress(scores, latest.Score), fyne.NewPos(0, middle), width, middle)
			for i, star := range stars {
				isScored := latest.Score >= scores[i] && !latest.lost
				isForWin := latest.Won && i == 0
				x := width * float32(i+1) / gamecards.MostStars
				star.Show(isScored || isForWin, look, fyne.NewPos(x, middle), side)
			}
		},
	}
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
