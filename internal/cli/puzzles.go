package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tilewise/internal/learn/coaching"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/records"
	"tilewise/internal/saves/store"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/review"
)

type puzzleLine struct {
	// Lesson and Reason are "" for a fault that has no reason.
	Lesson string `json:"lesson"`
	Board  string `json:"board"`
	goalFields
	Answers []string      `json:"answers"`
	Fault   string        `json:"fault"`
	Reason  review.Reason `json:"reason"`
}

func newPuzzleLine(p puzzle.Puzzle, reason review.Reason, answers ...grid.Direction) puzzleLine {
	line := puzzleLine{
		Board:      p.Board.String(),
		goalFields: goalFields(review.GoalOf(p.Board.Grid())),
		Fault:      p.Fault.String(),
		Reason:     reason,
	}
	for _, dir := range answers {
		line.Answers = append(line.Answers, dir.String())
	}
	return line
}

func (l puzzleLine) text() string {
	text := fmt.Sprintf("%-8s %s  %s, not %s", l.Lesson, l.Board, strings.Join(l.Answers, " or "), l.Fault)
	if l.Reason == "" {
		return text
	}
	return fmt.Sprintf("%s (%s)", text, l.Reason)
}

func lessonNames() (names []string) {
	for _, l := range lesson.All() {
		names = append(names, l.Name)
	}
	return names
}

func (p *program) puzzlesCommand() *cobra.Command {
	var (
		name  string
		isDue bool
	)
	cmd := &cobra.Command{
		Use:   "puzzles",
		Short: "List the lessons' puzzles, or your own that are due",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			wanted := lesson.Named(strings.ToLower(strings.TrimSpace(name)))
			if wanted == nil && cmd.Flags().Changed("lesson") {
				return fmt.Errorf("there is no lesson %.40q; the lessons are %s", name, strings.Join(lessonNames(), ", "))
			}
			list := builtInPuzzles
			if isDue {
				list = p.duePuzzles
			}
			lines, err := list(cmd)
			lines = slices.DeleteFunc(lines, func(l puzzleLine) bool { return wanted != nil && l.Lesson != wanted.Name })
			if err == nil && len(lines) == 0 && !p.json {
				cmd.PrintErrln("No such puzzle is due.")
			}
			for _, line := range lines {
				err = errors.Join(err, p.print(cmd, line))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&name, "lesson", "", "list only those of the lesson `NAME`")
	cmd.Flags().BoolVar(&isDue, "due", false, "list those from your own games that are due")
	// The lessons are read only when they are asked for, and not at each start.
	_ = cmd.RegisterFlagCompletionFunc("lesson", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return lessonNames(), cobra.ShellCompDirectiveNoFileComp
	})
	return cmd
}

// builtInPuzzles are turned as a player with no corner sees them.
func builtInPuzzles(*cobra.Command) (lines []puzzleLine, _ error) {
	for _, l := range lesson.All() {
		for i, written := range l.Positions {
			position := written.Turned(lesson.HomeFor(i, nil).Symmetry())
			line := newPuzzleLine(position.Puzzle, position.Reason, position.Answer)
			line.Lesson = l.Name
			lines = append(lines, line)
		}
	}
	return lines, nil
}

// duePuzzles reviews the recent games that need it, as Learn does, but keeps nothing.
func (p *program) duePuzzles(cmd *cobra.Command) (lines []puzzleLine, err error) {
	dir, err := p.data()
	if err != nil {
		return nil, err
	}
	coach := func(ctx context.Context, game *play.Game) (*review.Report, error) {
		return review.Coach(ctx, game, func(int) {})
	}
	var due puzzle.Set
	look(dir, func(st *store.Store) {
		var recent []puzzle.Puzzle
		records.Survey(cmd.Context(), st, coach, func(overview *records.Overview) { recent = overview.Puzzles })
		due = st.Progress().Schedule(recent, time.Now()).Due()
	})
	judge := review.NewJudge(due.FourChance)
	for _, own := range due.Puzzles {
		verdict := judge.Verdict(own.Board.Grid(), own.Fault)
		line := newPuzzleLine(own, "", coaching.Answers(&verdict.Choices)...)
		if why := verdict.Why; why != nil && why.Reason != "" {
			line.Reason, line.Lesson = why.Reason, lesson.For(why.Reason).Name
		}
		lines = append(lines, line)
	}
	return lines, nil
}
