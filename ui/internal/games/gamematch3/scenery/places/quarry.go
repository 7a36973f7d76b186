package places

import (
	_ "embed"

	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

//go:embed sheets/quarry.sketch
var quarrySheet string

// Quarry is a mine in warm, terraced cliffs.
var Quarry = Place{
	Ground: 0xe8b47e,
	Deep:   0x54302c,
	sheet:  &quarrySheet,
	skyline: []row{
		{draw: "stretch .7~1.2,.7~1 mesa,butte", haze: 0.52, gap: 100, rise: 4, isTall: true},
		{draw: "stretch .8~1.3,.5 mesa,butte", haze: 0.25, gap: 130},
	},
	browGap:  80,
	browDrop: 22,
	litter: []scatter{
		{draw: "patch", tries: 44},
		{draw: "crack", tries: 22},
		{draw: "in grit pebbles", tries: 64},
		{draw: "in scrub at 0,0,.8 tuft", tries: 46},
		{draw: "in ffd84c,f8784c posy", tries: 14},
	},
	road: road{stoneLength: 4, stonesAcross: 2},
	features: []feature{
		{"siding", plan.Near, 104, 56, false},
		{"spring", plan.Middle, 134, 54, true},
		{"in b070f0 at 0,0,1.2 seam", plan.Corner, 56, 52, false},
		{"blocks", plan.Far, 80, 44, false},
		{"in 40c8e8 seam", plan.Aside, 46, 42, false},
	},
	wayside: []scatter{{"minersLamp", 5, 18, 50}},
	border:  scatter{"crag,crag,crag,juniper", 26, 58, 66},
	crowds: []scatter{
		{"from 1 in gems at 0,0,.72 crystals", 22, 32, 32},
		{"juniper,crag", 30, 54, 66},
		{"cactus", 38, 26, 44},
		{"slab", 34, 52, 30},
		{"barrels", 7, 36, 26},
		{"boulder,boulder,agavePlant,shrub", 76, 36, 22},
	},
}
