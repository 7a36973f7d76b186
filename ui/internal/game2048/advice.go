package game2048

import (
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/commentary"
	"tilewise/ui/internal/words"
)

// agree returns the move to hint, given the solver's. Where the coach shows both with one figure, it makes
// the solver's its best too.
func agree(chances *review.Choices, solvers grid.Direction) grid.Direction {
	isTie := commentary.Points(chances.Chances[solvers]) == commentary.Points(chances.Chance())
	switch grade := chances.GradeOf(solvers); {
	case grade >= review.Mistake:
		return chances.Best // A champion can afford moves that people cannot.
	case grade == review.Best && isTie:
		chances.Best = solvers
	}
	return solvers
}

// likeliestFault returns the least bad of the faults that have a reason, as the one that would tempt, or nil.
func likeliestFault(judge *review.Judge, board grid.Board, hinted grid.Direction) (fault *review.Move) {
	chances := judge.Weigh(board)
	if chances.Best != hinted {
		return nil // Each reason names the coach's own best move.
	}
	for dir := range chances.Directions {
		isLikelier := fault == nil || chances.Chances[dir] > chances.Chances[fault.Played]
		if chances.GradeOf(dir) < review.Inaccuracy || !isLikelier {
			continue
		}
		if verdict := judge.Verdict(board, dir); verdict.Why.Reason != "" {
			fault = &verdict
		}
	}
	return fault
}

func (h *hints) suggestion() string {
	text := h.screen.Kit.Words
	return text.Fill("hint.try", words.Args{"Name": commentary.DirectionName(text, h.badges.Choices().Best)})
}

// explanation adds to the suggestion what is wrong with another move, or that nothing is.
func (h *hints) explanation() string {
	text := h.screen.Kit.Words
	var reason string
	if h.warning != nil {
		reason = commentary.Verdict(text, h.warning)
	} else if h.chances != nil && isAllAlike(h.chances) {
		reason = text.Text("hint.any")
	}
	return text.Fill("hint.because", words.Args{"Name": h.suggestion(), "Value": reason})
}

func isAllAlike(chances *review.Choices) bool {
	for dir := range chances.Directions {
		if chances.GradeOf(dir) != review.Best {
			return false
		}
	}
	return !chances.IsForced()
}
