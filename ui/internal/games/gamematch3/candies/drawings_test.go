package candies

import (
	"image"
	"image/color"
	"image/draw"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/config"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/theme"
)

// A cell of the largest board at 360 wide, a difference in grey that is plain to see, and in how many pixels.
const (
	smallCellSide, plainGrey = 33, 32
	leastPixels              = smallCellSide * smallCellSide / 20
)

func TestEveryPieceIsDistinctInGreyscale(t *testing.T) {
	pieces := match3.Pieces()
	for name, look := range allLooks(t) {
		pictures := make([]image.Image, len(pieces))
		for i, piece := range pieces {
			pictures[i] = Paint(piece, look, smallCellSide)
			for j := range i {
				shown := differing(look, pictures[i:i+1], pictures[j:j+1])
				one, other := match3.PieceText(piece), match3.PieceText(pieces[j])
				assert.Greater(t, shown, leastPixels, "%s: %s and %s", name, one, other)
			}
		}
	}
}

func allLooks(t *testing.T) map[string]*theme.Look {
	t.Helper()
	settings, _ := config.NewSource(filepath.Join(t.TempDir(), config.FileName), nil).Load()
	looks := map[string]*theme.Look{}
	for _, palette := range settings.Palettes {
		settings.Theme = palette.Name
		looks[palette.Name], _ = theme.New(&settings).Looks()
	}
	return looks
}

// differing counts the pixels in which two pictures, each laid out in layers on a cell, plainly differ in grey.
func differing(look *theme.Look, one, other []image.Image) (count int) {
	var greys [2]*image.Gray
	for i, layers := range [][]image.Image{one, other} {
		greys[i] = image.NewGray(image.Rect(0, 0, smallCellSide, smallCellSide))
		draw.Draw(
			greys[i],
			greys[i].Bounds(),
			image.NewUniform(color.Color(look.Cell)),
			image.Point{},
			draw.Src,
		)
		for _, layer := range layers {
			draw.Draw(greys[i], greys[i].Bounds(), layer, image.Point{}, draw.Over)
		}
	}
	for at, grey := range greys[0].Pix {
		if max(grey, greys[1].Pix[at])-min(grey, greys[1].Pix[at]) >= plainGrey {
			count++
		}
	}
	return count
}

func TestEachLayerOfJellyShowsUnderEveryPieceInGreyscale(t *testing.T) {
	for name, look := range allLooks(t) {
		for _, piece := range match3.Pieces() {
			if _, _, canLie := match3.ParseCell(match3.PieceText(piece) + "~"); !canLie {
				continue
			}
			painted := Paint(piece, look, smallCellSide)
			thinner := []image.Image{painted}
			for layers := range grid.Floor(2) {
				thicker := []image.Image{PaintJelly(layers+1, look, smallCellSide), painted}
				shown := differing(look, thinner, thicker)
				assert.Greater(t, shown, leastPixels, "%s: %s on %d", name, match3.PieceText(piece), layers+1)
				thinner = thicker
			}
		}
	}
}

func TestABandedStoneLooksNothingLikeAPlainOne(t *testing.T) {
	for name, look := range allLooks(t) {
		plain := Paint(match3.Piece(match3.NoColour, match3.Blocker), look, smallCellSide)
		banded := Paint(match3.Piece(match3.NoColour, match3.Strong), look, smallCellSide)
		shown := differing(look, []image.Image{plain}, []image.Image{banded})
		assert.Greater(t, shown, smallCellSide*smallCellSide/3, name)
	}
}

func TestEveryFlareCanBePainted(t *testing.T) {
	look := allLooks(t)["classic"]
	for shape := range flareShape(len(flareCells)) {
		painted := flare{shape, ink}.paint(look, smallCellSide)
		assert.Positive(t, differing(look, nil, []image.Image{painted}), shape)
	}
}
