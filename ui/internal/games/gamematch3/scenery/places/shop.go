package places

import (
	_ "embed"

	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

//go:embed sheets/shop.sketch
var shopSheet string

// Shop is a sweet shop in a land of icing.
var Shop = Place{
	Ground: 0xf6b6d0,
	Deep:   0x562a5a,
	sheet:  &shopSheet,
	skyline: []row{
		{draw: "in b49cec stretch 1,.9 sundae", haze: 0.4, gap: 115, rise: 6, isTall: true},
		{draw: "in c89480,f89cbc at 0,0,.62 sundae", haze: 0.15, gap: 150},
		{draw: "in lilac,floss at 0,0,.26 tree", haze: 0.2, gap: 50, rise: 16, hill: "mint+.6>mint"},
	},
	browGap:  40,
	browDrop: 12,
	litter:   []scatter{{draw: "sprinkle", tries: 190}, {draw: "buttons", tries: 26}},
	road: road{
		stoneLength: 4, stonesAcross: 2,
		strips: []strip{{-1.16, -0.9, "icing", "f484a4"}, {0.9, 1.16, "icing", "f484a4"}},
	},
	features: []feature{
		{"cocoaPond", plan.Middle, 134, 54, true},
		{"lollipopGrove", plan.Near, 84, 80, false},
		{"teaParty", plan.Far, 110, 66, false},
		{"balloonStand", plan.Corner, 48, 84, false},
		{"sweetStall", plan.Aside, 58, 46, false},
	},
	wayside: []scatter{{"caneLamp", 5, 16, 50}},
	border:  scatter{"sweetTree", 30, 54, 76},
	crowds: []scatter{
		{"from 2 in brights lollipop", 22, 34, 64},
		{"sweetTree", 40, 54, 76},
		{"cupcake,macarons", 24, 34, 44},
		{"gumdrops,gumdrops,meringues", 80, 34, 22},
	},
	inTheAir: scatter{draw: "night in ffd8f0 at 0,-20,.6 sparkle", tries: 18},
}
