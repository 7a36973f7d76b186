package playtest

import "strings"

// BusiestLevel is the file of the largest board, all of which goes off at the swap in its first corner. It has
// four goals to fly to.
var BusiestLevel = "moves: 99\ncollect: {red: 999, green: 999, blue: 999}\nboard: \"*,*,Gh,Bv,Yb,Ph,Ov,Rb,Gh" +
	strings.Repeat("/B~,Y~,P~,O~,R~,G~,B~,Y~,P~/O,Rh,G,Bb,Y,Pv,O,Rb,G", 4) + `"`
