package places

import (
	_ "embed"

	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

//go:embed sheets/orchard.sketch
var orchardSheet string

// Orchard is a farm among rolling hills.
var Orchard = Place{
	Ground: 0xa4cc62,
	Deep:   0x2c4a26,
	sheet:  &orchardSheet,
	skyline: []row{
		{haze: 0.5, gap: 400, rise: 58, hill: "4c90d0>9cd8b0"},
		{draw: "in c8b048 field", haze: 0.25, gap: 52, rise: 36, hill: "f4dc6c>dccc60"},
		{draw: "in 70b054 field", haze: 0.15, gap: 60, rise: 19, hill: "a8d468>84c060"},
	},
	browGap: 26,
	litter:  meadow,
	road: road{
		strips: []strip{
			{left: -0.52, right: -0.3, ink: "road-1/.22"},
			{left: 0.3, right: 0.52, ink: "road-1/.22"},
		},
		bits: []bit{
			{"in road at 0,0,.4~.7 pebbles", 6, -0.8, 0.7},
			{"verge", 7, -1.2, -1},
			{"verge", 7, 1, 1.2},
		},
	},
	features: []feature{
		{"beeGarden", plan.Near, 92, 58, false},
		{"appleGrove", plan.Middle, 132, 80, false},
		{"blossomGrove", plan.Far, 116, 78, false},
		{"harvest", plan.Corner, 56, 30, false},
		{"hay", plan.Aside, 60, 30, false},
	},
	wayside: []scatter{{"wayLamp", 6, 22, 50}},
	border:  scatter{"appleTree,appleTree,blossomTree", 26, 56, 76},
	crowds: []scatter{
		{"appleTree,blossomTree", 70, 56, 76},
		{"sunflowers", 14, 30, 40},
		{"in foliage bush", 30, 40, 22},
	},
	inTheAir: scatter{draw: "firefly", tries: 22},
}
