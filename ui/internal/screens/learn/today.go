package learn

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/kit"
)

var (
	todayCaption = kit.ParagraphStyle{Size: 11, Bold: true, MostLines: 1}
	todayTitle   = kit.ParagraphStyle{Size: 20, Bold: true, MostLines: 1}

	standingMessages = map[records.Standing]string{records.Open: "learn.begun", records.Over: "learn.played"}
)

// todayCard has the date's puzzles, and under them the daily game of each kind.
type todayCard struct {
	screen *Screen
	today  records.Today

	view           *fyne.Container
	height         float32
	face           canvas.Rectangle
	fill, ink      color.NRGBA
	caption, title *kit.Paragraph
	dots           *advice.Dots
	// buttons are that of the puzzles, and then one for each game. marks say how those games stand.
	buttons []*kit.Button
	marks   []advice.Dot
}

func newTodayCard(s *Screen) *todayCard {
	k := s.needs.Kit
	c := &todayCard{screen: s}
	c.caption = k.NewParagraph(c.streak, todayCaption)
	c.title = k.NewParagraph(k.Words.Label("learn.five"), todayTitle)
	c.dots = advice.NewDots(k, func() (puzzle.Results, int) { return s.standing.day, len(s.standing.day) })
	c.caption.Ink, c.title.Ink = &c.ink, &c.ink
	c.dots.Ground, c.dots.Ink = &c.fill, &c.ink
	c.buttons = append(
		c.buttons,
		k.NewButton(kit.Plain, "", c.action, func() { s.needs.Day(s.standing.date) }),
	)
	c.view = kit.NewBlock(c.draw, &c.height, &c.face, c.caption, c.title, c.dots, c.buttons[0])
	for _, game := range s.needs.Games {
		name := func() string { return k.Words.Fill("learn.daily", words.Args{"Name": k.Words.Text(game.Name)}) }
		spoken := func() string { return words.Join(name(), c.standingOf(game.Kind)) }
		button := k.NewButton(kit.Plain, "", spoken, func() { s.needs.Daily(game.Kind) })
		button.Caption = name
		mark := advice.NewDot()
		c.buttons, c.marks = append(c.buttons, button), append(c.marks, mark)
		c.view.Objects = append(append(c.view.Objects, button), mark.Parts()...)
	}
	return c
}

func (c *todayCard) show(today records.Today) {
	c.today = today
	c.view.Refresh()
}

// streak never speaks of one that has ended.
func (c *todayCard) streak() string {
	text := c.screen.needs.Kit.Words
	line := text.Text("menu.daily_hint")
	if c.today.Streak > 0 {
		line = words.Join(text.Text("learn.today"), records.StreakLine(text, c.today.Streak))
	}
	return strings.ToUpper(line)
}

func (c *todayCard) action() string {
	switch text, day := c.screen.needs.Kit.Words, c.screen.standing.day; day.Count(puzzle.Open) {
	case len(day):
		return text.Text("learn.solve")
	case 0:
		return text.Text("learn.result")
	default:
		return text.Text("learn.go_on")
	}
}

func (c *todayCard) standingOf(kind play.Kind) string {
	if message, isBegun := standingMessages[c.today.Games[kind].Standing]; isBegun {
		return c.screen.needs.Kit.Words.Text(message)
	}
	return ""
}

func (c *todayCard) draw(size fyne.Size) {
	const pad, buttonWidth, dotSide, markSide, tint = 14, 88, 22, 20, 0.3
	k := c.screen.needs.Kit
	look, z := k.Look(), k.Zoom()
	c.fill, c.ink = look.Text, look.Background
	if look.IsDark() { // So much white would glare.
		c.fill, c.ink = theme.Mix(look.Card, look.Accent, tint), look.Text
	}
	x, y, width, row := pad*z, pad*z, size.Width-2*pad*z, kit.Target*z
	beside := width - (buttonWidth+kit.Gap)*z

	kit.Put(c.caption, x, y, width, c.caption.HeightAt(width))
	y += c.caption.Size().Height
	kit.Put(c.title, x, y, beside, c.title.HeightAt(beside))
	dotsTop := y + c.title.Size().Height + kit.Gap*z/2
	kit.Put(c.dots, x, dotsTop, beside, dotSide*z)
	y = kit.Whole(dotsTop + dotSide*z)
	kit.Put(c.buttons[0], x+width-buttonWidth*z, y-row-kit.Gap*z/2, buttonWidth*z, row)

	y += pad * z
	kit.PutRow(c.buttons[1:], x, y, width, row, kit.Gap*z)
	for i, mark := range c.marks {
		button, side := c.buttons[i+1], kit.Whole(markSide*z)
		corner := button.Position().AddXY(button.Size().Width-side*3/4, -side/4)
		switch c.today.Games[c.screen.needs.Games[i].Kind].Standing {
		case records.NotBegun:
			mark.Hide()
		case records.Open:
			mark.Draw(puzzle.Open, look, look.Accent, corner, side)
		case records.Over:
			mark.Draw(puzzle.Solved, look, look.Accent, corner, side)
		}
	}
	c.height = y + row + pad*z
	kit.PutRounded(&c.face, c.fill, kit.CardRadius*z, fyne.Position{}, fyne.NewSize(size.Width, c.height))
}
