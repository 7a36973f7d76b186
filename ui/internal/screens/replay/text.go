package replay

import (
	"fmt"
	"strconv"

	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/advice"
	"tilewise/ui/internal/words"
)

func (s *Screen) chartCaption() string {
	text := s.needs.Kit.Words
	if s.grader.report == nil {
		return text.Text("replay.scores")
	}
	return text.Text(s.descriptor.Review.Outlook(s.playback.game.Record().Rules))
}

func (s *Screen) title() string {
	const longestName = 20
	text, record := s.needs.Kit.Words, s.playback.game.Record()
	switch {
	case s.practice != nil:
		return text.Fill("practice.title", s.practice.outOfAll(s.practice.index+1))
	case s.grader.isRunning():
		return text.Fill("review.progress", words.Args{"Count": text.Number(s.grader.percent)})
	case s.grader.report != nil:
		return text.Fill("review.accuracy", words.Args{"Count": strconv.Itoa(int(s.grader.report.Accuracy))})
	case record.Origin == play.Friend && record.Player != "":
		return fmt.Sprintf("%.*s", longestName, words.Plain(record.Player))
	}
	return text.Text("replay.title")
}

func (s *Screen) headline() string {
	text, verdict := s.needs.Kit.Words, s.verdict()
	switch {
	case s.practice != nil:
		headline, _ := s.practice.lines(text, verdict)
		return headline
	case verdict == nil:
		return s.aboutPosition("replay.position")()
	}
	return text.Fill("review.verdict", words.Args{
		"Count": text.Number(int64(s.playback.at + 1)),
		"Grade": advice.GradeName(text, verdict.Grade()),
	})
}

func (s *Screen) detail() string {
	text, verdict := s.needs.Kit.Words, s.verdict()
	switch {
	case s.practice != nil:
		_, detail := s.practice.lines(text, verdict)
		return detail
	case s.grader.report == nil:
		return s.aboutPosition("replay.score")()
	case verdict == nil:
		return summary(text, s.grader.counts)
	}
	right, wrong := "review.right", "review.wrong"
	if s.playback.game.Record().Origin == play.Friend {
		right, wrong = "review.their_right", "review.their_wrong"
	}
	if verdict.Grade() == review.Best {
		return text.Fill(right, directionsOf(text, verdict))
	}
	return text.Fill(wrong, directionsOf(text, verdict))
}

func summary(text *words.Catalog, counts map[review.Grade]int) string {
	return text.Fill("review.summary", words.Args{
		"Inaccuracies": text.Number(int64(counts[review.Inaccuracy])),
		"Mistakes":     text.Number(int64(counts[review.Mistake])),
		"Blunders":     text.Number(int64(counts[review.Blunder])),
	})
}

func directionsOf(text *words.Catalog, verdict *review.Move) words.Args {
	return words.Args{
		"Played": advice.DirectionName(text, verdict.Played),
		"Best":   advice.DirectionName(text, verdict.Best),
	}
}

func (s *Screen) mainLabel() string {
	if s.practice == nil {
		return s.needs.Kit.Words.Text("replay.retry")
	}
	return s.needs.Kit.Words.Text(s.practice.nextStep())
}

func (s *Screen) reviewLabel() string {
	text := s.needs.Kit.Words
	switch {
	case s.grader.isRunning():
		return text.Text("review.cancel")
	case s.grader.report == nil:
		return text.Text("review.start")
	case s.practice == nil:
		return text.Text("practice.start")
	}
	return text.Text("practice.stop")
}

// aboutPosition returns a message that is filled with wherever the replay then stands.
func (s *Screen) aboutPosition(message string) func() string {
	text, p := s.needs.Kit.Words, s.playback
	return func() string {
		return text.Fill(message, words.Args{
			"Count": text.Number(int64(p.at)),
			"Total": text.Number(int64(p.length())),
			"Score": text.Number(p.state.Score()),
		})
	}
}
