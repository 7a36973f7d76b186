package scenery

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
)

var placeNames = [Places]string{"shop", "quarry", "castle", "orchard", "aviary", "forest"}

// small keeps the tests quick, at half a pixel to a unit.
func small(s Scene) *image.RGBA { return s.Paint(int(s.Size.Width / s.Zoom / 2)) }

func inEachPlace(t *testing.T, stages []Stage, check func(*testing.T, Scene)) {
	for place := range Place(Places) {
		for _, s := range stages {
			t.Run(fmt.Sprint(placeNames[place], s.Size), func(t *testing.T) {
				t.Parallel()
				check(t, Scene{Stage: s, Place: place})
			})
		}
	}
}

func brightness(c color.Color) float64 { return float64(color.GrayModel.Convert(c).(color.Gray).Y) }

func meanBrightness(picture *image.RGBA) (mean float64) {
	size := picture.Rect.Size()
	for i := range size.X * size.Y {
		mean += brightness(picture.RGBAAt(i%size.X, i/size.X)) / float64(size.X*size.Y)
	}
	return mean
}

// changed returns the share of the map, between its header and its buttons, that plainly differs.
func changed(s Stage, a, b *image.RGBA) float64 {
	row := func(y float32) int { return int(y/s.Size.Height*float32(a.Rect.Dy())) * a.Stride }
	count := 0
	for i := row(s.Top); i < row(s.Bottom); i += 4 {
		gap := 0
		for channel := i; channel < i+3; channel++ {
			gap += int(max(a.Pix[channel], b.Pix[channel]) - min(a.Pix[channel], b.Pix[channel]))
		}
		if gap > 40 {
			count++
		}
	}
	return float64(4*count) / float64(row(s.Bottom)-row(s.Top))
}

func TestPicturesAreOpaqueAndShapedLikeTheStage(t *testing.T) {
	inEachPlace(t, stages, func(t *testing.T, scene Scene) {
		scene.Life, scene.IsNight = Steps, scene.Place%2 == 0
		picture := scene.Paint(150)
		assert.True(t, picture.Opaque())
		assert.Equal(t, 150, picture.Rect.Dx())
		assert.InDelta(t, 150*scene.Size.Height/scene.Size.Width, picture.Rect.Dy(), 0.51)
	})
}

func TestASceneIsAlwaysTheSame(t *testing.T) {
	inEachPlace(t, []Stage{phone}, func(t *testing.T, scene Scene) {
		scene.Life, scene.IsNight = Steps, true
		first := small(scene)
		assert.True(t, assert.ObjectsAreEqual(first.Pix, small(scene).Pix))
	})
}

func TestEachStepOfLifeShowsAndLeavesTheRest(t *testing.T) {
	inEachPlace(t, stages[:4], func(t *testing.T, scene Scene) {
		before := small(scene)
		for scene.Life = 1; scene.Life <= Steps; scene.Life++ {
			after := small(scene)
			share := changed(scene.Stage, before, after)
			assert.Greater(t, share, 0.003, "step %d", scene.Life)
			assert.Less(t, share, 0.12, "step %d", scene.Life)
			before = after
		}
	})
}

func TestNightIsDark(t *testing.T) {
	inEachPlace(t, []Stage{phone, laptop}, func(t *testing.T, scene Scene) {
		scene.Life = Steps
		assert.Greater(t, meanBrightness(small(scene)), 110.0)
		scene.IsNight = true
		assert.Less(t, meanBrightness(small(scene)), 80.0)
		assert.Less(t, brightness(scene.Place.Ground(true)), brightness(scene.Place.Ground(false))/2)
		assert.Less(t, brightness(scene.Place.Deep()), 70.0)
	})
}

func TestPlacesDiffer(t *testing.T) {
	var earlier []*image.RGBA
	for place := range Place(Places) {
		picture := small(Scene{Stage: phone, Place: place})
		for i, other := range earlier {
			assert.Greater(t, changed(phone, picture, other), 0.5, "%s, %s", placeNames[place], placeNames[i])
		}
		earlier = append(earlier, picture)
	}
}

func TestThePlainRoadRunsThroughEveryStop(t *testing.T) {
	ground, road := color.NRGBA{A: 0xff}, color.NRGBA{R: 0xff, G: 0x80, A: 0xff}
	for _, s := range stages {
		picture := s.PaintPlain(ground, road, int(s.Size.Width/2))
		assert.Equal(t, color.RGBA(ground), picture.RGBAAt(0, 0))
		for _, stop := range s.Stops() {
			assert.Equal(t, color.RGBA(road), picture.RGBAAt(int(stop.X/2), int(stop.Y/2)), "%v", s)
		}
	}
}

func TestAWindowThatIsNotYetLaidOutStillPaints(t *testing.T) {
	odd := []Stage{{}, stage(1, 1, 1, 116, -67), stage(900, 40, 1, 125, -45), stage(20, 800, 1, 116, 730)}
	inEachPlace(t, odd, func(t *testing.T, scene Scene) {
		scene.Life = Steps
		assert.True(t, scene.Paint(int(scene.Size.Width)).Opaque())
	})
}

func BenchmarkPaint(b *testing.B) {
	widths := map[Stage]int{phone: 833, laptop: 1500} // Each makes 1.5 megapixels.
	for place := range Place(Places) {
		for _, s := range []Stage{phone, laptop} {
			for _, isNight := range []bool{false, true} {
				b.Run(
					fmt.Sprintf("%s/%d/night=%t", placeNames[place], widths[s], isNight),
					func(b *testing.B) {
						b.ReportAllocs()
						for b.Loop() {
							Scene{s, place, Steps, isNight}.Paint(widths[s])
						}
					},
				)
			}
		}
	}
}
