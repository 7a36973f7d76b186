package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
)

// picker is a sheet of tiles, among which the arrows move and Enter picks.
type picker struct {
	w     *window
	sheet *kit.Sheet
	tiles []*tile
	// chosen is the tile that Enter picks, or -1.
	chosen int
}

// add returns a tile with a title over a caption or stars. The tiles must be laid out in the order in which they are added.
func (p *picker) add(title func() string, titleSize float32, under fyne.CanvasObject, onPress func()) *tile {
	t := &tile{Pressable: kit.Pressable{Name: title, OnPress: onPress}, picker: p, title: title, titleSize: titleSize, under: under}
	t.ExtendBaseWidget(t)
	p.tiles = append(p.tiles, t)
	return t
}

func (p *picker) caption(text func() string) fyne.CanvasObject {
	return p.w.kit.NewLine(text, kit.LineStyle{Share: 0.76, Align: fyne.TextAlignCenter, Quiet: true})
}

func (p *picker) view() fyne.CanvasObject { return p.sheet }

func (p *picker) choose(index int) {
	before := max(0, p.chosen)
	p.chosen = index
	p.tiles[before].Refresh()
	p.tiles[index].Refresh()
	p.sheet.Reveal(p.tiles[index])
}

func (p *picker) handle(command input.Command) {
	switch {
	case command.Action == input.Move:
		p.choose(p.neighbour(command.Dir))
	case command.Action == input.Confirm && !command.Held && p.chosen >= 0:
		if chosen := p.tiles[p.chosen]; chosen.Enabled() {
			chosen.OnPress()
		}
	default:
		turnPage(p.sheet, command)
	}
}

// neighbour returns the next tile, or for up and down the one in the next row that is nearest to the chosen one's column.
func (p *picker) neighbour(dir grid.Direction) int {
	if p.chosen < 0 {
		return 0
	}
	way := grid.Cell{}.Toward(dir)
	step, place := int(way.Row+way.Col), p.sheet.PlaceOf
	from, found := place(p.tiles[p.chosen]), p.chosen
	for i := p.chosen + step; i >= 0 && i < len(p.tiles); i += step {
		to := place(p.tiles[i])
		switch last := place(p.tiles[found]); {
		case way.Row == 0:
			return i
		case to.Y == from.Y:
		case found != p.chosen && (to.Y != last.Y || float32(step)*(last.X-from.X) > -1):
			return found
		default:
			found = i
		}
	}
	return found
}

type tile struct {
	kit.Pressable
	picker    *picker
	title     func() string
	titleSize float32
	under     fyne.CanvasObject
}

func (t *tile) CreateRenderer() fyne.WidgetRenderer {
	face, title := &canvas.Rectangle{CornerRadius: 14}, kit.NewBold()
	return &kit.Renderer{Widget: t, Parts: []fyne.CanvasObject{face, title, t.under}, Draw: func(size fyne.Size) {
		look := t.picker.w.kit.Look()
		face.FillColor, face.StrokeColor, face.StrokeWidth = t.Shade(look.Card, look.Text), look.Accent, 0
		if t.picker.chosen >= 0 && t.picker.tiles[t.picker.chosen] == t {
			face.StrokeWidth = 3
		}
		face.Resize(size)
		if title.Text, title.Color = t.title(), look.Text; !t.Enabled() {
			title.Color = look.Muted
		}
		kit.Place(title, kit.FitBold(title.Text, size.Width-16, t.titleSize), fyne.NewPos(size.Width/2, size.Height*0.36), fyne.TextAlignCenter)
		kit.Put(t.under, 4, size.Height-26, size.Width-8, 16)
	}}
}
