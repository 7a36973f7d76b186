package uitest

import (
	"hash/crc32"
	"image"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/kit"
)

// Arrows are the keys of the four directions, in the order of those.
var Arrows = []fyne.KeyName{
	grid.Up:    fyne.KeyUp,
	grid.Down:  fyne.KeyDown,
	grid.Left:  fyne.KeyLeft,
	grid.Right: fyne.KeyRight,
}

// Driver gives a window its input, on a clock that stands still until the test moves it. After each input
// it waits for the jobs that the next one would wait for.
type Driver struct {
	View
	*Thread
	Kit   *kit.Kit
	Tasks *tasks.Runner
	Clock time.Time
	// Timers have been set, and ring only when the test says so.
	Timers []func()

	frame  fyne.Window
	handle func(input.Command)
}

// Drive takes over a window whose jobs deliver to the driver's Thread, and whose commands go to handle.
func (d *Driver) Drive(frame fyne.Window, k *kit.Kit, runner *tasks.Runner, handle func(input.Command)) {
	d.frame, d.Canvas, d.handle = frame, frame.Canvas(), handle
	d.Kit, d.Tasks, d.Clock = k, runner, time.Now()
	k.Animator.Now = func() time.Time { return d.Clock }
	runner.Timer = func(_ time.Duration, ring func()) { d.Timers = append(d.Timers, ring) }
}

// AdvanceClock draws the frame that comes after a span.
func (d *Driver) AdvanceClock(span time.Duration) {
	d.Clock = d.Clock.Add(span)
	d.Kit.Animator.Tick()
}

// Settle ends all motion.
func (d *Driver) Settle() { d.AdvanceClock(time.Minute) }

// RingTimers rings all that are set.
func (d *Driver) RingTimers() {
	for _, ring := range d.Timers {
		ring()
	}
	d.Timers = nil
}

// PlayUntil rings each timer as soon as it is set, until something holds.
func (d *Driver) PlayUntil(what string, holds func() bool) {
	d.TB.Helper()
	d.Await(what, func() bool {
		d.RingTimers()
		return holds()
	})
}

// FinishJobs waits for all jobs, and runs what they finish with.
func (d *Driver) FinishJobs() { d.Finish(d.Tasks) }

// FinishTurn waits for the jobs that the next input would wait for.
func (d *Driver) FinishTurn() {
	d.TB.Helper()
	d.Await("the end of the turn", func() bool { return !d.Tasks.Awaiting() })
}

// AwaitText waits until a screen reader would say a text.
func (d *Driver) AwaitText(part string) {
	d.TB.Helper()
	d.Await(part, func() bool { return d.Says(part) })
}

// Keys types each key.
func (d *Driver) Keys(names ...fyne.KeyName) {
	for _, name := range names {
		d.Key(name)
		d.FinishTurn()
	}
}

// Send gives the window a command.
func (d *Driver) Send(command input.Command) {
	d.handle(command)
	d.FinishTurn()
}

// Press sends the press of each action's key.
func (d *Driver) Press(actions ...input.Action) {
	for _, action := range actions {
		d.Send(input.Command{Action: action})
	}
}

// Move sends the press of each direction's key.
func (d *Driver) Move(dirs ...grid.Direction) {
	for _, dir := range dirs {
		d.Send(input.Command{Action: input.Move, Dir: dir})
	}
}

// Tap presses the control with a label.
func (d *Driver) Tap(label string) {
	d.TB.Helper()
	d.Control(label).CanvasObject.(fyne.Tappable).Tapped(&fyne.PointEvent{})
	d.FinishTurn()
}

// TapAt taps the bare board, or the room around it.
func (d *Driver) TapAt(at fyne.Position) {
	First[*input.Surface](d.View).Tapped(&fyne.PointEvent{Position: at})
	d.FinishTurn()
}

// Resize gives the window a size.
func (d *Driver) Resize(size fyne.Size) { d.frame.Resize(size) }

// CuesOf returns the sounds that an action plays.
func (d *Driver) CuesOf(action func()) (cues []sound.Cue) {
	d.Kit.Sound.OnPlay = func(played []sound.Cue) { cues = append(cues, played...) }
	action()
	return cues
}

// Pixels returns a digest of what the window shows now.
func (d *Driver) Pixels() uint32 { return crc32.ChecksumIEEE(d.Canvas.Capture().(*image.NRGBA).Pix) }

// Picture is Pixels once all work is done and nothing moves.
func (d *Driver) Picture() uint32 {
	for range 2 { // The end of a motion may ask for a picture, which then fades in.
		d.FinishJobs()
		d.Settle()
	}
	return d.Pixels()
}
