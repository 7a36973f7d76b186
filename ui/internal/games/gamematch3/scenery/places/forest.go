package places

import (
	_ "embed"

	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

//go:embed sheets/forest.sketch
var forestSheet string

// Forest is an old wood, deep in moss.
var Forest = Place{
	Ground: 0x589858,
	Deep:   0x183a30,
	sheet:  &forestSheet,
	skyline: []row{
		{draw: "either stretch .3~.6,1.4 farTrunk", haze: 0.8, gap: 40, isTall: true},
		{draw: "in oakLeaf at 0,0,1.5 copse", haze: 0.72, gap: 38, rise: 14},
		{draw: "either stretch .5~1,1.4 farTrunk", haze: 0.58, gap: 62, isTall: true},
		{draw: "in oakLeaf at 0,0,1.1 copse", haze: 0.45, gap: 27, rise: 2},
		{draw: "either stretch .8~1.2,1.4 nearTrunk", haze: 0.3, gap: 96, isTall: true},
		{draw: "in oakLeaf at 0,0,.8 copse", haze: 0.28, gap: 34},
		{draw: "mist", gap: 120},
	},
	browGap: 26,
	litter: []scatter{
		{draw: "dapple", tries: 16},
		{draw: "patch", tries: 40},
		{draw: "grass", tries: 110},
		{draw: "fallenLeaf", tries: 56},
		{draw: "clover", tries: 36},
	},
	road: road{
		bits: []bit{{"steppingStones", 7, -0.4, 0.4}, {"verge", 5, -1.2, -0.95}, {"verge", 5, 0.95, 1.2}},
	},
	flank: "giant",
	features: []feature{
		{"glade", plan.Near, 70, 84, false},
		{"fallenLog", plan.Middle, 120, 52, false},
		{"fairyRing", plan.Corner, 56, 44, false},
		{"dell", plan.Far, 96, 40, false},
		{"stump", plan.Aside, 64, 42, false},
	},
	wayside: []scatter{{"crookLamp", 5, 18, 46}},
	border:  scatter{"shrubbery,shrubbery,spruce", 30, 50, 70},
	crowds: []scatter{
		{"spruce", 30, 46, 80},
		{"from 1 either at 0,0,.68 toadstools", 24, 28, 24},
		{"from 2 bluebells", 44, 26, 26},
		{"ferns,ferns,mossyRock", 96, 44, 28},
	},
	overhead: []row{
		{draw: "sunbeam", gap: 120, rise: 0.6},
		{draw: "in 98cc6c:64a860:48905c bough", gap: 52, rise: 1.05},
		{draw: "in 54a060:388454:286c50 bough", gap: 46, rise: 0.66},
		{draw: "in 2c7050:1c5848:14443c bough", gap: 42, rise: 0.25},
	},
	inTheAir: scatter{draw: "firefly,mote", tries: 64},
}
