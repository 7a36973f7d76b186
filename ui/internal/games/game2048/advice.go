package game2048

import (
	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/logic/grid"
	"tilewise/logic/review"
)

// hint is all that the coach has found.
type hint struct {
	chances review.Choices
	// warning is about the likeliest fault that has a reason, or nil.
	warning *review.Move
}

func advise(judge *review.Judge, board grid.Board) *hint {
	chances := judge.Weigh(board)
	return &hint{chances, likeliestFault(judge, board, &chances)}
}

// likeliestFault returns the bad move that would tempt a player most, or nil. That is the mildest of those
// for which the coach can give a reason.
func likeliestFault(judge *review.Judge, board grid.Board, chances *review.Choices) (fault *review.Move) {
	for dir := range chances.Directions {
		isLikelier := fault == nil || chances.ChanceLost(dir) < chances.ChanceLost(fault.Played)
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

// explanation is the suggestion with what is wrong with another move, or that nothing is.
func (h *hints) explanation() string {
	text := h.screen.Kit.Words
	var reason string
	switch {
	case h.found == nil:
	case h.found.warning != nil:
		reason = commentary.Verdict(text, h.found.warning)
	case isAllAlike(&h.found.chances):
		reason = text.Text("hint.any")
	}
	best := commentary.DirectionName(text, h.badges.Choices().Best)
	return text.Fill("hint.because", words.Args{"Name": best, "Value": reason})
}

func isAllAlike(chances *review.Choices) bool {
	for dir := range chances.Directions {
		if chances.GradeOf(dir) != review.Best {
			return false
		}
	}
	return !chances.IsForced()
}
