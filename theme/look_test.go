package theme

import (
	"image/color"
	"os"
	"path/filepath"
	"testing"

	fynetheme "fyne.io/fyne/v2/theme"
	"github.com/lucasb-eyer/go-colorful"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/logic/grid"
)

// leastDifference is a CIEDE2000 distance. About 2 can just be seen side by side.
const leastDifference = 7

func defaults(t *testing.T) config.Settings {
	t.Helper()
	settings, faults := config.NewSource(filepath.Join(t.TempDir(), config.FileName), nil).Load()
	require.Empty(t, faults)
	return settings
}

func rgb(c color.Color) colorful.Color {
	converted, _ := colorful.MakeColor(c)
	return converted
}

// vision maps linear RGB to what a viewer sees.
type vision [3][3]float64

// The two deficiencies are at full severity, with the figures of Machado, Oliveira and Fernandes (2009).
var (
	typical      = vision{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	protanopia   = vision{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}
	deuteranopia = vision{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}
)

func (v vision) see(c color.Color) colorful.Color {
	r, g, b := rgb(c).LinearRgb()
	mix := func(row [3]float64) float64 { return max(0, row[0]*r+row[1]*g+row[2]*b) }
	return colorful.LinearRgb(mix(v[0]), mix(v[1]), mix(v[2])).Clamped()
}

func TestBuiltInThemesAreReadable(t *testing.T) {
	palettes := defaults(t).Palettes
	require.GreaterOrEqual(t, len(palettes), 6)
	for _, palette := range palettes {
		look, visions := newLook(palette), []vision{typical}
		if palette.Name == "colorblind" {
			visions = append(visions, protanopia, deuteranopia)
		}
		for _, v := range visions {
			for name, pair := range map[string][2]color.NRGBA{
				"text": {look.Text, look.Background}, "text on a card": {look.Text, look.Card},
				"muted text": {look.Muted, look.Background}, "muted text on a card": {look.Muted, look.Card},
				"points gained": {look.Accent, look.Card}, "a primary button": {look.OnAccent, look.Accent},
			} {
				assert.GreaterOrEqual(t, contrast(v.see(pair[0]), v.see(pair[1])), 4.5, "%s: %s", palette.Name, name)
			}
			previous := look.Cell
			for piece := grid.Piece(1); piece < tileCount; piece++ {
				tile := look.Tile(piece)
				fill := v.see(tile.Fill)
				assert.GreaterOrEqual(t, contrast(v.see(tile.Text), fill), 3.0, "%s: the number on 2^%d", palette.Name, piece)
				assert.GreaterOrEqual(t, 100*fill.DistanceCIEDE2000(v.see(previous)), float64(leastDifference), "%s: 2^%d and the one before", palette.Name, piece)
				previous = tile.Fill
			}
		}
	}
}

func TestContrastIsWCAGs(t *testing.T) {
	assert.InDelta(t, 21, contrast(rgb(color.White), rgb(color.Black)), 0.01)
	assert.InDelta(t, 1.42, contrast(config.Colour("#f9f6f2").RGB(), config.Colour("#edcf72").RGB()), 0.01)
}

func TestAnyFillGetsReadableText(t *testing.T) {
	const step = 0x11
	for r := 0; r <= 0xff; r += step {
		for g := 0; g <= 0xff; g += step {
			for b := 0; b <= 0xff; b += step {
				fill := rgb(color.NRGBA{R: uint8(r), G: uint8(g), B: uint8(b), A: 0xff})
				require.Greater(t, contrast(readableOn(fill), fill), 4.0, fill.Hex())
			}
		}
	}
}

func TestOnlyAutoFollowsTheSystem(t *testing.T) {
	settings := defaults(t)
	auto := New(&settings)
	assert.False(t, auto.Look(fynetheme.VariantLight).dark)
	assert.True(t, auto.Look(fynetheme.VariantDark).dark)

	settings.Theme = "neon"
	neon := New(&settings)
	assert.True(t, neon.Look(fynetheme.VariantLight).dark)
	look := neon.Look(fynetheme.VariantDark)
	assert.Equal(t, look.Background, neon.Color(fynetheme.ColorNameBackground, fynetheme.VariantLight))
	assert.Equal(t, Mix(look.Background, look.Card, 0.4), neon.Color(fynetheme.ColorNameOverlayBackground, fynetheme.VariantLight))
}

func TestAThemeWithDarkCandiesKeepsItsOwnCellsInAScene(t *testing.T) {
	deep := color.NRGBA{R: 0x20, G: 0x40, B: 0x30, A: 0xff}
	for settings, isDeep := range map[string]bool{
		"theme: classic":    true,
		"theme: dark":       true,
		"theme: colorblind": false,
		"theme: mine\nthemes: {mine: {candies: {blue: \"#000080\"}}}": false,
	} {
		look := lookOf(t, settings)
		assert.Equal(t, isDeep, look.CellIn(deep) == deep, settings)
	}
}

func TestAThemeInheritsOrChoosesItsBackdrop(t *testing.T) {
	for theme, isPlain := range map[string]bool{
		"{extends: dark}":                       false,
		"{extends: contrast}":                   true,
		"{extends: dark, backdrop: Plain}":      true,
		"{extends: contrast, backdrop: scenes}": false,
	} {
		assert.Equal(t, isPlain, lookOf(t, "theme: mine\nthemes: {mine: "+theme+"}").IsPlain, theme)
	}
}

func lookOf(t *testing.T, file string) *Look {
	t.Helper()
	path := filepath.Join(t.TempDir(), config.FileName)
	require.NoError(t, os.WriteFile(path, []byte(file), 0o600))
	settings, faults := config.NewSource(path, nil).Load()
	require.Empty(t, faults)
	look, _ := New(&settings).Looks()
	return look
}
