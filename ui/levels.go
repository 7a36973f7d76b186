package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/config"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

// mostLevels keeps the picker quick however many files the folder holds. --level opens any.
const mostLevels = 240

// levelsScreen is the level picker. Every level is open; the stars are the progress.
type levelsScreen struct {
	game  *match3Game
	sheet *kit.Sheet
	tiles []*levelTile
	// chosen is the tile that Enter opens.
	chosen int
}

func newLevelsScreen(g *match3Game) *levelsScreen {
	s, k, text := &levelsScreen{game: g}, g.w.kit, g.w.kit.Words
	levels, faults := g.w.config.Levels()
	endless, _ := config.FindLevel(nil, match3.Endless)
	shelves := g.w.store.Shelves()

	s.add(endless, 0).caption = func() string {
		return text.Fill("level.endless_tip", words.Args{"Score": text.Number(shelves.Slots[play.LevelSlot(match3.Endless)].Best)})
	}
	var builtIn, own []fyne.CanvasObject
	earned := 0
	for _, level := range levels[:min(len(levels), mostLevels)] {
		if tile := s.add(level, starsOf(level, shelves)); level.Own {
			own = append(own, tile)
		} else {
			builtIn, earned = append(builtIn, tile), earned+tile.stars
		}
	}
	parts := []fyne.CanvasObject{
		kit.NewFlow(10000, 64, s.tiles[0]),
		k.NewHeading(func() string { return k.StarsLabel(earned, 3*len(builtIn)) }),
		kit.NewFlow(64, 68, builtIn...),
		k.NewHeading(text.Label("level.own")),
		kit.NewFlow(136, 68, own...),
	}
	for _, fault := range faults[:min(len(faults), 20)] {
		parts = append(parts, kit.NewParagraph(func() string { return text.Fault(fault) }, kit.Body))
	}
	s.sheet = k.NewSheet(text.Label("levels"), g.w.closeSheet, append(parts, kit.NewParagraph(func() string {
		return text.Fill("level.own_hint", words.Args{"Path": words.Plain(g.w.config.LevelsDir())})
	}, kit.Caption))...)
	return s
}

func (s *levelsScreen) add(level config.Level, stars int) *levelTile {
	tile, k := &levelTile{screen: s, level: level, stars: stars}, s.game.w.kit
	tile.OnPress = func() {
		s.game.enter(level)
		s.game.w.closeSheet()
	}
	tile.Name = func() string {
		if level.ID == match3.Endless {
			return levelTitle(k.Words, level)
		}
		return levelTitle(k.Words, level) + ", " + k.StarsLabel(stars, 3)
	}
	tile.ExtendBaseWidget(tile)
	if level.ID == s.game.level.ID {
		s.chosen = len(s.tiles)
	}
	s.tiles = append(s.tiles, tile)
	return tile
}

func (s *levelsScreen) view() fyne.CanvasObject { return s.sheet }
func (s *levelsScreen) reveal()                 { s.sheet.Reveal(s.tiles[s.chosen]) }

func (s *levelsScreen) handle(command input.Command) {
	switch {
	case command.Action == input.Move:
		before := s.tiles[s.chosen]
		s.chosen = s.neighbour(command.Dir)
		before.Refresh()
		s.tiles[s.chosen].Refresh()
		s.reveal()
	case command.Held:
	case command.Action == input.Confirm:
		s.tiles[s.chosen].OnPress()
	case command.Action == input.Levels:
		s.game.w.closeSheet()
	default:
		turnPage(s.sheet, command)
	}
}

// neighbour returns the next tile, or for up and down the first in another row that reaches the chosen one's column.
func (s *levelsScreen) neighbour(dir grid.Direction) int {
	way := grid.Cell{}.Toward(dir)
	step := int(way.Row + way.Col)
	place, next := fyne.CurrentApp().Driver().AbsolutePositionForObject, s.chosen
	from := place(s.tiles[next])
	for next+step >= 0 && next+step < len(s.tiles) {
		next += step
		if to := place(s.tiles[next]); way.Row == 0 || to.Y != from.Y && float32(step)*(to.X-from.X) > -1 {
			break
		}
	}
	return next
}

type levelTile struct {
	kit.Pressable
	screen *levelsScreen
	level  config.Level
	stars  int
	// caption, if set, takes the place of the stars.
	caption func() string
}

func (t *levelTile) CreateRenderer() fyne.WidgetRenderer {
	k, face, title := t.screen.game.w.kit, &canvas.Rectangle{CornerRadius: 14}, kit.NewBold()
	var under fyne.CanvasObject = k.NewStars(func() int { return t.stars })
	if t.caption != nil {
		under = k.NewLine(t.caption, kit.LineStyle{Share: 0.8, Align: fyne.TextAlignCenter, Quiet: true})
	}
	return &kit.Renderer{Widget: t, Parts: []fyne.CanvasObject{face, title, under}, Draw: func(size fyne.Size) {
		look := k.Look()
		face.FillColor, face.StrokeColor, face.StrokeWidth = t.Shade(look.Card, look.Text), look.Accent, 0
		if t.screen.tiles[t.screen.chosen] == t {
			face.StrokeWidth = 3
		}
		face.Resize(size)
		if title.Text, title.Color = t.level.ID, look.Text; t.level.Own || t.caption != nil {
			title.Text = levelTitle(k.Words, t.level)
		}
		kit.Place(title, kit.FitBold(title.Text, size.Width-16, 20), fyne.NewPos(size.Width/2, size.Height*0.36), fyne.TextAlignCenter)
		kit.Put(under, 4, size.Height-26, size.Width-8, 16)
	}}
}
