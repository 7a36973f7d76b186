package learn

import (
	"fmt"
	"strconv"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/course"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
)

// unknown stands in for a figure until there is one.
const unknown = "–"

func (s *Screen) nextTitle() string {
	switch text, next := s.needs.Kit.Words, s.standing.next; next.Activity {
	case course.TakeLesson:
		return text.Text(next.Lesson.Title)
	case course.SolveOwn:
		return s.dueTitle()
	case course.PlayCoached:
		return text.Text("habit.play")
	case course.PlayAlone:
		return text.Text("learn.alone")
	case course.SolveRated:
		return text.Text("practice.title")
	default:
		return ""
	}
}

func (s *Screen) nextCaption() string {
	switch text, next := s.needs.Kit.Words, s.standing.next; next.Activity {
	case course.TakeLesson:
		return s.lessonCaption(next.Lesson)
	case course.SolveOwn:
		return text.Text("learn.from_games")
	case course.PlayCoached:
		return text.Text("learn.coached_hint")
	case course.PlayAlone:
		return text.Text("learn.alone_hint")
	case course.SolveRated:
		return text.Text("learn.rated_hint")
	default:
		return text.Text("habit.thinking")
	}
}

func (s *Screen) lessonCaption(next *lesson.Lesson) string {
	switch text := s.needs.Kit.Words; {
	case s.standing.lessons[next].Count(puzzle.Solved) > 0:
		return text.Fill("learn.next", s.solvedIn(next))
	case next == lesson.All()[0]:
		return text.Text("learn.first_lesson")
	default:
		return text.Text("learn.next_lesson")
	}
}

func (s *Screen) solvedIn(taught *lesson.Lesson) words.Args {
	results := s.standing.lessons[taught]
	return words.Args{
		"Count": strconv.Itoa(results.Count(puzzle.Solved)),
		"Total": strconv.Itoa(len(results)),
	}
}

func (s *Screen) dueTitle() string {
	return s.needs.Kit.Words.Count("learn.own", len(s.standing.due.Puzzles))
}

func (s *Screen) pathTitle() string {
	return s.needs.Kit.Words.Fill("learn.way", words.Args{"Tile": words.Tile(s.standing.Games.Goal())})
}

// rating says only a gain, as a bad day needs no pointing out.
func (s *Screen) rating() (value, gain string) {
	rating := s.standing.rating
	if !rating.IsKnown {
		return unknown, ""
	}
	if rating.Change > 0 {
		gain = fmt.Sprintf("%+d", rating.Change)
	}
	return s.needs.Kit.Words.Number(int64(rating.Rating)), gain
}

func (s *Screen) usualTile() (value, gain string) {
	tile := s.standing.Games.UsualTile()
	if !tile.IsKnown {
		return unknown, ""
	}
	if tile.Now > tile.Before {
		gain = s.needs.Kit.Words.Fill("learn.was", words.Args{"Tile": words.Tile(tile.Before)})
	}
	return words.Tile(tile.Now), gain
}
