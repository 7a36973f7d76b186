package advice

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/kit"
)

// Note is what a Card says.
type Note struct {
	Heading, Text string
	Figures       []Figure
	// The optional Caption stands over the heading, and Footnote under the figures.
	Caption, Footnote   string
	IsPraise, IsWarning bool
	// Result, unless it is open, tints the card and stands before its heading.
	Result puzzle.Result
}

// Figure is a small board with a caption.
type Figure struct {
	review.Diagram
	Caption string
}

// mostFigures are the played move, where it is likely to lead, and the better one.
const mostFigures = 3

// Figures returns the boards that show why a move is a fault, or none if it is not one.
func Figures(text *words.Catalog, move *review.Move) []Figure {
	return figures(text, move, "figure.played", "figure.better")
}

// FiguresByDirection is Figures for a move that nobody need have played.
func FiguresByDirection(text *words.Catalog, move *review.Move) []Figure {
	return figures(text, move, "figure.direction", "figure.direction")
}

func figures(text *words.Catalog, move *review.Move, faultCaption, betterCaption string) []Figure {
	if move.Why == nil {
		return nil
	}
	caption := func(message string, dir grid.Direction) string {
		unbroken := strings.ReplaceAll(commentary.DecidingChance(text, move, dir), " ", "\u00a0")
		return text.Fill(message, words.Args{"Chance": unbroken, "Name": commentary.DirectionName(text, dir)})
	}
	shown := []Figure{{move.Why.Played, caption(faultCaption, move.Played)}}
	if len(move.Why.Line) > 0 {
		later := text.Count("figure.later", len(move.Why.Line))
		shown = append(shown, Figure{review.Diagram{Board: move.Why.LineEnd}, later})
	}
	return append(shown, Figure{move.Why.Better, caption(betterCaption, move.Best)})
}

// Rings returns the marks, on the position before a move, of the tiles that its fault is about.
func Rings(move *review.Move) []board.Mark {
	if move.Why == nil {
		return nil
	}
	return board.Rings(move.Why.Before.Rings...)
}

// The measures of a card, at a zoom of 1.
const (
	cardPad, cardRadius, figureGap = 10, 14, 8
	// A figure is at least leastCell for each of its cells, if there is room.
	leastCell, largestFigure = 22, 150
	// narrowestText is the least room for the text to stand beside the figures.
	narrowestText = 128
)

var captionStyle = kit.ParagraphStyle{Size: 12, Quiet: true, Centred: true, MostLines: 2}

// Card shows a note.
type Card struct {
	kit  *kit.Kit
	note func() Note
	// room returns the height that the card can be seen in without scrolling.
	room func() float32

	view          *fyne.Container
	face          canvas.Rectangle
	dot           Dot
	heading, text *kit.Paragraph
	over, under   *kit.Paragraph
	figures       [mostFigures]figureView
	shown         Note
	height        float32
}

type figureView struct {
	cells   *bound.Value[*grid.Transition]
	board   *board.Board
	caption *kit.Paragraph
}

// NewCard returns a card that asks for its note at each refresh.
func NewCard(k *kit.Kit, style board.Style, note func() Note, room func() float32) *Card {
	return newCard(k, style, note, room, kit.Strong)
}

// NewLeadingCard is NewCard for the one thing that a screen is about.
func NewLeadingCard(k *kit.Kit, style board.Style, note func() Note, room func() float32) *Card {
	return newCard(k, style, note, room, kit.ParagraphStyle{Size: 20, Bold: true})
}

func newCard(
	k *kit.Kit,
	style board.Style,
	note func() Note,
	room func() float32,
	heading kit.ParagraphStyle,
) *Card {
	c := &Card{kit: k, note: note, room: room, dot: NewDot()}
	c.heading = k.NewParagraph(func() string { return c.shown.Heading }, heading)
	c.text = k.NewParagraph(func() string { return c.shown.Text }, kit.Body)
	c.over = k.NewParagraph(func() string { return c.shown.Caption }, kit.Caption)
	c.under = k.NewParagraph(func() string { return c.shown.Footnote }, kit.Body)
	c.view = kit.NewBlock(c.draw, &c.height, &c.face, c.over, c.heading, c.text)
	c.view.Objects = append(c.view.Objects, c.dot.Parts()...)
	for i := range c.figures {
		f := &c.figures[i]
		f.cells = bound.New[*grid.Transition]()
		f.board = board.New(k, f.cells, style)
		f.caption = k.NewParagraph(func() string { return c.caption(i) }, captionStyle)
		c.view.Objects = append(c.view.Objects, f.caption, f.board)
	}
	c.view.Objects = append(c.view.Objects, c.under)
	return c
}

// View returns the card.
func (c *Card) View() fyne.CanvasObject { return c.view }

func (c *Card) caption(index int) string {
	if index >= len(c.shown.Figures) {
		return ""
	}
	return c.shown.Figures[index].Caption
}

func (c *Card) takeNote() {
	c.shown = c.note()
	for i, f := range c.figures {
		isShown := i < len(c.shown.Figures)
		f.board.Hidden, f.caption.Hidden = !isShown, !isShown
		if !isShown {
			continue
		}
		figure := &c.shown.Figures[i]
		if latest := bound.Now(f.cells); latest == nil || latest.After != figure.Board {
			f.cells.Publish(board.Still(figure.Board))
		}
		f.board.Mark(board.Rings(figure.Rings...)...)
	}
}

// draw puts the figures under the text or, where that would push the next notes out of sight, beside it.
func (c *Card) draw(size fyne.Size) {
	const roomForStacking, headingRise = 330, 0.8
	c.takeNote()
	z, count := c.kit.Zoom(), float32(len(c.shown.Figures))
	pad, gap := cardPad*z, figureGap*z
	width := size.Width - 2*pad
	beside := count * (c.smallestFigure() + gap)
	top := putParagraph(c.over, pad, pad*headingRise, width)
	top = c.putHeading(pad, top, width)
	switch {
	case count == 0:
		c.height = putParagraph(c.text, pad, top, width)
	case c.room() < roomForStacking*z && width-beside >= narrowestText*z:
		figuresEnd := c.putFigures(pad+width-beside+gap, top+gap/2, beside-gap)
		c.height = max(putParagraph(c.text, pad, top, width-beside), figuresEnd)
	default:
		c.height = c.putFigures(pad, putParagraph(c.text, pad, top, width)+gap, width)
	}
	if c.shown.Footnote != "" {
		c.height += gap
	}
	c.height = putParagraph(c.under, pad, c.height, width) + pad
	whole := fyne.NewSize(size.Width, c.height)
	kit.PutRounded(&c.face, c.fill(), cardRadius*z, fyne.Position{}, whole)
}

// putHeading returns where it ends.
func (c *Card) putHeading(x, y, width float32) float32 {
	if c.shown.Result == puzzle.Open {
		c.dot.Hide()
		return putParagraph(c.heading, x, y, width)
	}
	const dotSide, air = 24, 2
	z, look := c.kit.Zoom(), c.kit.Look()
	side, indent := kit.Whole(dotSide*z), (dotSide+figureGap)*z
	c.dot.Draw(c.shown.Result, look, look.Card, fyne.NewPos(x, y), side)
	drop := max(0, side-c.heading.HeightAt(width-indent)) / 2
	return max(y+side, putParagraph(c.heading, x+indent, y+drop, width-indent)) + air*z
}

func (c *Card) fill() color.NRGBA {
	const tint = 0.25
	look := c.kit.Look()
	switch {
	case c.shown.IsPraise:
		return theme.Mix(look.Background, keptColour(look), tint)
	case c.shown.IsWarning:
		return theme.Mix(look.Background, warningColour(look), tint)
	case c.shown.Result != puzzle.Open:
		return theme.Mix(look.Background, resultColour(look, c.shown.Result), tint)
	}
	return look.Card
}

func (c *Card) smallestFigure() float32 {
	if len(c.shown.Figures) == 0 {
		return 0
	}
	return leastCell * float32(c.shown.Figures[0].Board.Cols) * c.kit.Zoom()
}

// putParagraph returns where it ends.
func putParagraph(paragraph *kit.Paragraph, x, y, width float32) float32 {
	if paragraph.Hidden = paragraph.AccessibilityLabel() == ""; paragraph.Hidden {
		return y
	}
	kit.Put(paragraph, x, y, width, paragraph.HeightAt(width))
	return y + paragraph.Size().Height
}

// putFigures returns where they end.
func (c *Card) putFigures(x, y, width float32) (bottom float32) {
	z, count := c.kit.Zoom(), len(c.shown.Figures)
	gap := figureGap * z
	each := (width+gap)/float32(count) - gap
	side := kit.Whole(min(each, largestFigure*z, max(c.smallestFigure(), c.room()/3)))
	for i, f := range c.figures[:count] {
		left := x + float32(i)*(each+gap)
		kit.Put(f.board, kit.Whole(left+(each-side)/2), kit.Whole(y), side, side)
		kit.Put(f.caption, left-gap/2, y+side+z, each+gap, f.caption.HeightAt(each+gap))
		bottom = max(bottom, y+side+f.caption.Size().Height-gap/2)
	}
	return bottom
}
