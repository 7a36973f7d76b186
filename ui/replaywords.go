package ui

import (
	"fmt"
	"strconv"

	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/words"
)

func (s *replayScreen) chartCaption() string {
	switch {
	case s.report == nil:
		return s.w.kit.Words.Text("replay.scores")
	case s.game.Record().Rules.Size == twenty48.MinSize:
		return s.w.kit.Words.Text("review.outlook")
	}
	return s.w.kit.Words.Text("review.room")
}

func (s *replayScreen) title() string {
	text := s.w.kit.Words
	switch {
	case s.practice != nil:
		return text.Fill("practice.title", words.Args{"Count": strconv.Itoa(s.practice.index + 1), "Total": strconv.Itoa(len(s.practice.positions))})
	case s.isRunning():
		return text.Fill("review.progress", words.Args{"Count": text.Number(s.percent)})
	case s.report != nil:
		return text.Fill("review.accuracy", words.Args{"Count": strconv.Itoa(int(s.report.Accuracy))})
	case s.game.Record().Origin == play.Friend && s.game.Record().Player != "":
		return fmt.Sprintf("%.20s", words.Plain(s.game.Record().Player))
	}
	return text.Text("replay.title")
}

func (s *replayScreen) headline() string {
	text, verdict := s.w.kit.Words, s.verdict()
	switch {
	case s.practice != nil:
		headline, _ := s.practiceLines()
		return headline
	case verdict == nil:
		return s.filled("replay.position")()
	}
	return text.Fill("review.verdict", words.Args{"Count": text.Number(int64(s.at + 1)), "Grade": gradeName(text, verdict.Grade())})
}

func (s *replayScreen) detail() string {
	text, verdict := s.w.kit.Words, s.verdict()
	switch {
	case s.practice != nil:
		_, detail := s.practiceLines()
		return detail
	case s.report == nil:
		return s.filled("replay.score")()
	case verdict == nil:
		count := func(grade review.Grade) string { return text.Number(int64(s.counts[grade])) }
		return text.Fill("review.summary", words.Args{"Inaccuracies": count(review.Inaccuracy), "Mistakes": count(review.Mistake), "Blunders": count(review.Blunder)})
	}
	args := words.Args{"Played": directionName(text, verdict.Played), "Best": directionName(text, verdict.Best)}
	ids := [...]string{"review.right", "review.wrong"}
	if s.game.Record().Origin == play.Friend {
		ids = [...]string{"review.their_right", "review.their_wrong"}
	}
	return text.Fill(ids[min(1, verdict.Grade())], args)
}

func (s *replayScreen) mainLabel() string {
	switch {
	case s.practice == nil:
		return s.w.kit.Words.Text("replay.retry")
	case s.practice.solved && s.practice.isLast():
		return s.w.kit.Words.Text("practice.finish")
	case s.practice.solved:
		return s.w.kit.Words.Text("practice.next")
	}
	return s.w.kit.Words.Text("practice.answer")
}

func (s *replayScreen) reviewLabel() string {
	text := s.w.kit.Words
	switch {
	case s.isRunning():
		return text.Text("review.cancel")
	case s.report == nil:
		return text.Text("review.start")
	case s.practice == nil:
		return text.Text("practice.start")
	}
	return text.Text("practice.stop")
}

func (s *replayScreen) filled(id string) func() string {
	text := s.w.kit.Words
	return func() string {
		return text.Fill(id, words.Args{
			"Count": text.Number(int64(s.at)), "Total": text.Number(int64(s.length())), "Score": text.Number(s.game.At(s.at).Score()),
		})
	}
}
