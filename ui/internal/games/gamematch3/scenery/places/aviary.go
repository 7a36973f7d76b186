package places

import (
	_ "embed"

	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

//go:embed sheets/aviary.sketch
var aviarySheet string

// Aviary is a glass house for birds in a lush garden.
var Aviary = Place{
	Ground: 0x64c49c,
	Deep:   0x124850,
	sheet:  &aviarySheet,
	skyline: []row{
		{draw: "either stretch .9~1.3,.7~1.1 karst", haze: 0.6, gap: 80, rise: 4, isTall: true},
		{draw: "either at 0,0,.4~.6 palm", haze: 0.42, gap: 56, rise: 6},
		{draw: "in jungle at 0,0,1~1.5 copse", haze: 0.26, gap: 27},
	},
	browGap: 26,
	litter:  meadow,
	road:    road{stoneLength: 3, stonesAcross: 2, bits: verges},
	features: []feature{
		{"peacockLawn", plan.Near, 94, 64, false},
		{"lilyPond", plan.Middle, 136, 76, true},
		{"fountain", plan.Far, 84, 72, false},
		{"birdTable", plan.Corner, 72, 62, false},
		{"cage", plan.Aside, 44, 62, false},
	},
	wayside: []scatter{{"in 286068 lampPost", 5, 14, 50}},
	border:  scatter{"gardenTree", 40, 50, 80},
	crowds: []scatter{
		{"gardenTree", 50, 52, 84},
		{"flowerBed", 40, 60, 36},
		{"hibiscus,torchLily", 60, 38, 28},
	},
	inTheAir: scatter{draw: "firefly", tries: 16},
}
