package learn

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/course"
	"tilewise/internal/learn/puzzle"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/kit"
)

// stepCard is one place on the path of habits. It leads to the lesson of the habit that is there.
type stepCard struct {
	kit.Card
	screen *Screen
	place  int
}

func newStepCard(s *Screen, place int) *stepCard {
	c := &stepCard{screen: s, place: place}
	c.Init(s.needs.Kit, c, c.spoken, func() { s.take(c.step().Lesson()) })
	return c
}

func (c *stepCard) step() course.Step { return c.screen.standing.path[c.place] }

func (c *stepCard) title() string { return commentary.HabitName(c.Kit.Words, c.step().Habit) }

var stepMessages = [...]string{
	course.Learned: "learn.learned",
	course.Focus:   "habit.open",
	course.Ahead:   "learn.later",
}

func (c *stepCard) standing() string { return c.Kit.Words.Text(stepMessages[c.step().Standing]) }

// news is what the games show or, until they show anything, that the lesson is finished.
func (c *stepCard) news() string {
	switch step := c.step(); {
	case step.Kept.IsKnown:
		return commentary.Keeping(c.Kit.Words, step.Kept)
	case c.screen.standing.lessons[step.Lesson()].Count(puzzle.Open) == 0:
		return c.Kit.Words.Text("practice.finished")
	}
	return ""
}

func (c *stepCard) spoken() string { return c.title() + ", " + words.Join(c.standing(), c.news()) }

// CreateRenderer implements fyne.Widget.
func (c *stepCard) CreateRenderer() fyne.WidgetRenderer {
	const (
		pad, discSide, blankShade         = 12, 32, 0.1
		titleText, captionText, placeText = 15, 12, 14
		titleLine, captionLine            = 0.34, 0.7
	)
	face, disc := &canvas.Rectangle{}, advice.NewDot()
	title, caption, place := kit.NewBold(), kit.NewRegular(), kit.NewBold()
	parts := append(append([]fyne.CanvasObject{face}, disc.Parts()...), place, title, caption)
	return &kit.Renderer{Widget: c, Parts: parts, Draw: func(size fyne.Size) {
		look, z, side := c.Kit.Look(), c.Kit.Zoom(), kit.Whole(discSide*c.Kit.Zoom())
		c.DrawCard(face)
		result, blank := puzzle.Open, theme.Mix(look.Card, look.Text, blankShade)
		title.Color, caption.Color, place.Color = look.Text, look.Muted, look.Muted
		switch c.step().Standing {
		case course.Learned:
			result = puzzle.Solved
		case course.Focus:
			blank, place.Color = look.Accent, look.OnAccent
		case course.Ahead:
			title.Color = look.Muted
		}
		corner := fyne.NewPos(kit.Whole(pad*z), kit.Whole((size.Height-side)/2))
		disc.Draw(result, look, blank, corner, side)
		place.Text, place.Hidden = strconv.Itoa(c.place+1), result == puzzle.Solved
		kit.Place(place, placeText*z, corner.AddXY(side/2, side/2), fyne.TextAlignCenter)

		left := side + 2*pad*z
		room := size.Width - left - pad*z
		title.Text, caption.Text = c.title(), cmp.Or(c.news(), c.standing())
		kit.Fit(title, titleText*z, fyne.NewPos(left, size.Height*titleLine), fyne.TextAlignLeading, room)
		kit.Fit(
			caption,
			captionText*z,
			fyne.NewPos(left, size.Height*captionLine),
			fyne.TextAlignLeading,
			room,
		)
	}}
}
