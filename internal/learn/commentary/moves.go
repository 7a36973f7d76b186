package commentary

import (
	"cmp"
	"slices"
	"strings"

	"tilewise/internal/base/words"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

// Verdict says how a move compares with the best and, for a fault, why.
func Verdict(text *words.Catalog, m *review.Move) string {
	args := argsOf(text, m)
	sentence := compare(text, m, args)
	if m.Grade() == review.Best || !m.IsJudgedByNextGoal(m.Played) {
		return sentence
	}
	return text.Fill("verdict.next_goal", words.Args{
		"Tile":  words.Tile(m.Goal.Tile),
		"Next":  words.Tile(m.Goal.Next().Tile),
		"Value": sentence,
	})
}

func compare(text *words.Catalog, m *review.Move, args words.Args) string {
	switch why := m.Why; {
	case m.IsForced():
		return text.Fill("verdict.forced", args)
	case m.IsOneOfEquals(m.Played):
		return text.Fill("verdict.tie", args)
	case m.Grade() == review.Best:
		return text.Fill("verdict.best", args)
	case why == nil:
		return text.Fill("verdict.good", args)
	case why.Reason == review.RisksDeath && why.Odds == 100:
		return Slip(text, m.Played, why)
	case isAlmostDeath(why):
		return text.Fill("reason.risk_surely", args)
	case returnsAtOnce(why):
		return text.Fill("reason.return_now", args)
	case isClearCut(why):
		return text.Fill("reason."+string(why.Reason)+"_surely", args)
	case why.Reason != "":
		return text.Fill("reason."+string(why.Reason), args)
	case len(why.Line) == 0:
		return text.Fill("verdict.worse", args)
	default:
		return text.Fill("verdict.line", args)
	}
}

// Slip says in a line what is wrong with a move. It does not give the better one away.
func Slip(text *words.Catalog, played grid.Direction, why *review.Explanation) string {
	kind := cmp.Or(string(why.Reason), "worse")
	switch {
	case why.Reason == review.RisksDeath && why.Odds == 100:
		kind = "death"
	case isAlmostDeath(why):
		kind = "risk_surely"
	}
	return text.Fill(
		"slip."+kind,
		words.Args{"Played": DirectionName(text, played), "Tile": words.Tile(why.Tile)},
	)
}

// Merits says what is good in the best move, with a sentence for each kind of slip beside it. One alone would often be
// true of another slip too.
func Merits(text *words.Catalog, slips ...*review.Explanation) string {
	var kinds, sentences []string
	for _, slip := range slips {
		if slip == nil {
			continue
		}
		kind := cmp.Or(string(slip.Reason), "better")
		switch {
		case slip.Reason == review.StaysOut && twenty48.HasTopInCorner(slip.Better.Board):
			kind = "return_now"
		case slip.Reason == review.RisksDeath:
			kind = string(review.NearsDeath) // One sentence serves both.
		}
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
			sentences = append(sentences, text.Fill("merit."+kind, words.Args{"Tile": words.Tile(slip.Tile)}))
		}
	}
	return text.Sentences(sentences...)
}

func isAlmostDeath(why *review.Explanation) bool {
	const almostSure = 85
	return why.Reason == review.RisksDeath && why.Odds >= almostSure
}

// returnsAtOnce reports whether the best move itself puts the largest tile in a corner, and the fault
// has no chance to.
func returnsAtOnce(why *review.Explanation) bool {
	return why.Reason == review.StaysOut && why.Odds == 0 && twenty48.HasTopInCorner(why.Better.Board)
}

// isClearCut reports whether an aim is sure after the best move and hopeless after the fault. Such a
// sentence needs no odds.
func isClearCut(why *review.Explanation) bool {
	isAboutAnAim := why.Reason == review.KeepsApart || why.Reason == review.StaysOut
	return isAboutAnAim && why.Odds == 0 && why.BetterOdds == 100
}

func argsOf(text *words.Catalog, m *review.Move) words.Args {
	args := words.Args{
		"Played": DirectionName(text, m.Played),
		"Best":   DirectionName(text, m.Best),
		"Chance": Chance(text, &m.Choices, m.Played),
	}
	if why := m.Why; why != nil {
		var line []string
		for _, dir := range why.Line {
			line = append(line, DirectionName(text, dir))
		}
		args["Line"] = strings.Join(line, text.Text("verdict.comma"))
		args["Tile"] = words.Tile(why.Tile)
		args["Odds"], args["BetterOdds"] = percent(text, why.Odds), percent(text, why.BetterOdds)
		args["Count"] = text.Number(int64(why.Moves)) // A reason says "within" so many moves.
		args["Slip"] = Slip(text, m.Played, why)
	}
	return args
}
