package calendar

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/kit"
)

// day is one cell of the month, in the colours of its game's badge.
type day struct {
	kit.Card
	screen *Screen
	index  int
}

func newDay(s *Screen, index int) *day {
	d := &day{screen: s, index: index}
	d.Init(s.needs.Kit, d, d.spoken, func() { s.openDay(d.date()) })
	return d
}

func (d *day) date() records.Date { return d.screen.first.Add(d.index) }

func (d *day) spoken() string {
	text, parts := d.Kit.Words, []string{d.date().String()}
	if result, wasPlayed := d.screen.results[d.date()]; wasPlayed {
		args := words.Args{"Tile": words.Tile(result.TopTile), "Score": text.Number(result.Score)}
		outcome := text.Fill("calendar.result", args)
		if style := d.screen.game.Records; style.Outcome != nil {
			outcome = style.Outcome(text, &result)
		}
		parts = append(parts, outcome, result.Remarks(text))
	}
	return strings.Join(parts, ", ")
}

// mark says how a result falls short of a whole game without help.
func mark(result *records.Entry) (signs string) {
	if result.Assisted {
		signs += "*"
	}
	if !result.Over {
		signs += "..."
	}
	return signs
}

// CreateRenderer implements fyne.Widget.
func (d *day) CreateRenderer() fyne.WidgetRenderer {
	const (
		inset, radius, pad, scoreWidth   = 2, 9, 6, 72
		smallText, tileText, futureFade  = 10, 15, 0.6
		topLine, tileLine, tileOverScore = 0.25, 0.64, 0.5
		scoreLine                        = 0.79
	)
	face := &canvas.Rectangle{}
	number, signs, tile, score := kit.NewBold(), kit.NewBold(), kit.NewBold(), kit.NewRegular()
	parts := []fyne.CanvasObject{face, number, signs, tile, score}
	return &kit.Renderer{Widget: d, Parts: parts, Draw: func(size fyne.Size) {
		k, date := d.Kit, d.date()
		look, z := k.Look(), k.Zoom()
		colours := theme.Tile{Fill: look.Card, Text: look.Muted}
		signs.Text, tile.Text, score.Text = "", "", ""
		if result, wasPlayed := d.screen.results[date]; wasPlayed {
			tile.Text, colours = d.screen.game.Records.Badge(&result, look)
			signs.Text = mark(&result)
			if size.Width >= scoreWidth*z {
				score.Text = k.Words.Number(result.Score)
			}
		} else if date.Noon().After(d.screen.today.Noon()) {
			colours.Fill = theme.Mix(look.Card, look.Background, futureFade)
		}
		d.DrawCard(face)
		if date == d.screen.today && face.StrokeWidth == 0 {
			face.StrokeColor, face.StrokeWidth = look.Text, 1.5*z
		}
		box := size.SubtractWidthHeight(2*inset*z, 2*inset*z)
		fill := d.Shade(colours.Fill, colours.Text)
		kit.PutRounded(face, fill, radius*z, fyne.NewSquareOffsetPos(inset*z), box)

		number.Text = strconv.Itoa(date.Day)
		for _, text := range []*canvas.Text{number, signs, tile, score} {
			text.Color = colours.Text
		}
		top, middle, line := size.Height*topLine, size.Width/2, float32(tileLine)
		if score.Text != "" {
			line = tileOverScore
		}
		kit.Place(number, smallText*z, fyne.NewPos((inset+pad)*z, top), fyne.TextAlignLeading)
		kit.Place(signs, tileText*z, fyne.NewPos(size.Width-pad*z, top), fyne.TextAlignTrailing)
		fitted := kit.FitBold(tile.Text, box.Width-pad*z, tileText*z)
		kit.Place(tile, fitted, fyne.NewPos(middle, size.Height*line), fyne.TextAlignCenter)
		kit.Place(score, smallText*z, fyne.NewPos(middle, size.Height*scoreLine), fyne.TextAlignCenter)
	}}
}
