package ui

import (
	"flag"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/board"
	"tilewise/ui/internal/candies"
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
	case choice < 63 && d.sheet == nil:
		d.openReplay(d.game.session.Game(), d.closeSheet) // Random taps would seldom find the way.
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

// requireDrawn checks that a board comes to rest on a state's pieces, each in its cell.
func (d *desk) requireDrawn(on *board.Board, state grid.State, kind play.Kind) {
	d.settle()
	want, whole := state.Board(), d.find(on)
	got := want
	for cell := range want.All {
		got.Set(cell, grid.Empty)
	}
	painted, numbers := map[grid.Piece]image.Image{}, map[grid.Cell]string{}
	for _, p := range whole.tree() {
		cell, _ := on.CellAt(p.centre().Subtract(whole.at))
		switch part := p.CanvasObject.(type) {
		case *canvas.Text:
			numbers[cell] += part.Text
		case *canvas.Image:
			if piece := want.At(cell); kind == play.Match3 && part.Size().Width < on.Size().Width/2 {
				if painted[piece] == nil {
					painted[piece] = candies.Paint(piece, d.kit.Look(), part.Image.Bounds().Dx())
				}
				require.True(d.t, reflect.DeepEqual(painted[piece], part.Image), "the picture on %v in %s", cell, state)
				got.Set(cell, piece)
			}
		}
	}
	for cell, number := range numbers {
		require.Equal(d.t, strconv.FormatInt(twenty48.Value(want.At(cell)), 10), number)
		got.Set(cell, want.At(cell))
	}
	require.Equal(d.t, want, got)
}

func TestAfterAnyInputWhatIsDrawnIsTheModel(t *testing.T) {
	d, random := sitDown(t, "", playtest.Dealt(t, 4, 1)), rand.New(rand.NewPCG(8, 8))
	checked := map[string]int{}
	for i := range *monkeyInputs {
		d.poke(random)
		d.wait(time.Duration(random.IntN(60)) * time.Millisecond)
		for range len(d.queued) {
			(<-d.queued)()
		}
		if replay, replaying := d.sheet.(*replayScreen); replaying && i%5 == 0 {
			checked["replay"]++
			d.requireDrawn(replay.board, replay.game.At(replay.at), replay.game.Record().Rules.Game)
		} else if latest := d.game.latest(); d.sheet == nil && i%5 == 0 {
			checked[string(latest.Rules.Game)]++
			d.requireDrawn(d.game.board, latest.State, latest.Rules.Game)
		}
	}
	t.Log("boards checked:", checked)
	require.Len(t, checked, 3, "both games and a replay were reached")

	d.game.kind.halt()
	if candies, ok := d.game.kind.(*match3Game); ok && candies.isStale() {
		candies.newGame() // As the next start would.
	}
	last := d.game.latest().State.String()
	d.reopen()
	require.Equal(t, last, d.game.latest().State.String())
}
