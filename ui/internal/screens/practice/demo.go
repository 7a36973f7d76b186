package practice

import (
	"slices"
	"strings"

	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/lesson"
	"tilewise/logic/grid"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
)

// demo is the step that shows a lesson's idea.
type demo struct {
	lesson.Demo
	screen *Screen
	// played counts the moves that the board has made.
	played int
}

func (d *demo) begin() {
	stage := d.screen.stage
	d.played = 0
	stage.showStill(d.Board.Grid())
	stage.board.Mark(board.Rings(d.Rings...)...)
	stage.playOn(d.Line(), func() {
		d.played++
		position := stage.position()
		isEmpty := func(cell grid.Cell) bool { return position.At(cell) == grid.Empty }
		stage.board.Mark(board.Rings(slices.DeleteFunc(slices.Clone(d.Rings), isEmpty)...)...)
		d.screen.update()
	})
}

func (d *demo) move(dir grid.Direction) { d.screen.stage.board.Nudge(dir) }

// subtitle names the moves as they are made.
func (d *demo) subtitle() string {
	text := d.screen.needs.Kit.Words
	if d.played == 0 {
		return text.Text("practice.watch")
	}
	var names []string
	for _, turn := range d.Turns[:d.played] {
		names = append(names, commentary.DirectionName(text, turn.Dir))
	}
	return strings.Join(names, text.Text("verdict.comma"))
}

func (d *demo) note() advice.Note {
	text := d.screen.needs.Kit.Words
	return advice.Note{Heading: text.Text("practice.idea"), Text: text.Text(d.screen.round.lesson.Idea)}
}

func (d *demo) actions() (plain, primary action) {
	return action{"practice.watch_again", d.screen.beginStep}, action{"practice.begin", d.screen.advance}
}

func (d *demo) explorable() (grid.Board, bool) { return d.Board.Grid(), true }
