package ui

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/logic/grid"
	"tilewise/ui/internal/input"
)

const (
	aboutToWin  = "1024,1024,0,0/0,0,0,0/0,0,0,0/1024,512,512,0"
	aboutToLose = "4,4,16,32/16,32,64,128/32,64,128,256/64,128,256,512"
)

var arrows = []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight}

func (d *desk) moves() int { return d.game.latest().Moves }

// drawn reads the board off the canvas, by where each number stands.
func (d *desk) drawn() string {
	board, size := d.find(d.game.board), d.settings.Board.Size
	cells := make([]string, size*size)
	for _, text := range board.texts() {
		at := text.centre().Subtract(board.at)
		row, col := int(at.Y*float32(size)/board.Size().Height), int(at.X*float32(size)/board.Size().Width)
		cells[row*size+col] += text.CanvasObject.(*canvas.Text).Text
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

func TestKeysDuringAnimationGiveTheSameGameAsSlowPlay(t *testing.T) {
	for size := 4; size <= 6; size++ {
		d, model := sitDown(t, "board: {size: "+strconv.Itoa(size)+"}", playtest.Dealt(t, size, 7)), playtest.Dealt(t, size, 7)
		random := rand.New(rand.NewPCG(1, 2))
		for range 80 {
			dir := random.IntN(len(arrows))
			d.key(arrows[dir])
			d.wait(2 * time.Millisecond)
			_, _ = model.Play(grid.Move{Dir: grid.Direction(dir)})
		}
		d.settle()
		assert.Equal(t, model.State().String(), d.drawn())
		assert.Contains(t, d.said(), "SCORE "+d.kit.Words.Number(model.State().Score()))
		assert.Contains(t, d.said(), "BEST "+d.kit.Words.Number(model.State().Score()))
	}
}

func TestAMoveDismissesTheWinAndIsPlayed(t *testing.T) {
	d := sitDown(t, "", playtest.Typed(t, aboutToWin))
	d.key(fyne.KeyLeft)
	d.settle()
	require.Contains(t, d.said(), "You made 2048!")
	d.key(fyne.KeyDown)
	assert.False(t, d.game.overlay.Visible())
	assert.Equal(t, 2, d.moves())

	d.reopen()
	d.key(fyne.KeyLeft)
	d.settle()
	assert.Equal(t, 2, strings.Count(d.drawn(), "2048"))
	assert.False(t, d.game.overlay.Visible(), "the win shows once")
}

func TestAWinOnTheLastMoveShowsAsAWin(t *testing.T) {
	d := sitDown(t, "", playtest.Typed(t, "1024,1024,8,16/8,16,32,64/16,32,64,128/32,64,128,256"))
	d.key(fyne.KeyLeft)
	d.settle()
	assert.Subset(t, d.said(), []string{"You made 2048!", "No moves left · 2,048 points", "New game"})
}

func TestUndoAndNewWorkUnderBothOverlays(t *testing.T) {
	for _, start := range []string{aboutToWin, aboutToLose} {
		d := sitDown(t, "", playtest.Typed(t, start))
		d.key(fyne.KeyLeft)
		require.True(t, d.game.overlay.Visible())
		d.ask(input.Undo)
		d.settle()
		assert.False(t, d.game.overlay.Visible())
		assert.Equal(t, start, d.drawn())

		d.key(fyne.KeyLeft)
		d.settle()
		ended := d.drawn()
		d.tap("New game")
		assert.False(t, d.game.overlay.Visible())
		assert.Zero(t, d.moves())
		d.tap("Undo")
		d.settle()
		assert.Equal(t, ended, d.drawn())
	}
}

func TestAHeldKeyIsOneMoveUnlessTheSettingSaysOtherwise(t *testing.T) {
	for settings, want := range map[string]int{"": 1, "input: {key_repeat: true}": 2} {
		d := sitDown(t, settings, playtest.Typed(t, "2,2,2,2/0,0,0,0/0,0,0,0/0,0,0,0"))
		d.handle(input.Command{Action: input.Move, Dir: grid.Left})
		d.handle(input.Command{Action: input.Move, Dir: grid.Left, Held: true})
		d.handle(input.Command{Action: input.NewGame, Held: true})
		assert.Equal(t, want, d.moves(), settings)
	}
}

func TestTheBoardKeepsTheKeyboardButTakesNoMovesUnderASheet(t *testing.T) {
	d := sitDown(t, "", playtest.Dealt(t, 4, 3))
	for name, detour := range map[string]func(){
		"Tab":      func() { d.key(fyne.KeyTab) },
		"help":     func() { d.key(fyne.KeyF1, fyne.KeyLeft, fyne.KeyDown, fyne.KeyBackspace, fyne.KeyEscape) },
		"settings": func() { d.key(fyne.KeyF2, fyne.KeyTab, fyne.KeyTab, fyne.KeyTab, fyne.KeyLeft); d.tap("Close") },
		"size":     func() { d.tap("5×5"); d.tap("4×4") },
	} {
		before := d.moves()
		detour()
		require.Equal(t, before, d.moves(), name)
		d.key(arrows...)
		assert.Greater(t, d.moves(), before, name)
	}
}

func TestADragBelowTheBoardIsOneMove(t *testing.T) {
	d := sitDown(t, "", playtest.Typed(t, "2,2,2,2/0,0,0,0/0,0,0,0/0,0,0,0"))
	d.frame.Resize(fyne.NewSize(360, 800))
	test.Drag(d.frame.Canvas(), fyne.NewPos(40, 790), -200, 0)
	assert.Equal(t, 1, d.moves())
}

func TestRotationInMidSlideKeepsTheGame(t *testing.T) {
	d, model := sitDown(t, "", playtest.Dealt(t, 4, 1)), playtest.Dealt(t, 4, 1)
	d.frame.Resize(fyne.NewSize(360, 800))
	d.key(fyne.KeyRight)
	d.wait(30 * time.Millisecond)
	d.frame.Resize(fyne.NewSize(800, 360))
	assertFits(t, d)
	d.settle()
	_, err := model.Play(grid.Move{Dir: grid.Right})
	require.NoError(t, err)
	assert.Equal(t, model.State().String(), d.drawn())
}

func TestEveryNumberFitsItsTile(t *testing.T) {
	const numbers = "2,64,128,1024,16384,131072/1048576,16777216,134217728,1073741824,137438953472,0/0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0"
	d := sitDown(t, "board: {size: 6}", playtest.Typed(t, numbers))
	d.frame.Resize(fyne.NewSize(360, 640))
	require.Equal(t, numbers, d.drawn())
	var tile placed
	for _, part := range d.find(d.game.board).tree() {
		switch object := part.CanvasObject.(type) {
		case *canvas.Rectangle:
			tile = part
		case *canvas.Text:
			assert.True(t, tile.holds(part), object.Text)
			if object.Text == "16384" || object.Text == "1048" {
				assert.GreaterOrEqual(t, object.TextSize, float32(13), object.Text)
			}
		}
	}
}

func TestWithAnimationOffNothingMoves(t *testing.T) {
	d := sitDown(t, "animation: {enabled: false}", playtest.Typed(t, aboutToWin))
	for _, key := range []fyne.KeyName{fyne.KeyLeft, fyne.KeyBackspace, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight} {
		d.key(key)
		atOnce := test.RenderToMarkup(d.frame.Canvas())
		d.settle()
		assert.Equal(t, test.RenderToMarkup(d.frame.Canvas()), atOnce)
	}
}

func TestADamagedGameIsNamedToThePlayer(t *testing.T) {
	d := sitDown(t, "", nil)
	d.quit()
	saved, err := filepath.Glob(filepath.Join(d.dir, "games", "*"))
	require.NoError(t, err)
	require.NoError(t, os.Truncate(saved[0], 40))
	d.open(nil)
	d.await("the notice", func() bool { return d.says(filepath.Join("damaged", filepath.Base(saved[0]))) })
	d.key(arrows...)
	assert.Positive(t, d.moves())
	d.key(fyne.KeyEscape)
	assert.False(t, d.notices.Visible())
}

func TestPlayGoesOnUnderANoticeWhileNothingCanBeSaved(t *testing.T) {
	d := &desk{t: t, dir: t.TempDir()}
	d.write("games", "a file where the folder should be")
	d.open(playtest.Dealt(t, 4, 1))
	d.await("the notice", func() bool { return d.says("not being saved") })
	d.key(fyne.KeyDown, fyne.KeyRight)

	require.NoError(t, os.Remove(filepath.Join(d.dir, "games")))
	require.NoError(t, d.store.Flush())
	d.await("the notice to go", func() bool { return !d.notices.Visible() })
	d.reopen()
	assert.Equal(t, 2, d.moves())
}
