package editor

import (
	"tilewise/internal/base/words"
	"tilewise/internal/base/yamlfile"
	"tilewise/internal/levels"
	"tilewise/logic/match3"
	"tilewise/ui/internal/platform/tasks"
)

// critic has the bot play the latest level in the background.
type critic struct {
	tasks   *tasks.Runner
	onRated func()
	// asked is the task that is being rated, or has been.
	asked match3.Level
	// rating is nil until the bot has played.
	rating  *levels.Rating
	playing tasks.Latest
}

func (c *critic) rate(level match3.Level) {
	level.Stars = match3.Stars{} // They change nothing in how it is played.
	if level == c.asked {
		return
	}
	c.asked, c.rating = level, nil
	ctx := c.playing.Restart()
	c.tasks.Go(ctx, func() func() {
		rating, _ := levels.Rate(ctx, level) // If it is not done, its context has ended.
		return func() {
			c.rating = &rating
			c.onRated()
		}
	})
}

func (c *critic) stop() {
	c.playing.Stop()
	c.asked, c.rating = match3.Level{}, nil
}

// grades go by the percent of its games that the bot wins. The built-in levels run from easy to hard.
var grades = []struct {
	from    int
	message string
}{{90, "editor.easy"}, {65, "editor.medium"}, {40, "editor.hard"}, {1, "editor.very_hard"}}

// faultMessages speak of the board, where a file's would speak of keys and cells.
var faultMessages = map[yamlfile.FaultKind]string{
	yamlfile.StandingMatch:  "editor.fault_match",
	yamlfile.NoMove:         "editor.fault_no_move",
	yamlfile.UnfillableCell: "editor.fault_cell",
	yamlfile.NoExit:         "editor.fault_no_exit",
	yamlfile.BadGoals:       "editor.fault_goals",
}

// verdict says what keeps the level from being played, or else how hard it is.
func (s *Screen) verdict() string {
	text, rating := s.Kit.Words, s.critic.rating
	switch {
	case s.fault != nil && faultMessages[s.fault.Kind] == "":
		return text.Reason(s.fault.Refusal())
	case s.fault != nil:
		place := words.Args{
			"Row":    text.Number(int64(s.fault.Row)),
			"Column": text.Number(int64(s.fault.Column)),
		}
		return text.Fill(faultMessages[s.fault.Kind], place)
	case rating == nil:
		return text.Text("editor.playing")
	}
	for _, grade := range grades {
		if 100*rating.Wins >= grade.from*rating.Games {
			share := text.Percent(float64(rating.Wins) / float64(rating.Games))
			return text.Fill(grade.message, words.Args{"Value": share})
		}
	}
	if rating.Proposal.Moves > 0 {
		return text.Count("editor.needs_moves", rating.Proposal.Moves)
	}
	return text.Count("editor.never_won", max(levels.PatientMoves, s.checked.Moves))
}
