package ui

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/require"

	"tilewise/internal/exchange"
	"tilewise/internal/learn/drill"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
	"tilewise/theme"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens/drilling"
	"tilewise/ui/internal/screens/explore"
	"tilewise/ui/internal/screens/menu"
	"tilewise/ui/internal/screens/practice"
	"tilewise/ui/internal/screens/replay"
	"tilewise/ui/internal/screens/unsaved"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/board"
)

var (
	monkeyInputs = flag.Int("inputs", 2000, "how many random inputs to send")
	monkeySeed   = flag.Uint64("seed", 8, "the seed of the random inputs")
)

// fileDialogs are Fyne's own, and would browse the tester's real home folder.
var fileDialogs = []string{
	"menu.export",
	"menu.verse",
	"menu.picture",
	"menu.import",
	"backup.save",
	"backup.open",
	"editor.file",
	"shelf.open",
}

// uppermost returns the object of a type that an input at a place would go to, with that place on it.
func uppermost[T comparable](a *testApp, at fyne.Position) (target T, on fyne.Position, found bool) {
	for _, p := range slices.Backward(a.Visible()) {
		if target, found = p.CanvasObject.(T); found && p.Covers(at) {
			name, _, _ := strings.Cut(p.Label(), ", ")
			isNamed := func(message string) bool { return a.kit.Words.Text(message) == name }
			return target, at.Subtract(p.At), !slices.ContainsFunc(fileDialogs, isNamed)
		}
	}
	return target, on, false
}

// mayOpenDialog reports whether Enter could press one of fileDialogs.
func (a *testApp) mayOpenDialog() bool {
	_, isSharing := a.window.Top().(*menu.Share)
	_, isBackingUp := a.window.Top().(*menu.Backup)
	top := fmt.Sprintf("%T", a.window.Top())
	return isSharing || isBackingUp || top == "*journey.shelf" || top == "*editor.sharing"
}

// farScreens open what random taps would seldom find the way to.
func (a *testApp) farScreens(random *rand.Rand) []func() {
	lessons := lesson.All()
	return []func(){
		func() { a.openReplay(a.library.InPlay()) },
		func() { a.openReplay(a.library.InPlay()) },
		func() { a.openLesson(lessons[random.IntN(len(lessons))], nil) },
		func() { a.openPuzzles(onePuzzle()) },
		func() { a.openRated(512, nil) },
		func() { a.openDay(a.library.Clock.Today().Add(-random.IntN(3))) },
		func() { a.openShare(a.library.InPlay()) },
		func() { a.screens.imports().Open(&exchange.Summary{Known: 1, Rules: a.Latest().Rules}) },
		func() { a.library.Open(play.Match3, gameview.Request{Level: strconv.Itoa(1 + random.IntN(72))}) },
		func() { a.openReview(playtest.Cycle(a.TB, playtest.Dealt(a.TB, 4, random.Uint64N(99)), nil)) },
		func() {
			dealt := playtest.Dealt(a.TB, 4, 1)
			a.openExplore(dealt.Record().Rules, dealt.State())
		},
		a.fromMap(),
		a.fromMap(input.Confirm),
		a.fromMap(toShelf...),
		a.fromMap(toEditor...),
		a.fromMap(append(toEditor, input.Explore)...),
		a.fromMap(append(toEditor, input.Copy)...),
		func() { a.openFromLearn(input.Previous, input.Previous) },
		func() { a.openFromLearn(input.Previous) },
		func() { a.screens.drilling().Open(drill.All()[random.IntN(2)], 0) },
		func() {
			a.exploreBoard(puzzle.Rules(drill.All()[0].Board, drill.FourChance), drill.All()[0].Board)
			a.window.Handle(input.Command{Action: input.Own})
		},
		a.openLanguages,
		a.openCalendar,
		a.openBackup,
		a.openQuitQuestion,
	}
}

// The ways from the map, by the keyboard.
var (
	toShelf  = []input.Action{input.Next, input.Next, input.Next, input.Confirm}
	toEditor = slices.Clip(append(toShelf, input.Next, input.Confirm))
)

func (a *testApp) fromMap(way ...input.Action) func() {
	return func() {
		a.library.Open(play.Match3, gameview.Request{})
		for _, action := range append([]input.Action{input.Levels}, way...) {
			a.window.Handle(input.Command{Action: action})
		}
	}
}

// openFromLearn is for the lists of lessons and of drills, which are the last things in it.
func (a *testApp) openFromLearn(toItsButton ...input.Action) {
	a.openLearn()
	for _, action := range append(toItsButton, input.Confirm) {
		a.window.Handle(input.Command{Action: action})
	}
}

func (a *testApp) openLanguages() {
	a.screens.settings().Open()
	for _, action := range []input.Action{input.Next, input.Next, input.Confirm} {
		a.window.Handle(input.Command{Action: action})
	}
}

// openQuitQuestion needs no full disk, and its rescue opens no file dialog.
func (a *testApp) openQuitQuestion() {
	rescue := func(saved func(dir string)) { saved(a.Dir) }
	a.screens.unsaved().Open(unsaved.Trouble{Games: 1, Cause: fs.ErrPermission, Rescue: rescue})
}

// visitFar takes the far screens in turn. In the first round it lets earlier jobs end, as a paste that is still
// being read would close the screen before it has been seen.
func (a *testApp) visitFar(random *rand.Rand, visit int) {
	far := a.farScreens(random)
	if visit >= len(far) {
		a.tasks.InTurn(far[visit%len(far)])
		return
	}
	a.FinishJobs()
	a.tasks.InTurn(far[visit])
	a.FinishTurn()
}

// poke sends one random key, tap, drag or resize, as the driver would. None of these waits for a job. It counts the
// visits to far screens in farVisits, so that luck leaves none out.
func (a *testApp) poke(random *rand.Rand, farVisits *int) {
	size := a.Root().Size()
	at := fyne.NewPos(random.Float32()*size.Width, random.Float32()*size.Height)
	switch choice := random.IntN(100); {
	case choice < 40:
		a.Key(uitest.Arrows[random.IntN(len(uitest.Arrows))])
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
	case choice < 64:
		a.visitFar(random, *farVisits)
		*farVisits++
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
		a.Resize(fyne.NewSize(float32(320+random.IntN(900)), float32(320+random.IntN(700))))
	}
}

type painting struct {
	piece  grid.Piece
	look   *theme.Look
	pixels int
}

// paintings spare most of the time of a check.
var paintings = map[painting]*image.RGBA{}

func (a *testApp) pictureOf(piece grid.Piece, pixels int) *image.RGBA {
	const most = 2000
	if len(paintings) > most {
		clear(paintings)
	}
	wanted := painting{piece, a.kit.Look(), pixels}
	if paintings[wanted] == nil {
		paintings[wanted] = candies.Paint(piece, wanted.look, pixels).(*image.RGBA)
	}
	return paintings[wanted]
}

// requireDrawn checks that a board comes to rest on some pieces, each in its cell.
func (a *testApp) requireDrawn(want grid.Board) {
	a.Settle()
	on := uitest.First[*board.Board](a.View)
	whole := a.Find(on)
	got := want
	for cell := range want.All {
		got.Set(cell, grid.Empty)
	}
	numbers := map[grid.Cell]string{}
	for _, p := range whole.Tree() {
		cell, _ := on.CellAt(p.Centre().Subtract(whole.At))
		switch part := p.CanvasObject.(type) {
		case *canvas.Text:
			numbers[cell] += part.Text
		case *canvas.Image:
			if piece := want.At(cell); part.Size() == fyne.NewSquareSize(on.CellSide()) {
				drawn := part.Image.(*image.RGBA)
				isRight := bytes.Equal(a.pictureOf(piece, drawn.Bounds().Dx()).Pix, drawn.Pix)
				require.True(a.TB, isRight, "the picture on %v", cell)
				got.Set(cell, piece)
			}
		}
	}
	for cell, number := range numbers {
		value := twenty48.Value(want.At(cell))
		if thousands, isShort := strings.CutSuffix(number, "k"); isShort {
			value, number = value/1024, thousands
		}
		require.Equal(a.TB, strconv.FormatInt(value, 10), number)
		got.Set(cell, want.At(cell))
	}
	require.Equal(a.TB, want, got)
}

func TestAfterAnyInputWhatIsDrawnIsTheModel(t *testing.T) {
	a, random := start(t, "", playtest.Dealt(t, 4, 1)), rand.New(rand.NewPCG(*monkeySeed, 8))
	checked, visited := map[string]int{}, map[string]int{}
	var farVisits int
	for i := range *monkeyInputs {
		a.poke(random, &farVisits)
		a.AdvanceClock(time.Duration(random.IntN(60)) * time.Millisecond)
		a.RingTimers()
		for range 2 {
			a.RunNext()
		}
		screen := fmt.Sprintf("%T", a.window.Top())
		visited[screen]++
		if isKnown := visited[screen] > 1; isKnown && i%5 != 0 {
			continue
		}
		a.FinishTurn()
		switch top := a.window.Top().(type) {
		case *replay.Screen:
			checked["replay"]++
			a.requireDrawn(top.Position().Board())
		case *explore.Screen:
			checked["explore"]++
			a.requireDrawn(top.Position())
		case *practice.Screen:
			checked["practice"]++
			a.requireDrawn(top.Position())
		case *drilling.Screen:
			checked["drill"]++
			a.requireDrawn(top.Position())
		case *gameview.Screen:
			checked[string(top.Latest().Rules.Game)]++
			a.requireDrawn(top.Latest().State.Board())
		}
	}
	t.Log("boards checked:", checked, "inputs by screen:", visited)
	require.Len(t, checked, 6, "both games, a replay, Explore, a drill and practice were reached")
	require.Len(t, visited, 26, "so was every screen")

	a.FinishJobs()
	last := a.Latest().State.String()
	a.reopen()
	require.Equal(t, last, a.Latest().State.String())
}
