package shell

import (
	"fmt"
	"os"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/base/device"
	"tilewise/ui/internal/platform/host"
)

const scaleVariable, noGuessVariable = "FYNE_SCALE", "FYNE_DISABLE_DPI_DETECTION"

// fyneScale holds the two variables that are the only way to give Fyne a scale. On X11 it multiplies the
// factor by a guess from the monitor's millimetres, unless told not to.
type fyneScale struct{ factor, noGuess string }

func scaleFromEnvironment() fyneScale {
	return fyneScale{os.Getenv(scaleVariable), os.Getenv(noGuessVariable)}
}

func exactScale(factor float32) fyneScale { return fyneScale{fmt.Sprint(factor), "true"} }

func (s fyneScale) apply() {
	_ = os.Setenv(scaleVariable, s.factor) // It fails only for a malformed name.
	_ = os.Setenv(noGuessVariable, s.noGuess)
}

// SetScale has everything drawn at a scale: at once, or before Show from the start.
func (w *Window) SetScale(scale config.Scale) {
	if scale == w.scale || !device.IsDesktop {
		return
	}
	w.scale = scale
	if w.native != nil {
		w.rescale()
	}
}

func (w *Window) wantedScale() fyneScale {
	if w.scale != config.AutoScale {
		return exactScale(float32(w.scale))
	}
	// A player who has given Fyne a scale has already allowed for the desktop's.
	inFyneSettings := w.app.Settings().Scale()
	isInSettings := inFyneSettings != 0 && inFyneSettings != 1
	isInEnvironment := w.givenScale != fyneScale{}
	if desktop := w.native.Scaling(); desktop != 0 && !isInSettings && !isInEnvironment {
		return exactScale(desktop)
	}
	return w.givenScale
}

func (w *Window) rescale() {
	canvas := w.frame.Canvas()
	size, before, state := canvas.Size(), canvas.Scale(), w.state()
	// A window that is under its least size for a moment would be left at that size.
	w.least = fyne.Size{}
	w.wantedScale().apply()
	// Fyne reads the variables again at a change of its settings.
	w.app.Settings().SetTheme(w.kit.FyneTheme())
	switch {
	case w.frame.FullScreen():
		// Fyne fits the canvas to the screen by itself.
	case state == host.Ordinary:
		w.frame.Resize(w.onScreen(size))
	default:
		// Fyne has asked for a window that fits the canvas, which a maximised one does not grant.
		ratio := before / canvas.Scale()
		w.frame.Resize(fyne.NewSize(size.Width*ratio, size.Height*ratio))
	}
	w.least = leastSize
	w.frame.SetPadded(false) // This tells the system of the least size.
	w.keepDrawing()
}

// keepDrawing is for a window that gets new pixels for the same canvas. Mesa draws the next few frames at
// the old size, and Fyne sees no need for more.
func (w *Window) keepDrawing() {
	redraw := func(float32) { w.frame.Canvas().Refresh(w.toast) } // Any part will do.
	fyne.NewAnimation(time.Second, redraw).Start()
}
