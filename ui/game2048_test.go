package ui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
)

const (
	aboutToWin  = "1024,1024,0,0/0,0,0,0/0,0,0,0/1024,512,512,0"
	aboutToLose = "4,4,16,32/16,32,64,128/32,64,128,256/64,128,256,512"
)

func TestKeysDuringAnimationGiveTheSameGameAsSlowPlay(t *testing.T) {
	for size := 4; size <= 6; size++ {
		a := start(t, "board: {size: "+strconv.Itoa(size)+"}", playtest.Dealt(t, size, 7))
		model := playtest.Dealt(t, size, 7)
		random := rand.New(rand.NewPCG(1, 2))
		for range 80 {
			dir := random.IntN(len(arrows))
			a.key(arrows[dir])
			a.advanceClock(2 * time.Millisecond)
			_, _ = model.Play(grid.Move{Dir: grid.Direction(dir)})
		}
		a.settle()
		assert.Equal(t, model.State().String(), a.drawn())
		assert.Contains(t, a.Said(), "SCORE "+a.kit.Words.Number(model.State().Score()))
		assert.Contains(t, a.Said(), "BEST "+a.kit.Words.Number(model.State().Score()))
	}
}

func TestAMoveDismissesTheWinAndIsPlayed(t *testing.T) {
	a := start(t, "", playtest.Typed(t, aboutToWin))
	a.key(fyne.KeyLeft)
	a.settle()
	require.Contains(t, a.Said(), "You made 2048!")
	a.key(fyne.KeyDown)
	assert.False(t, a.game().Overlay.IsOpen())
	assert.Equal(t, 2, a.moves())

	a.reopen()
	a.key(fyne.KeyLeft)
	a.settle()
	assert.Equal(t, 2, strings.Count(a.drawn(), "2048"))
	assert.False(t, a.game().Overlay.IsOpen(), "the win shows once")
}

func TestAWinOnTheLastMoveShowsAsAWin(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "1024,1024,8,16/8,16,32,64/16,32,64,128/32,64,128,256"))
	a.key(fyne.KeyLeft)
	a.settle()
	assert.Subset(t, a.Said(), []string{"You made 2048!", "No moves left · 2,048 points", "New game"})
}

func TestUndoAndNewWorkUnderBothOverlays(t *testing.T) {
	for _, board := range []string{aboutToWin, aboutToLose} {
		a := start(t, "", playtest.Typed(t, board))
		a.key(fyne.KeyLeft)
		require.True(t, a.game().Overlay.IsOpen())
		a.press(input.Undo)
		a.settle()
		assert.False(t, a.game().Overlay.IsOpen())
		assert.Equal(t, board, a.drawn())

		a.key(fyne.KeyLeft)
		a.settle()
		ended := a.drawn()
		a.tap("New game")
		assert.False(t, a.game().Overlay.IsOpen())
		assert.Zero(t, a.moves())
		a.tap("Undo")
		a.settle()
		assert.Equal(t, ended, a.drawn())
	}
}

func TestAHeldKeyIsOneMoveUnlessTheSettingSaysOtherwise(t *testing.T) {
	for settings, want := range map[string]int{"": 1, "input: {key_repeat: true}": 2} {
		a := start(t, settings, playtest.Typed(t, "2,2,2,2/0,0,0,0/0,0,0,0/0,0,0,0"))
		a.send(input.Command{Action: input.Move, Dir: grid.Left})
		a.send(input.Command{Action: input.Move, Dir: grid.Left, Held: true})
		a.send(input.Command{Action: input.NewGame, Held: true})
		assert.Equal(t, want, a.moves(), settings)
	}
}

func TestTheBoardKeepsTheKeyboardButTakesNoMovesUnderASheet(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 3))
	for name, detour := range map[string]func(){
		"Tab":      func() { a.key(fyne.KeyTab) },
		"help":     func() { a.key(fyne.KeyF1, fyne.KeyLeft, fyne.KeyDown, fyne.KeyBackspace, fyne.KeyEscape) },
		"settings": func() { a.key(fyne.KeyF2, fyne.KeyTab, fyne.KeyTab, fyne.KeyTab, fyne.KeyLeft); a.tap("Close") },
		"size":     func() { a.tap("5×5"); a.tap("4×4") },
	} {
		before := a.moves()
		detour()
		require.Equal(t, before, a.moves(), name)
		a.key(arrows...)
		assert.Greater(t, a.moves(), before, name)
	}
}

func TestADragBelowTheBoardIsOneMove(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "2,2,2,2/0,0,0,0/0,0,0,0/0,0,0,0"))
	a.resize(fyne.NewSize(360, 800))
	test.Drag(a.Canvas, fyne.NewPos(40, 790), -200, 0)
	assert.Equal(t, 1, a.moves())
}

func TestRotationInMidSlideKeepsTheGame(t *testing.T) {
	a, model := start(t, "", playtest.Dealt(t, 4, 1)), playtest.Dealt(t, 4, 1)
	a.resize(fyne.NewSize(360, 800))
	a.key(fyne.KeyRight)
	a.advanceClock(30 * time.Millisecond)
	a.resize(fyne.NewSize(800, 360))
	assertFits(t, a)
	a.settle()
	_, err := model.Play(grid.Move{Dir: grid.Right})
	require.NoError(t, err)
	assert.Equal(t, model.State().String(), a.drawn())
}

func TestEveryNumberFitsItsTile(t *testing.T) {
	numbers := "2,64,128,1024,16384,131072/1048576,16777216,134217728,1073741824,137438953472,0" +
		strings.Repeat("/0,0,0,0,0,0", 4)
	a := start(t, "board: {size: 6}", playtest.Typed(t, numbers))
	a.resize(fyne.NewSize(360, 640))
	require.Equal(t, numbers, a.drawn())
	var tile uitest.Placed
	for _, part := range a.Find(a.game().Board).Tree() {
		switch object := part.CanvasObject.(type) {
		case *canvas.Image:
			tile = part
		case *canvas.Text:
			assert.True(t, tile.Holds(part), object.Text)
			if object.Text == "16384" || object.Text == "1048" {
				assert.GreaterOrEqual(t, object.TextSize, float32(13), object.Text)
			}
		}
	}
}

func TestWithAnimationOffNothingMoves(t *testing.T) {
	skipUnderRace(t)
	a := start(t, "animation: {enabled: false}", playtest.Typed(t, aboutToWin))
	for _, key := range []fyne.KeyName{fyne.KeyLeft, fyne.KeyBackspace, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight} {
		a.key(key)
		atOnce := a.pixels()
		a.settle()
		assert.Equal(t, a.pixels(), atOnce)
	}
}

func TestADamagedGameIsNamedToThePlayer(t *testing.T) {
	a := start(t, "", nil)
	a.quit()
	saved, err := filepath.Glob(filepath.Join(a.dir, "games", "*"))
	require.NoError(t, err)
	require.NoError(t, os.Truncate(saved[0], 40))
	a.open(nil)
	a.awaitText(filepath.Join("damaged", filepath.Base(saved[0])))
	a.key(arrows...)
	assert.Positive(t, a.moves())
	a.key(fyne.KeyEscape)
	assert.False(t, a.showsNotice())
}

func TestPlayGoesOnUnderANoticeWhileNothingCanBeSaved(t *testing.T) {
	a := newFolder(t)
	a.write("games", "a file where the folder should be")
	a.open(playtest.Dealt(t, 4, 1))
	a.awaitText("not being saved")
	a.key(fyne.KeyDown, fyne.KeyRight)

	require.NoError(t, os.Remove(filepath.Join(a.dir, "games")))
	require.NoError(t, a.store.Flush())
	a.Await("the notice to go", func() bool { return !a.showsNotice() })
	a.reopen()
	assert.Equal(t, 2, a.moves())
}

func TestATileTooSmallForItsNumberHasItInThousands(t *testing.T) {
	numbers := "512,2048,16384,1048576,0,0" + strings.Repeat("/0,0,0,0,0,0", 5)
	a := start(t, "board: {size: 6}", playtest.Typed(t, numbers))
	a.game().Board.Resize(fyne.NewSquareSize(132))
	assert.Contains(t, a.drawn(), "512,2k,16k,1M,0,0/")
}
