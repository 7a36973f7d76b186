package art

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Image shows a picture that is painted again only when its key, or its size in pixels, changes.
type Image[Key comparable] struct {
	Object *canvas.Image
	paint  func(key Key, pixels int) image.Image
	key    Key
	pixels int
}

// NewImage returns an image with nothing in it yet.
func NewImage[Key comparable](paint func(key Key, pixels int) image.Image) *Image[Key] {
	// Any other scale mode resamples on the processor, in each frame in which the size changes.
	return &Image[Key]{Object: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}, paint: paint}
}

// Unsmoothed is for flat shapes, which look the same without the smoothing that slows a software screen.
func (i *Image[Key]) Unsmoothed() *Image[Key] {
	i.Object.ScaleMode = canvas.ImageScalePixels
	return i
}

// Draw shows the picture that is painted for a side, stretched by scale.
func (i *Image[Key]) Draw(key Key, centre fyne.Position, side, scale float32) {
	side = float32(int(side))
	i.Stretch(key, side, centre, fyne.NewSquareSize(side*scale))
}

// Stretch shows the picture that is painted for a side, at any size.
func (i *Image[Key]) Stretch(key Key, side float32, centre fyne.Position, size fyne.Size) {
	i.update(key, side)
	i.Object.Move(centre.SubtractXY(size.Width/2, size.Height/2))
	i.resize(size)
}

// resize goes by way of a copy that is in no window. Fyne sends a picture to the graphics card again at each
// Resize, which for a piece that swells is in every frame. Only one that was too small to be sent needs that.
func (i *Image[Key]) resize(size fyne.Size) {
	const leastSent = 2
	switch before := i.Object.Size(); {
	case size == before:
	case min(before.Width, before.Height) < leastSent:
		i.Object.Resize(size)
	default:
		offScreen = *i.Object
		offScreen.Resize(size)
		*i.Object, offScreen = offScreen, canvas.Image{}
	}
}

// offScreen is only for the window's thread.
var offScreen canvas.Image

// Cover shows the picture that is painted for a size's width over all of it.
func (i *Image[Key]) Cover(key Key, size fyne.Size) {
	i.update(key, size.Width)
	i.Object.Resize(size)
}

func (i *Image[Key]) update(key Key, width float32) {
	if pixels := PixelsIn(width); key != i.key || pixels != i.pixels {
		i.key, i.pixels, i.Object.Image = key, pixels, i.paint(key, pixels)
		i.Object.Refresh()
	}
}

// mostPictures is more than a board shows in one theme, so a gallery is emptied only after changes of theme.
const mostPictures = 128

// Gallery paints each picture once for all its images. It keeps only those of the latest size.
type Gallery[Key comparable] struct {
	paint    func(key Key, pixels int) image.Image
	pixels   int
	pictures map[Key]image.Image
}

// NewGallery returns one with nothing painted yet.
func NewGallery[Key comparable](paint func(key Key, pixels int) image.Image) *Gallery[Key] {
	return &Gallery[Key]{paint: paint, pictures: map[Key]image.Image{}}
}

// NewImage returns an image that shows the gallery's pictures.
func (g *Gallery[Key]) NewImage() *Image[Key] { return NewImage(g.picture) }

func (g *Gallery[Key]) picture(key Key, pixels int) image.Image {
	if pixels != g.pixels || len(g.pictures) > mostPictures {
		g.pixels = pixels
		clear(g.pictures)
	}
	if g.pictures[key] == nil {
		g.pictures[key] = g.paint(key, pixels)
	}
	return g.pictures[key]
}
