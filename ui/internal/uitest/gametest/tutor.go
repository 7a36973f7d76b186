package gametest

import (
	"context"

	"tilewise/internal/learn/verdict"
	"tilewise/logic/play"
	"tilewise/ui/internal/widgets/bound"
)

// noTutor implements gameview.Tutor, and learns nothing.
type noTutor struct{}

func (noTutor) Yield()                                     {}
func (noTutor) NoteEnding(play.ID)                         {}
func (noTutor) NoteTile(play.Slot, play.ID, int64, func()) {}
func (noTutor) Due() bound.Source[int]                     { return bound.New[int]() }

func (noTutor) Verdict(context.Context, *play.Game, func(*verdict.Verdict)) {}
func (noTutor) Plan(_ context.Context, use func(verdict.Plan))              { use(verdict.FirstPlan) }
