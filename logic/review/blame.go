package review

// Several reasons are often true of one fault, and the one to give is that which explains most of its loss.
//
// A risk of dying explains a part that can be computed: the games that die sooner than after the best move
// lose what the others keep. The rest of the loss lies in the shape of the board, and is laid to the gravest
// and plainest reason of shape that could cost most of it. One that turns on the new tiles can cost no more
// than the whole chance, as often as it comes true.

// check returns a reason, and whether it is true.
type check func() (Explanation, bool)

func (f *fault) findReason() (found Explanation) {
	loss := max(0, f.choices.lag(f.dir))
	// A later reason must explain clearly more, as the earlier ones are plainer.
	clearly := loss / 10
	consider := func(why Explanation, explained float32) {
		if found.Reason == "" || explained > found.explained+clearly {
			found = why
			found.explained = explained
		}
	}

	rest := loss
	for _, check := range []check{f.risksDeath, f.nearsDeath} {
		if why, holds := check(); holds {
			explained := min(loss, f.lostToDeath(&why))
			consider(why, explained)
			rest = min(rest, loss-explained)
		}
	}
	if found.Reason != "" && f.choices.IsGradedByRisk(f.dir) {
		return found // It is that which makes it a fault, or so grave a one.
	}
	for _, check := range f.checksOfShape() {
		if found.Reason != "" && rest <= found.explained+clearly {
			break
		}
		if why, holds := check(); holds {
			consider(why, f.lostToShape(&why, rest))
		}
	}
	return found
}

func (f *fault) checksOfShape() []check {
	return []check{
		f.leavesCorner,
		f.forcesMove,
		f.unlocksRow,
		f.staysOut,
		f.breaksChain,
		f.trapsTile,
		f.skipsMerge,
		f.keepsApart,
		f.leavesTrapped,
		f.leavesJammed,
	}
}

func (f *fault) lostToDeath(why *Explanation) float32 {
	extraDeaths, survivors := why.Odds-why.BetterOdds, 100-why.BetterOdds
	return f.choices.stood(f.dir) * extraDeaths / survivors
}

// lostToShape returns how much of the rest of the loss is laid to a reason.
func (f *fault) lostToShape(why *Explanation, rest float32) float32 {
	gap := max(why.Odds-why.BetterOdds, why.BetterOdds-why.Odds)
	isCertain := gap == 0
	if most := f.choices.stood(f.dir) * gap / 100; !isCertain && most < rest/2 {
		return most
	}
	return rest
}
