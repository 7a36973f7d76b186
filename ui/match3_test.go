package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/cli"
	"tilewise/ui/internal/input"
)

// twoMatches has a swap at the top left and another at the bottom right, which do not disturb each other.
var twoMatches = match3.Level{ID: "mine", Colours: 6, Moves: 2, Score: 100_000, Stars: match3.Stars{1, 2, 3}, Layout: `
	R R G R P O P O
	O P O P O P O P
	P O P O P O P O
	O P O P O P O P
	P O P O P O P O
	O P O P O P O P
	P O P O P O P O
	O P O P B Y B B`}

var (
	topLeft     = grid.Move{From: grid.Cell{Col: 3}, Dir: grid.Left}
	bottomRight = grid.Move{From: grid.Cell{Row: 7, Col: 4}, Dir: grid.Right}
)

// centreOf returns where a cell of a square board is in the window.
func (d *desk) centreOf(cell grid.Cell) fyne.Position {
	board, cells := d.game.board, d.game.latest().State.Board()
	pitch := board.Size().Width * 0.96 / float32(cells.Cols)
	offset := func(index int8) float32 { return board.Size().Width*0.02 + (float32(index)+0.5)*pitch }
	return board.Position().AddXY(offset(cell.Col), offset(cell.Row))
}

func (d *desk) drag(m grid.Move) {
	from, to := d.centreOf(m.From), d.centreOf(m.To())
	d.game.surface.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	d.game.surface.DragEnd()
}

func (d *desk) touch(cell grid.Cell) {
	d.game.surface.Tapped(&fyne.PointEvent{Position: d.centreOf(cell)})
}

// playOut drags the bot's moves until the level ends.
func (d *desk) playOut() {
	for d.settle(); !d.game.latest().Over; d.settle() {
		best, _ := match3.BestMove(d.game.latest().State)
		before := d.moves()
		d.drag(best)
		require.Equal(d.t, before+1, d.moves())
	}
}

func TestADragTwoTapsAndTheKeysAllSwap(t *testing.T) {
	model := playtest.Level(t, twoMatches, 1)
	_, err := model.Play(topLeft)
	require.NoError(t, err)
	for name, swap := range map[string]func(*desk){
		"drag": func(d *desk) { d.drag(topLeft) },
		"taps": func(d *desk) { d.touch(grid.Cell{Row: 5}); d.touch(topLeft.From); d.touch(topLeft.To()) },
		"keys": func(d *desk) {
			d.key(fyne.KeyUp, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeySpace, fyne.KeyLeft)
		},
	} {
		d := sitDown(t, "", playtest.Level(t, twoMatches, 1))
		swap(d)
		assert.Equal(t, model.State().String(), d.game.latest().State.String(), name)
	}
}

func TestASwapThatMatchesNothingSlidesBackForFree(t *testing.T) {
	d := sitDown(t, "", playtest.Level(t, twoMatches, 1))
	d.drag(grid.Move{From: grid.Cell{Row: 1, Col: 7}, Dir: grid.Right})
	assert.Zero(t, d.game.board.Remaining(), "there is no cell to swap with")
	d.drag(grid.Move{Dir: grid.Right})
	assert.Positive(t, d.game.board.Remaining())
	assert.Contains(t, d.said(), "MOVES 2")
}

func TestDuringACascadeASwapCountsOnlyIfItsPiecesAreInView(t *testing.T) {
	d := sitDown(t, "", playtest.Level(t, twoMatches, 1))
	d.drag(topLeft)
	d.wait(150 * time.Millisecond)
	d.drag(bottomRight)
	assert.Equal(t, 2, d.moves())

	// The first swap is now the one whose cells are still to be filled.
	d = sitDown(t, "", playtest.Level(t, twoMatches, 1))
	d.drag(bottomRight)
	next := d.game.latest().State
	board := next.Board()
	for cell := range board.All {
		m := grid.Move{From: cell, Dir: grid.Right}
		if _, legal := next.Next(m); legal && cell.Col >= 4 {
			d.drag(m)
			assert.Equal(t, 1, d.moves())
			assert.Zero(t, d.game.board.Remaining())
			d.drag(m)
			assert.Equal(t, 2, d.moves())
			return
		}
	}
	require.FailNow(t, "the seed leaves no swap to try")
}

func TestAHintComesOnRequestAndEndsACascade(t *testing.T) {
	d := sitDown(t, "", playtest.Level(t, twoMatches, 1))
	game, _ := d.game.kind.(*match3Game)
	d.drag(topLeft)
	assert.Nil(t, game.hinted)
	d.tap("Hint")
	best, _ := match3.BestMove(d.game.latest().State)
	assert.Equal(t, &best, game.hinted)
	assert.Zero(t, d.game.board.Remaining())
	d.tap("Undo")
	assert.Nil(t, game.hinted)
}

func TestALostLevelCanBeUndoneAndEarnsNothing(t *testing.T) {
	d := sitDown(t, "", playtest.Level(t, twoMatches, 1))
	d.playOut()
	assert.Contains(t, d.said(), "Out of moves")
	assert.Zero(t, d.game.latest().Best)
	d.tap("Undo")
	assert.Contains(t, d.said(), "MOVES 1")
}

func TestProgressAndTheLevelInPlaySurviveARestart(t *testing.T) {
	first := config.BuiltInLevels()[0]
	d := sitDown(t, "", playtest.Level(t, first.Level, 1))
	d.playOut()
	stars := d.kit.StarsLabel(first.Stars.For(d.game.latest().Score), 3)
	require.Subset(t, d.said(), []string{"Level cleared!", stars})
	d.key(fyne.KeyReturn)
	d.settle()
	require.Subset(t, d.said(), []string{"Level 2", "Collector"})
	best, _ := match3.BestMove(d.game.latest().State)
	d.drag(best)
	left := d.game.latest().State.String()

	d.reopen()
	d.tap("2048")
	d.tap("Match-3")
	assert.Equal(t, left, d.game.latest().State.String())
	d.ask(input.Levels)
	assert.Subset(t, d.said(), []string{"Level 1, " + stars, "Level 2, 0 of 3 stars"})
	d.key(fyne.KeyLeft, fyne.KeyReturn)
	assert.Contains(t, d.said(), "Level 1")
	assert.Zero(t, d.moves())
}

func TestThePickerOffersOwnLevelsAndNamesFaultyOnes(t *testing.T) {
	d := sitDown(t, "match3: {rule: groups}", nil)
	d.write("levels/good.yaml", "name: My level\nmoves: 7\nscore: 500")
	d.write("levels/bad.yaml", "moves: 7\ncolours: 9")
	d.ask(input.OtherGame)
	d.ask(input.Levels)
	assert.True(t, d.says(`bad.yaml, line 2: colours is "9", but must be 4, 5 or 6`))
	d.tap("My level, 0 of 3 stars")
	assert.Subset(t, d.said(), []string{"My level", "MOVES 7", "500 points to go"})
	assert.Equal(t, match3.Groups, d.game.latest().Rules.Match3.Rule)

	d.write("levels/good.yaml", "moves: 8\nscore: 500")
	d.reopen()
	assert.Contains(t, d.said(), "MOVES 8", "a game that has not begun follows its file")
}

func TestALevelThatGroupsCannotDealIsPlayedUnderLines(t *testing.T) {
	d := sitDown(t, "match3: {rule: groups}", nil)
	d.write("levels/bent.yaml", "moves: 7\nscore: 500\nboard: R R . . . ./R . . . . ."+strings.Repeat("/. . . . . .", 4))
	d.openGame(cli.Launch{Kind: play.Match3, Level: "bent"})
	assert.True(t, d.says("played under “lines”"))
	assert.Contains(t, d.said(), "bent")
}
