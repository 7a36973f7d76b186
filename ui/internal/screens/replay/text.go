package replay

import (
	"strconv"

	"tilewise/internal/base/words"
	"tilewise/logic/play"
)

func (s *Screen) title() string {
	text, record := s.needs.Kit.Words, s.playback.game.Record()
	isByNamedFriend := record.Origin == play.Friend && record.Player != ""
	switch {
	case s.grader.isRunning():
		return text.Fill("review.progress", words.Args{"Count": text.Number(s.grader.percent)})
	case s.standing != nil && isByNamedFriend:
		return s.friendName(record) + words.Dot + s.standing.Title()
	case s.standing != nil:
		return s.standing.Title()
	case isByNamedFriend:
		return s.friendName(record)
	case s.grader.report != nil:
		made := text.Fill("review.made", words.Args{"Tile": words.Tile(s.grader.report.TopTile)})
		return words.Join(made, words.Plain(record.File))
	}
	return text.Text("replay.title")
}

func (s *Screen) subtitle() string {
	if s.grader.report == nil {
		return s.aboutPosition("replay.position")
	}
	accuracy := strconv.Itoa(int(s.grader.report.Accuracy))
	text := s.needs.Kit.Words
	score := text.Number(s.scores[len(s.scores)-1])
	return text.Fill("review.accuracy", words.Args{"Count": accuracy, "Score": score})
}

func (s *Screen) reviewLabel() string {
	text := s.needs.Kit.Words
	switch {
	case s.grader.isRunning():
		return text.Text("review.cancel")
	case s.grader.report == nil:
		return text.Text("review.start")
	case s.grader.confirming.IsRunning():
		return text.Text("learn.looking")
	case len(s.grader.puzzles) == 0:
		return text.Text("practice.start")
	}
	return text.Count("practice.start_these", len(s.grader.puzzles))
}

// aboutPosition fills a message with where the replay stands.
func (s *Screen) aboutPosition(message string) string {
	text, p := s.needs.Kit.Words, s.playback
	return text.Fill(message, words.Args{
		"Count": text.Number(int64(p.at)),
		"Total": text.Number(int64(p.length())),
		"Score": text.Number(p.state.Score()),
	})
}
