package candies

import (
	"image"
	"image/color"
	"image/draw"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/config"
	"tilewise/logic/match3"
	"tilewise/theme"
)

func TestEveryPieceIsDistinctInGreyscale(t *testing.T) {
	// A cell on a small phone, and a difference in grey that is plain to see.
	const pixels, plain = 36, 32
	settings, _ := config.NewSource(filepath.Join(t.TempDir(), config.FileName), nil).Load()
	for _, palette := range settings.Palettes {
		settings.Theme = palette.Name
		look, _ := theme.New(&settings).Looks()
		pieces := match3.Pieces()
		greys := make([]*image.Gray, len(pieces))
		for i, piece := range pieces {
			greys[i] = image.NewGray(image.Rect(0, 0, pixels, pixels))
			cell := image.NewUniform(color.Color(look.Cell))
			draw.Draw(greys[i], greys[i].Bounds(), cell, image.Point{}, draw.Src)
			draw.Draw(greys[i], greys[i].Bounds(), Paint(piece, look, pixels), image.Point{}, draw.Over)
			for j, other := range greys[:i] {
				differing := 0
				for at, grey := range greys[i].Pix {
					if max(grey, other.Pix[at])-min(grey, other.Pix[at]) >= plain {
						differing++
					}
				}
				assert.Greater(
					t,
					differing,
					pixels*pixels/20,
					"%s: %s and %s",
					palette.Name,
					match3.PieceText(piece),
					match3.PieceText(pieces[j]),
				)
			}
		}
	}
}
