package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/logic/play"
	"tilewise/ui/internal/cli"
	"tilewise/ui/internal/input"
)

// desk is a window under test, on a clock that stands still until the test moves it.
type desk struct {
	*window
	t   testing.TB
	dir string
	now time.Time
	// queued holds what other goroutines have asked the window's thread to do.
	queued chan func()
	quit   func()
}

// sitDown opens a window on a new folder with these settings.
func sitDown(tb testing.TB, settings string, first *play.Game) *desk {
	tb.Helper()
	d := &desk{t: tb, dir: tb.TempDir()}
	d.write(config.FileName, settings)
	d.open(first)
	return d
}

func (d *desk) open(first *play.Game) {
	d.t.Setenv("LANGUAGE", "en")
	d.queued = make(chan func(), 1000)
	queue := d.queued
	launch := cli.Launch{Config: config.NewSource(filepath.Join(d.dir, config.FileName), nil), DataDir: d.dir, Game: first}
	w := newWindow(test.NewTempApp(d.t), launch, func(job func()) { queue <- job })
	d.window, d.now = w, time.Now()
	d.kit.Animator.Now = func() time.Time { return d.now }
	d.quit = sync.OnceFunc(func() { _ = w.close() })
	d.t.Cleanup(d.quit)
	d.settle()
}

func (d *desk) reopen() {
	d.quit()
	d.open(nil)
}

func (d *desk) write(name, text string) {
	path := filepath.Join(d.dir, name)
	require.NoError(d.t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(d.t, os.WriteFile(path, []byte(text), 0o600))
}

func (d *desk) settingsFile() string {
	text, err := os.ReadFile(filepath.Join(d.dir, config.FileName))
	require.NoError(d.t, err)
	return string(text)
}

func (d *desk) wait(span time.Duration) {
	d.now = d.now.Add(span)
	d.kit.Animator.Tick()
}

func (d *desk) settle() { d.wait(time.Minute) }

// await runs the queued jobs until something holds.
func (d *desk) await(what string, holds func() bool) {
	d.t.Helper()
	for !holds() {
		select {
		case job := <-d.queued:
			job()
		case <-time.After(20 * time.Second):
			require.FailNow(d.t, "never happened: "+what)
		}
	}
}

// key types keys as the driver does: on the widget that has the focus, or else on the canvas.
func (d *desk) key(names ...fyne.KeyName) {
	for _, name := range names {
		event := &fyne.KeyEvent{Name: name}
		if focused := d.frame.Canvas().Focused(); name == fyne.KeyTab {
			d.frame.Canvas().FocusNext()
		} else if focused != nil {
			focused.TypedKey(event)
		} else {
			d.frame.Canvas().OnTypedKey()(event)
		}
	}
}

func (d *desk) ask(action input.Action) { d.handle(input.Command{Action: action}) }

// placed is a visible object with its place in the window.
type placed struct {
	fyne.CanvasObject
	at fyne.Position
	// scrolls marks what lies in a scrolling column, and so may be out of sight.
	scrolls bool
}

func (p placed) end() fyne.Position    { return p.at.Add(p.Size()) }
func (p placed) centre() fyne.Position { return p.at.AddXY(p.Size().Width/2, p.Size().Height/2) }

func (p placed) holds(other placed) bool {
	const slack = 0.01
	return other.at.X >= p.at.X-slack && other.at.Y >= p.at.Y-slack && other.end().X <= p.end().X+slack && other.end().Y <= p.end().Y+slack
}

func (p placed) overlaps(other placed) bool {
	const slack = 0.01
	return other.at.X < p.end().X-slack && other.at.Y < p.end().Y-slack && p.at.X < other.end().X-slack && p.at.Y < other.end().Y-slack
}

func (p placed) label() string {
	if named, ok := p.CanvasObject.(fyne.Accessible); ok {
		return named.AccessibilityLabel()
	}
	return ""
}

// tree returns p and all that is visible in it, from the back to the front.
func (p placed) tree() []placed {
	if !p.Visible() {
		return nil
	}
	var children []fyne.CanvasObject
	switch object := p.CanvasObject.(type) {
	case *fyne.Container:
		children = object.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(object).Objects()
	}
	_, isScroll := p.CanvasObject.(*container.Scroll)
	all := []placed{p}
	for _, child := range children {
		all = append(all, placed{child, p.at.Add(child.Position()), p.scrolls || isScroll}.tree()...)
	}
	return all
}

func (d *desk) visible() []placed { return placed{CanvasObject: d.root}.tree() }

func (d *desk) find(object fyne.CanvasObject) placed {
	d.t.Helper()
	all := d.visible()
	i := slices.IndexFunc(all, func(p placed) bool { return p.CanvasObject == object })
	require.GreaterOrEqual(d.t, i, 0, "%T is not on show", object)
	return all[i]
}

// said returns all that a screen reader would find.
func (d *desk) said() (labels []string) {
	for _, p := range d.visible() {
		if label := p.label(); label != "" {
			labels = append(labels, label)
		}
	}
	return labels
}

func (d *desk) says(part string) bool { return strings.Contains(strings.Join(d.said(), "\n"), part) }

// tap presses the uppermost control with this label.
func (d *desk) tap(label string) {
	d.t.Helper()
	for _, p := range slices.Backward(d.visible()) {
		if control, ok := p.CanvasObject.(fyne.Tappable); ok && p.label() == label {
			control.Tapped(&fyne.PointEvent{})
			return
		}
	}
	require.FailNow(d.t, "no such control", "%q is not among %q", label, d.said())
}

// texts returns each visible text inside p.
func (p placed) texts() (texts []placed) {
	return slices.DeleteFunc(p.tree(), func(part placed) bool {
		text, ok := part.CanvasObject.(*canvas.Text)
		return !ok || text.Text == ""
	})
}
