package input

import (
	"runtime"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"tilewise/logic/grid"
)

// Places gives directions to scan codes, which name a key's place whatever the layout prints on it.
type Places struct {
	// always has WASD and the keypad's arrows.
	always map[int]grid.Direction
	// unnamed has HJKL, for layouts with no Latin letters.
	unnamed map[int]grid.Direction
}

// cross is four scan codes, in the order of the directions: up, down, left, right.
type cross [4]int

// The scan codes of each system. Wayland and Windows share the PC's own, to which X11 adds 8.
var (
	pcPlaces  = pcPlacesFrom(0)
	x11Places = pcPlacesFrom(8)
	macPlaces = newPlaces(0, cross{13, 1, 0, 2}, cross{91, 84, 86, 88}, cross{40, 38, 4, 37})
)

func pcPlacesFrom(offset int) Places {
	return newPlaces(offset, cross{17, 31, 30, 32}, cross{72, 80, 75, 77}, cross{37, 36, 35, 38})
}

func newPlaces(offset int, wasd, keypad, hjkl cross) Places {
	p := Places{always: map[int]grid.Direction{}, unnamed: map[int]grid.Direction{}}
	for dir := grid.Up; dir <= grid.Right; dir++ {
		p.always[wasd[dir]+offset] = dir
		p.always[keypad[dir]+offset] = dir
		p.unnamed[hjkl[dir]+offset] = dir
	}
	return p
}

// PlacesFor returns a function that finds the scan codes of the window's system on its first call.
func PlacesFor(window fyne.Window) func() Places {
	return sync.OnceValue(func() Places {
		if runtime.GOOS == "darwin" {
			return macPlaces
		}
		places := pcPlaces
		if native, ok := window.(driver.NativeWindow); ok {
			native.RunNative(func(context any) { //nolint:forbidigo // Fyne's signature.
				if _, ok := context.(driver.X11WindowContext); ok {
					places = x11Places
				}
			})
		}
		return places
	})
}
