package learn

import (
	"slices"
	"strconv"
	"time"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
)

func (s *Screen) dueTitle() string {
	text := s.needs.Kit.Words
	switch {
	case s.dueCount() > 0:
		return text.Count("learn.due", s.dueCount())
	case !s.isLoaded || s.overview.Unreviewed > 0:
		return text.Text("learn.looking")
	}
	return text.Text("learn.none_due")
}

func (s *Screen) dueCaption() string {
	text := s.needs.Kit.Words
	switch {
	case s.overview.Unreviewed > 0:
		return text.Count("learn.reviewing", s.overview.Unreviewed)
	case s.dueCount() > 0 || !s.isLoaded:
		return text.Text("learn.from_games")
	case s.schedule.Next.IsZero():
		return text.Text("learn.none_yet")
	case records.DateOf(s.schedule.Next) == records.DateOf(s.needs.Now()).Add(1):
		return text.Text("learn.tomorrow")
	}
	return text.Fill("learn.next_due", words.Args{"Value": s.schedule.Next.Format(time.DateOnly)})
}

// summaryTitle is about the largest tile that a recent game has made.
func (s *Screen) summaryTitle() string {
	text, stats := s.needs.Kit.Words, &s.overview.Stats
	largest := slices.IndexFunc(stats.Made, func(made records.Made) bool { return made.Games > 0 })
	if largest < 0 {
		return text.Text("learn.progress")
	}
	made := stats.Made[largest]
	args := words.Args{
		"Tile":  words.Tile(made.Tile),
		"Count": strconv.Itoa(made.Games),
		"Total": strconv.Itoa(stats.Recent),
	}
	if stats.Recent == 1 {
		return text.Fill("learn.made_once", args)
	}
	return text.Fill("learn.made", args)
}

func (s *Screen) summaryCaption() string {
	text, stats := s.needs.Kit.Words, &s.overview.Stats
	switch {
	case len(stats.Costs) > 0:
		name := text.Text("cost." + string(stats.Costs[0].Reason))
		return text.Fill("learn.costliest", words.Args{"Name": name})
	case stats.Games == 0 && s.isLoaded:
		return text.Text("learn.no_games")
	}
	return text.Text("learn.see_progress")
}
