package commentary

import (
	"tilewise/internal/base/words"
	"tilewise/logic/review"
)

var hasteMessages = map[review.Grade]string{
	review.Mistake: "story.hasty_mistake",
	review.Blunder: "story.hasty_blunder",
}

// OnGame says how a game went, and whether play or luck decided it. The last gamble comes second, and
// any haste third.
func OnGame(text *words.Catalog, report *review.Report) string {
	story := onTurningPoint(text, report)
	if gamble, isFound := report.LastGamble(); isFound {
		args := words.Args{"Value": story, "Count": text.Number(int64(gamble.Move + 1))}
		story = text.Fill("story.gamble", args)
	}
	if haste := report.Haste; haste != nil {
		args := words.Args{
			"Value": story,
			"Count": text.Seconds(haste.Faults),
			"Other": text.Seconds(haste.Others),
		}
		story = text.Fill(hasteMessages[haste.Least], args)
	}
	return story
}

func onTurningPoint(text *words.Catalog, report *review.Report) string {
	turn, turned := report.TurningPoint()
	args := words.Args{"Count": text.Number(int64(turn.Move + 1))}
	switch lost := report.IsLost(); {
	case lost && turned && turn.Kind == review.BadLuck:
		return text.Fill("story.luck", args)
	case lost && turned:
		return text.Fill("story.play", args)
	case lost:
		return text.Fill("story.faded", args)
	case turned:
		return text.Fill("story.open", args)
	case report.Faults(review.Mistake) != nil:
		return text.Fill("story.undecided", args)
	default:
		return text.Fill("story.clean", args)
	}
}

// OnMove returns a heading and a sentence for a move of a game.
func OnMove(text *words.Catalog, report *review.Report, index int) (heading, sentence string) {
	move := &report.Moves[index]
	args := argsOf(text, move)
	args["Count"], args["Grade"] = text.Number(int64(index+1)), GradeName(text, move.Grade())
	sentence = Verdict(text, move)

	moment, isKey := report.MomentAt(index)
	switch {
	case !isKey:
	case moment.Kind == review.BadPlay && move.Grade() < review.Inaccuracy:
		return text.Fill("review.turned_quietly", args), text.Fill("verdict.own_cause", args)
	case moment.Kind == review.BadLuck:
		next := report.At(index + 1)
		args["Grade"], args["Left"] = text.Text("moment.luck"), Chance(text, next, next.Best)
		sentence = text.Fill("verdict.luck", args)
		if next.IsForced() {
			args["Name"] = DirectionName(text, next.Best)
			sentence = text.Fill("verdict.luck_forced", args)
		}
	case moment.Kind == review.GoodSave:
		args["Grade"], args["Points"] = text.Text("moment.save"), Swing(text, report, moment)
		sentence = text.Fill("verdict.save", args)
	}
	if moment.IsTurningPoint {
		return text.Fill("review.turned", args), sentence
	}
	return text.Fill("review.verdict", args), sentence
}

// MomentName says in a few words what happened at a key moment.
func MomentName(text *words.Catalog, report *review.Report, moment review.Moment) string {
	move := &report.Moves[moment.Move]
	switch {
	case moment.Kind != review.BadPlay:
		return text.Text("moment." + moment.Kind.String())
	case move.Risks[move.Played] == 100:
		return text.Text("moment.death")
	case move.Why.Reason == "":
		return GradeName(text, move.Grade())
	default:
		return text.Fill("moment."+string(move.Why.Reason), argsOf(text, move))
	}
}

// Swing returns the points that a moment lost or saved. It is "" for a move that is graded by its risk, or that
// harmed only its own player, as a small loss would then look like an error.
func Swing(text *words.Catalog, report *review.Report, moment review.Moment) string {
	move := &report.Moves[moment.Move]
	switch {
	case moment.Kind != review.BadPlay:
		return points(text, review.Figure{Points: moment.Swing})
	case move.IsGradedByRisk(move.Played), move.Grade() < review.Inaccuracy:
		return ""
	}
	return points(text, move.Loss(move.Played))
}
