package playtest

import "strings"

var (
	// BusiestBoard is the largest, and all of it goes off at the swap in its first corner.
	BusiestBoard = "*,*,Gh,Bv,Yb,Ph,Ov,Rb,Gh" + strings.Repeat("/B~,Y~,P~,O~,R~,G~,B~,Y~,P~/O,Rh,G,Bb,Y,Pv,O,Rb,G", 4)
	// BusiestLevel is the file of a level on that board, with four goals to fly to.
	BusiestLevel = "moves: 99\ncollect: {red: 999, green: 999, blue: 999}\nboard: '" + BusiestBoard + "'"
)
