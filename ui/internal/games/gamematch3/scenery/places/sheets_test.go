package places

import (
	"image"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/sketch"
)

// A scene picks among drawings by chance, so a mistake in one might show only in some windows.
func TestEveryDrawingCanBeDrawn(t *testing.T) {
	names := regexp.MustCompile(`(?m)^(\w+):`)
	p := pen.New(image.NewRGBA(image.Rect(0, 0, 1, 1)), 0.1)
	for _, place := range []*Place{&Shop, &Quarry, &Castle, &Orchard, &Aviary, &Forest} {
		for _, life := range []int{0, 4} {
			for _, isNight := range []bool{false, true} {
				book := sketch.Open(commonSheet+"\n"+*place.sheet, life, isNight)
				book.Define("crest", pen.White)
				for _, name := range names.FindAllStringSubmatch(*place.sheet, -1) {
					assert.NotPanics(t, func() { book.Draw(p, "at 0,0 1,0 2,0 3,0 "+name[1]) }, name[1])
				}
			}
		}
	}
}
