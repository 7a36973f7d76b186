// Bare is the least that a Fyne window can do, as a yardstick: move one rectangle at each key, or with an
// argument all the time.
package main

import (
	"image/color"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

func main() {
	window, box := app.New().NewWindow("Bare"), canvas.NewRectangle(color.White)
	box.Resize(fyne.NewSquareSize(100))
	window.SetContent(container.NewWithoutLayout(box))
	window.Resize(fyne.NewSize(800, 480))
	window.Canvas().SetOnTypedKey(func(*fyne.KeyEvent) { box.Move(box.Position().AddXY(1, 0)) })
	if len(os.Args) > 1 {
		slide := canvas.NewPositionAnimation(fyne.Position{}, fyne.NewPos(700, 0), time.Second, box.Move)
		slide.Curve, slide.RepeatCount = fyne.AnimationLinear, fyne.AnimationRepeatForever
		slide.Start()
	}
	window.ShowAndRun()
}
