package art

import "image"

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
