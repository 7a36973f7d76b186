package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// ToastSpot marks a part of a screen that a toast may cover, as it has no title and no tabs. It draws nothing.
type ToastSpot struct {
	canvas.Rectangle
	// IsFilled has a toast cover all of it, so that nothing is half in sight. Else it stands at the bottom.
	IsFilled bool
}

// ToastRoom is where a spot lies on its screen.
type ToastRoom struct {
	At       fyne.Position
	Size     fyne.Size
	IsFilled bool
}

// ToastSpotsIn returns those of a screen, the best first.
func ToastSpotsIn(screen *fyne.Container) (rooms []ToastRoom) {
	for _, child := range screen.Objects {
		switch child := child.(type) {
		case *ToastSpot:
			rooms = append(rooms, ToastRoom{child.Position(), child.Size(), child.IsFilled})
		case *fyne.Container:
			for _, room := range ToastSpotsIn(child) {
				room.At = room.At.Add(child.Position())
				rooms = append(rooms, room)
			}
		}
	}
	return rooms
}
