package scenery

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"
)

func stage(width, height, zoom, top, bottom float32) Stage {
	return Stage{Size: fyne.NewSize(width, height), Zoom: zoom, Top: top, Bottom: bottom}
}

var (
	phone  = stage(390, 844, 1, 116, 776)
	laptop = stage(900, 600, 1, 125, 515)
	stages = []Stage{
		phone,
		laptop,
		stage(360, 640, 1, 116, 572),
		stage(320, 480, 1, 96, 424),
		stage(768, 1024, 1.25, 150, 930),
		stage(1920, 1080, 1.75, 225, 930),
		stage(844, 390, 1, 80, 326),
		stage(480, 320, 1, 72, 264),
		stage(700, 700, 1, 125, 630),
		stage(3440, 1440, 2.5, 320, 1240),
	}
)

// sweep returns the stages, and many between each two.
func sweep() (all []Stage) {
	const parts = 20
	for i, a := range stages {
		for _, b := range stages[:i] {
			for part := range parts + 1 {
				mix := func(from, to float32) float32 { return from + (to-from)*float32(part)/parts }
				all = append(all, stage(mix(a.Size.Width, b.Size.Width), mix(a.Size.Height, b.Size.Height),
					mix(a.Zoom, b.Zoom), mix(a.Top, b.Top), mix(a.Bottom, b.Bottom)))
			}
		}
	}
	return all
}

func TestStopsLeaveRoomForDiscsAndStars(t *testing.T) {
	for _, s := range sweep() {
		stops := s.Stops()
		for i, a := range stops {
			isInside := a.X >= 42*s.Zoom && a.X <= s.Size.Width-42*s.Zoom &&
				a.Y >= s.Top+46*s.Zoom && a.Y <= s.Bottom-28*s.Zoom
			require.True(t, isInside, "stop %d of %v is at %v", i, s, a)
			for j, b := range stops[:i] {
				across, down := math.Abs(float64(a.X-b.X)), math.Abs(float64(a.Y-b.Y))
				isApart := across >= 62*float64(s.Zoom) || down >= 70*float64(s.Zoom)
				require.True(t, isApart, "stops %d and %d of %v", i, j, s)
			}
		}
	}
}

func TestStopsLieOnTheGround(t *testing.T) {
	for _, s := range sweep() {
		layout := s.plan()
		for _, stop := range layout.Stops {
			require.Greater(t, stop.Y, layout.Horizon+20*layout.Zoom, "%v", s)
		}
	}
}
