package ui

import (
	"fyne.io/fyne/v2"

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
func (p *picker) add(title func() string, under fyne.CanvasObject, onPress func()) *tile {
	t := &tile{Pressable: kit.Pressable{Name: title, OnPress: onPress}, picker: p, title: title, under: under}
	t.ExtendBaseWidget(t)
	p.tiles = append(p.tiles, t)
	return t
}

// addItem is add for a menu's tile, which has an icon.
func (p *picker) addItem(icon kit.Icon, title string, caption func() string, onPress func()) *tile {
	t := p.add(p.w.kit.Words.Label(title), p.caption(caption, fyne.TextAlignLeading), onPress)
	t.icon = icon
	return t
}

// items lays out a menu's tiles.
func (p *picker) items(tiles ...fyne.CanvasObject) fyne.CanvasObject {
	return p.w.kit.NewFlow(240, 58, tiles...)
}

func (p *picker) caption(text func() string, align fyne.TextAlign) fyne.CanvasObject {
	return p.w.kit.NewLine(text, kit.LineStyle{Share: 0.76, Align: align, Quiet: true})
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
