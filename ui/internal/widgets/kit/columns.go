package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// narrowestColumn is more than a small phone gives a sheet, so whatever fits a phone fits a column.
const narrowestColumn, columnGap = 300, 24

// Columns is a part of a sheet that holds two columns of parts: side by side where there is room, and else
// the first above the second. Offer what is in them column by column.
type Columns struct {
	kit           *Kit
	view          *fyne.Container
	first, second *fyne.Container
}

// NewColumns returns two that are empty.
func (k *Kit) NewColumns() *Columns {
	whole := func(total float32) (x, width float32) { return 0, total }
	c := &Columns{kit: k}
	c.first = &fyne.Container{Layout: columnLayout{k, whole}}
	c.second = &fyne.Container{Layout: columnLayout{k, whole}}
	c.view = &fyne.Container{Layout: c, Objects: []fyne.CanvasObject{c.first, c.second}}
	return c
}

// View returns the part to put on a sheet.
func (c *Columns) View() fyne.CanvasObject { return c.view }

// SetParts replaces what is in the columns. The sheet takes up their height at its next refresh.
func (c *Columns) SetParts(first, second []fyne.CanvasObject) {
	c.first.Objects, c.second.Objects = first, second
	c.Layout(nil, c.view.Size())
}

// AreSideBySide reports whether the columns have the room for that, and each has something to show.
func (c *Columns) AreSideBySide() bool {
	hasRoom := c.view.Size().Width >= (2*narrowestColumn+columnGap)*c.kit.Zoom()
	return hasRoom && hasVisible(c.first) && hasVisible(c.second)
}

func hasVisible(column *fyne.Container) bool {
	return slices.ContainsFunc(column.Objects, fyne.CanvasObject.Visible)
}

// Layout implements fyne.Layout.
func (c *Columns) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if !c.AreSideBySide() {
		c.put(c.first, 0, 0, size.Width)
		c.put(c.second, 0, c.heightOf(c.first), size.Width)
		return
	}
	width := Whole((size.Width - columnGap*c.kit.Zoom()) / 2)
	c.put(c.first, 0, 0, width)
	c.put(c.second, size.Width-width, 0, width)
}

func (c *Columns) put(column *fyne.Container, x, y, width float32) {
	// Parts learn their heights from their width.
	column.Layout.Layout(column.Objects, fyne.NewSize(width, 0))
	Put(column, x, y, width, c.heightOf(column))
}

// heightOf counts a gap after each part.
func (c *Columns) heightOf(column *fyne.Container) float32 {
	return column.MinSize().Height - Gap*c.kit.Zoom()
}

// MinSize implements fyne.Layout.
func (c *Columns) MinSize([]fyne.CanvasObject) fyne.Size {
	height := c.heightOf(c.first) + c.heightOf(c.second)
	if c.AreSideBySide() {
		height = max(c.heightOf(c.first), c.heightOf(c.second))
	}
	return fyne.NewSize(Target, max(0, height-Gap*c.kit.Zoom()))
}

// side is the column that something stands in, where there are two side by side.
type side int

const (
	leftSide side = iota - 1
	neitherSide
	rightSide
)

// sideOf takes the containers that lead down to an object.
func sideOf(path []fyne.CanvasObject) side {
	for _, object := range path {
		group, isGroup := object.(*fyne.Container)
		if !isGroup {
			continue
		}
		if columns, ok := group.Layout.(*Columns); ok && columns.AreSideBySide() {
			if slices.Contains(path, fyne.CanvasObject(columns.first)) {
				return leftSide
			}
			return rightSide
		}
	}
	return neitherSide
}
