package gametest

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// Left wins the first of these boards, and loses the second.
const (
	AboutToWin  = "1024,1024,0,0/0,0,0,0/0,0,0,0/1024,512,512,0"
	AboutToLose = "4,4,16,32/16,32,64,128/32,64,128,256/64,128,256,512"
)

// UpLosesTheCorner is a board on which Right is the only other move.
const UpLosesTheCorner = "0,0,0,0/2,4,0,0/8,16,32,4/1024,256,128,64"

// Lose circles the arrows until the game is over.
func (p *Player) Lose() {
	for !p.Latest().Over {
		p.Keys(fyne.KeyUp, fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft)
	}
	p.Settle()
}

// Drawn reads a board of 2048 off the canvas, by where each number stands.
func (p *Player) Drawn() string {
	board, size := p.Find(p.Game().Board), p.Latest().Rules.Size
	cells := slices.Repeat([]string{""}, size*size)
	for _, text := range board.Texts() {
		at := text.Centre().Subtract(board.At)
		row := int(at.Y * float32(size) / board.Size().Height)
		col := int(at.X * float32(size) / board.Size().Width)
		cells[row*size+col] += text.Text()
	}
	var rows []string
	for row := range slices.Chunk(cells, size) {
		for i := range row {
			row[i] = cmp.Or(row[i], "0")
		}
		rows = append(rows, strings.Join(row, ","))
	}
	return strings.Join(rows, "/")
}
