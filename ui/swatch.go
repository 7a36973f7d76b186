package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/config"
	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

// swatchBoard is the board that each preview shows, as exponents.
var swatchBoard = [3][3]grid.Piece{{0, 1, 2}, {5, 4, 3}, {6, 8, 11}}

type swatch struct {
	kit.Pressable
	w     *window
	theme string
}

func newSwatch(w *window) *swatch {
	s := &swatch{w: w}
	s.OnPress = func() { w.change(config.KeyTheme, s.theme) }
	s.Name = func() string {
		// Only the built-in themes have translated names.
		if id := "theme." + s.theme; w.kit.Words.Text(id) != id {
			return w.kit.Words.Text(id)
		}
		return words.Plain(s.theme)
	}
	s.ExtendBaseWidget(s)
	return s
}

func (s *swatch) chosen() bool { return s.w.settings.Theme == s.theme }

func (s *swatch) AccessibilityLabel() string { return s.w.kit.ChoiceLabel(s.Name(), s.chosen()) }

// looks returns the looks of the preview's left and right, which differ only for auto.
func (s *swatch) looks() (left, right *theme.Look) {
	previewed := s.w.settings
	if _, known := previewed.Palette(s.theme); known || s.theme == config.Auto {
		previewed.Theme = s.theme
	}
	return theme.New(&previewed).Looks()
}

func (s *swatch) CreateRenderer() fyne.WidgetRenderer {
	ring, caption := &canvas.Rectangle{FillColor: color.Transparent}, kit.NewBold()
	var grounds, trays [2]canvas.Rectangle
	var cells [len(swatchBoard)][len(swatchBoard)]canvas.Rectangle
	parts := []fyne.CanvasObject{&grounds[0], &grounds[1], &trays[0], &trays[1], ring, caption}
	for row := range cells {
		for col := range cells[row] {
			parts = append(parts, &cells[row][col])
		}
	}
	return &kit.Renderer{Widget: s, Parts: parts, Draw: func(size fyne.Size) {
		window, side, z := s.w.kit.Look(), size.Width, s.w.kit.Zoom()
		left, right := s.looks()
		pad, gap := side*0.13, side*0.04
		putHalves(&grounds, left.Background, right.Background, 0, side, side*0.18)
		putHalves(&trays, left.Board, right.Board, pad, side-2*pad, side*0.08)
		cell := (side - 2*pad - 4*gap) / 3
		for row := range cells {
			for col, piece := range swatchBoard[row] {
				look := [...]*theme.Look{left, left, right}[col]
				rect := &cells[row][col]
				if rect.FillColor, rect.CornerRadius = look.Cell, side*0.04; piece != grid.Empty {
					rect.FillColor = look.Tile(piece).Fill
				}
				kit.Put(rect, pad+gap+float32(col)*(cell+gap), pad+gap+float32(row)*(cell+gap), cell, cell)
			}
		}
		ring.StrokeColor, ring.StrokeWidth, caption.Color = s.Shade(theme.Mix(window.Background, window.Text, 0.2), window.Text), 1, window.Muted
		if s.chosen() {
			ring.StrokeColor, ring.StrokeWidth, caption.Color = window.Accent, 4*z, window.Text
		}
		ring.CornerRadius = side * 0.18
		ring.Resize(fyne.NewSquareSize(side))
		caption.Text = s.Name()
		kit.Place(caption, kit.FitBold(caption.Text, side+swatchGap/2, 12*z), fyne.NewPos(side/2, (side+size.Height)/2+1), fyne.TextAlignCenter)
	}}
}

// putHalves draws a rounded square with one colour on the left and another on the right.
func putHalves(halves *[2]canvas.Rectangle, left, right color.NRGBA, at, side, radius float32) {
	halves[0].FillColor, halves[0].CornerRadius = left, radius
	kit.Put(&halves[0], at, at, side, side)
	halves[1].FillColor, halves[1].TopRightCornerRadius, halves[1].BottomRightCornerRadius = right, radius, radius
	halves[1].Hidden = left == right
	kit.Put(&halves[1], at+side/2, at, side/2, side)
}
