package ui

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/input"
)

var monkeyInputs = flag.Int("inputs", 1200, "how many random inputs to send")

// fileDialogs are Fyne's own, and would browse the tester's real home folder.
var fileDialogs = []string{"Save the record", "Save a picture", "Open a file", "保存记录", "保存图片", "打开文件"}

// poke sends one random key, tap, drag or resize, as the driver would.
func (d *desk) poke(random *rand.Rand) {
	size := d.root.Size()
	at := fyne.NewPos(random.Float32()*size.Width, random.Float32()*size.Height)
	uppermost := func(wanted func(fyne.CanvasObject) bool) (placed, bool) {
		for _, p := range slices.Backward(d.visible()) {
			if wanted(p.CanvasObject) && p.holds(placed{CanvasObject: &fyne.Container{}, at: at}) {
				return p, !slices.Contains(fileDialogs, p.label())
			}
		}
		return placed{}, false
	}
	switch choice := random.IntN(100); {
	case choice < 40:
		d.key(arrows[random.IntN(len(arrows))])
	case choice < 62:
		action := input.Action(random.IntN(int(input.Delete) + 1))
		if _, picks := d.sheet.(interface{ choose(int) }); !picks || action != input.Confirm {
			d.handle(input.Command{Action: action, Dir: grid.Direction(random.IntN(4)), Held: random.IntN(8) == 0})
		}
	case choice < 67:
		d.key(fyne.KeyEscape)
	case choice < 85:
		if p, ok := uppermost(func(o fyne.CanvasObject) bool { _, ok := o.(fyne.Tappable); return ok }); ok {
			p.CanvasObject.(fyne.Tappable).Tapped(&fyne.PointEvent{Position: at.Subtract(p.at), AbsolutePosition: at})
		}
	case choice < 98:
		if p, ok := uppermost(func(o fyne.CanvasObject) bool { _, ok := o.(fyne.Draggable); return ok }); ok {
			by := fyne.NewDelta(random.Float32()*120-60, random.Float32()*120-60)
			p.CanvasObject.(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at.Subtract(p.at).Add(by)}, Dragged: by})
			p.CanvasObject.(fyne.Draggable).DragEnd()
		}
	default:
		d.frame.Resize(fyne.NewSize(float32(320+random.IntN(900)), float32(320+random.IntN(700))))
	}
}

func TestAfterAnyInputWhatIsDrawnIsTheModel(t *testing.T) {
	d, random := sitDown(t, "", playtest.Dealt(t, 4, 1)), rand.New(rand.NewPCG(8, 8))
	checked := map[play.Kind]int{}
	for i := range *monkeyInputs {
		d.poke(random)
		d.wait(time.Duration(random.IntN(60)) * time.Millisecond)
		for range len(d.queued) {
			(<-d.queued)()
		}
		if i%5 != 0 || d.sheet != nil {
			continue
		}
		d.settle()
		state := d.game.latest().State
		if checked[d.game.latest().Rules.Game]++; d.game.latest().Rules.Game == play.Twenty48 {
			require.Equal(t, state.String(), d.drawn())
			continue
		}
		board, pictures := state.Board(), 0
		for _, p := range d.find(d.game.board).tree() {
			if _, isPicture := p.CanvasObject.(*canvas.Image); isPicture {
				cell, _ := d.game.board.CellAt(p.centre().Subtract(d.find(d.game.board).at))
				require.NotEqual(t, grid.Empty, board.At(cell))
				pictures++
			}
		}
		require.Equal(t, int(board.Rows*board.Cols)-board.Count(grid.Empty), pictures)
	}
	require.Len(t, checked, 2, "both games were reached")

	d.game.kind.halt()
	if candies, ok := d.game.kind.(*match3Game); ok && candies.isStale() {
		candies.newGame() // As the next start would.
	}
	last := d.game.latest().State.String()
	d.reopen()
	require.Equal(t, last, d.game.latest().State.String())
}
