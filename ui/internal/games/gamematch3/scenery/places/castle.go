package places

import (
	_ "embed"

	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

//go:embed sheets/castle.sketch
var castleSheet string

// Castle is a keep in its moat, under snowy peaks.
var Castle = Place{
	Ground: 0x80c48c,
	Deep:   0x28366a,
	sheet:  &castleSheet,
	skyline: []row{
		{draw: "stretch 1~1.2,.8~1.05 peak,ridge", haze: 0.52, gap: 100, rise: 8, isTall: true},
		{draw: "stretch .8~1.1,.66 peak,ridge", haze: 0.28, gap: 130},
		{draw: "in needles at 0,2,.2~.34 pine", haze: 0.3, gap: 15, rise: 15, hill: "70b898>5ca48c"},
	},
	browGap: 26,
	litter:  meadow,
	road:    road{stoneLength: 3, stonesAcross: 3, bits: verges},
	features: []feature{
		{"swanLake", plan.Middle, 138, 54, true},
		{"lair", plan.Near, 84, 76, false},
		{"pavilion", plan.Far, 80, 62, false},
		{"at 0,0,1.2 roseBush", plan.Corner, 56, 34, false},
		{"well", plan.Aside, 46, 52, false},
	},
	wayside: []scatter{{"in 4c507c lampPost", 5, 14, 50}, {"from 1 standard", 7, 20, 56}},
	border:  scatter{"fir,fir,lime", 30, 46, 80},
	crowds: []scatter{
		{"fir,lime", 36, 50, 80},
		{"roseBush", 50, 42, 24},
		{"topiary", 16, 24, 44},
		{"in stone at 0,0,.7 rock", 12, 30, 16},
	},
	inTheAir: scatter{draw: "firefly", tries: 12},
}
