package ui

import (
	"flag"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/board"
	"tilewise/ui/internal/gamematch3/candies"
	"tilewise/ui/internal/gameview"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/screens/explore"
	"tilewise/ui/internal/screens/menu"
	"tilewise/ui/internal/screens/replay"
	"tilewise/ui/internal/uitest"
)

var monkeyInputs = flag.Int("inputs", 1200, "how many random inputs to send")

// fileDialogs are Fyne's own, and would browse the tester's real home folder.
var fileDialogs = []string{"Save the record", "Save a picture", "Open a file", "保存记录", "保存图片", "打开文件"}

// uppermost returns the object of a type that an input at a place would go to, with that place on it.
func uppermost[T comparable](a *testApp, at fyne.Position) (target T, on fyne.Position, found bool) {
	for _, p := range slices.Backward(a.Visible()) {
		if target, found = p.CanvasObject.(T); found && p.Covers(at) {
			name, _, _ := strings.Cut(p.Label(), ", ")
			return target, at.Subtract(p.At), !slices.Contains(fileDialogs, name)
		}
	}
	return target, on, false
}

// mayOpenDialog reports whether Enter could press one of fileDialogs.
func (a *testApp) mayOpenDialog() bool {
	switch a.window.Top().(type) {
	case *menu.Screen, *menu.Share:
		return true
	}
	return false
}

// poke sends one random key, tap, drag or resize, as the driver would. It waits for no job.
func (a *testApp) poke(random *rand.Rand) {
	size := a.Root().Size()
	at := fyne.NewPos(random.Float32()*size.Width, random.Float32()*size.Height)
	switch choice := random.IntN(100); {
	case choice < 40:
		a.Key(arrows[random.IntN(len(arrows))])
	case choice < 62:
		command := input.Command{
			Action: input.Action(random.IntN(int(input.Mute) + 1)),
			Dir:    grid.Direction(random.IntN(4)),
			Digit:  uint8(random.IntN(10)),
			Held:   random.IntN(8) == 0,
		}
		a.tasks.InTurn(func() {
			if command.Action != input.Confirm || !a.mayOpenDialog() {
				a.window.Handle(command)
			}
		})
	case choice < 63:
		a.tasks.InTurn(func() { a.openReplay(a.library.InPlay()) }) // Random taps would seldom find the way.
	case choice < 72:
		a.Key(fyne.KeyEscape)
	case choice < 86:
		if target, on, found := uppermost[fyne.Tappable](a, at); found {
			target.Tapped(&fyne.PointEvent{Position: on, AbsolutePosition: at})
		}
	case choice < 98:
		if target, on, found := uppermost[fyne.Draggable](a, at); found {
			by := fyne.NewDelta(random.Float32()*120-60, random.Float32()*120-60)
			target.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: on.Add(by)}, Dragged: by})
			target.DragEnd()
		}
	default:
		a.resize(fyne.NewSize(float32(320+random.IntN(900)), float32(320+random.IntN(700))))
	}
}

// requireDrawn checks that a board comes to rest on some pieces, each in its cell.
func (a *testApp) requireDrawn(want grid.Board) {
	a.settle()
	on := uitest.First[*board.Board](a.View)
	whole := a.Find(on)
	got := want
	for cell := range want.All {
		got.Set(cell, grid.Empty)
	}
	painted, numbers := map[grid.Piece]image.Image{}, map[grid.Cell]string{}
	for _, p := range whole.Tree() {
		cell, _ := on.CellAt(p.Centre().Subtract(whole.At))
		switch part := p.CanvasObject.(type) {
		case *canvas.Text:
			numbers[cell] += part.Text
		case *canvas.Image:
			if piece := want.At(cell); part.Size().Width == on.CellSide() {
				if painted[piece] == nil {
					painted[piece] = candies.Paint(piece, a.kit.Look(), part.Image.Bounds().Dx())
				}
				isRight := reflect.DeepEqual(painted[piece], part.Image)
				require.True(a.TB, isRight, "the picture on %v", cell)
				got.Set(cell, piece)
			}
		}
	}
	for cell, number := range numbers {
		require.Equal(a.TB, strconv.FormatInt(twenty48.Value(want.At(cell)), 10), number)
		got.Set(cell, want.At(cell))
	}
	require.Equal(a.TB, want, got)
}

func TestAfterAnyInputWhatIsDrawnIsTheModel(t *testing.T) {
	a, random := start(t, "", playtest.Dealt(t, 4, 1)), rand.New(rand.NewPCG(8, 8))
	checked := map[string]int{}
	for i := range *monkeyInputs {
		a.poke(random)
		a.advanceClock(time.Duration(random.IntN(60)) * time.Millisecond)
		a.ringTimers()
		for range 2 {
			a.RunNext()
		}
		if i%5 != 0 {
			continue
		}
		a.finishTurn()
		switch top := a.window.Top().(type) {
		case *replay.Screen:
			checked["replay"]++
			a.requireDrawn(top.Position().Board())
		case *explore.Screen:
			checked["explore"]++
			a.requireDrawn(top.Position())
		case *gameview.Screen:
			checked[string(top.Latest().Rules.Game)]++
			a.requireDrawn(top.Latest().State.Board())
		}
	}
	t.Log("boards checked:", checked)
	require.Len(t, checked, 4, "both games, a replay and Explore were reached")

	a.finishJobs()
	last := a.latest().State.String()
	a.reopen()
	require.Equal(t, last, a.latest().State.String())
}
