package ui

import (
	"context"
	"image/color"
	"slices"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"tilewise/internal/store"
	"tilewise/logic/review"
	"tilewise/theme"
	"tilewise/ui/internal/kit"
)

// mostDots keeps a chart readable: only the worst moves are marked.
const mostDots = 24

// reviewing is a replay's review.
type reviewing struct {
	report *review.Report
	// faults are the moves that the mistake buttons go to, in the order of play.
	faults []int
	counts [review.Blunder + 1]int
	// running is the review that is under way, or nil. It ends when the screen is left.
	running  context.Context
	cancel   context.CancelFunc
	percent  int64
	practice *practice
}

func (r *reviewing) isRunning() bool { return r.running != nil && r.running.Err() == nil }

func (s *replayScreen) addReviewControls(t *table) {
	k := s.w.kit
	faultButton := func(icon kit.Icon, id string, by int) *kit.Button {
		b := s.button(kit.Tool, icon, k.Words.Label(id+"_long"), func() { s.goToFault(by) }, func() bool { return s.nextFault(by) >= 0 })
		b.Caption = k.Words.Label(id)
		return b
	}
	t.tools = slices.Concat([]fyne.CanvasObject{faultButton(kit.IconFirst, "review.previous", -1)}, t.tools, []fyne.CanvasObject{faultButton(kit.IconLast, "review.next", 1)})
	t.asides = []fyne.CanvasObject{k.NewBars(s.bars)}
	t.actions = append(t.actions, card{s.button(kit.Plain, "", s.reviewLabel, s.reviewAction, func() bool {
		return s.length() > 0 && (s.report == nil || len(s.faults) > 0)
	}), 1})
}

func (s *replayScreen) reviewAction() {
	switch {
	case s.isRunning():
		s.cancel()
	case s.report == nil:
		s.startReview()
	case s.practice == nil:
		s.startPractice()
	default:
		s.endPractice()
	}
	s.update()
}

func (s *replayScreen) startReview() {
	if s.length() == 0 {
		return
	}
	s.running, s.cancel = context.WithCancel(s.w.screenContext)
	s.percent = 0
	ctx, total := s.running, int64(s.length())
	unlessCancelled := func(do func()) {
		s.w.do(func() {
			if ctx.Err() == nil {
				do()
				s.update()
			}
		})
	}
	go func() {
		var graded atomic.Int64
		report, err := review.Run(ctx, s.game, func(moves int) {
			if done := graded.Add(int64(moves)); 100*done/total != 100*(done-int64(moves))/total {
				unlessCancelled(func() { s.percent = max(s.percent, 100*done/total) })
			}
		})
		if err == nil {
			unlessCancelled(func() { s.takeReport(report) })
		}
	}()
}

func (s *replayScreen) takeReport(report *review.Report) {
	s.cancel()
	if s.report, s.faults = report, report.Faults(review.Mistake); s.faults == nil {
		s.faults = report.Faults(review.Inaccuracy)
	}
	outlook := make([]float64, len(report.Moves))
	for i := range report.Moves {
		outlook[i] = float64(report.Moves[i].Outlook)
		s.counts[report.Moves[i].Grade()]++
	}
	var dots []kit.Dot
	for _, i := range slices.Backward(report.Worst(mostDots)) {
		// Worse moves get larger dots, so that colour is not the only signal.
		grade := report.Moves[i].Grade()
		dots = append(dots, kit.Dot{At: s.share(i), Size: 0.09 + 0.03*float32(grade-review.Inaccuracy), Colour: func(look *theme.Look) color.NRGBA {
			return gradeColour(look, grade)
		}})
	}
	s.chart.Plot(outlook, dots...)
	record := s.game.Record()
	if err := s.w.store.PutReview(record.ID, store.Review{Accuracy: report.Accuracy, Moves: record.Cursor, Score: record.Score}); err != nil {
		fyne.LogError("The accuracy will be missing from the statistics", err)
	}
}

// nextFault returns the fault after the position, or before it if by is negative, or -1.
func (s *replayScreen) nextFault(by int) int {
	i, onOne := slices.BinarySearch(s.faults, s.at)
	if by < 0 || onOne {
		i += by
	}
	if i < 0 || i >= len(s.faults) {
		return -1
	}
	return s.faults[i]
}

func (s *replayScreen) goToFault(by int) {
	if fault := s.nextFault(by); fault >= 0 {
		s.jump(fault)
	}
}

// verdict returns the review of the move that was played from this position, or nil.
func (s *replayScreen) verdict() *review.Move {
	if s.report == nil || s.at == s.length() {
		return nil
	}
	return &s.report.Moves[s.at]
}

// choices returns what the board's badges compare. They would give a practice position away, and flicker in play.
func (s *replayScreen) choices() *review.Choices {
	if verdict := s.verdict(); verdict != nil && !s.isPlaying() && !s.overlay.Visible() && (s.practice == nil || s.practice.solved) {
		return &verdict.Choices
	}
	return nil
}

// bars compares the directions or, at the game's end, counts the moves of each grade.
func (s *replayScreen) bars() (bars []kit.Bar) {
	if s.report == nil || s.verdict() != nil {
		return s.compass.bars()
	}
	k := s.w.kit
	for grade := review.Best; grade <= review.Blunder; grade++ {
		bars = append(bars, kit.Bar{
			Label: gradeName(k.Words, grade), Note: k.Words.Number(int64(s.counts[grade])),
			Share: float32(s.counts[grade]) / float32(slices.Max(s.counts[:])), Colour: gradeColour(k.Look(), grade),
		})
	}
	return bars
}
