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
	"tilewise/internal/learn/rated"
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
	// Only a rated puzzle has these.
	Rating int      `json:"rating,omitempty"`
	Habits []string `json:"habits,omitzero"`
}

func newPuzzleLine(p puzzle.Puzzle, reason review.Reason, answers ...grid.Direction) puzzleLine {
	line := puzzleLine{
		Board:      p.Board.String(),
		goalFields: fieldsOf(review.GoalOf(p.Board.Grid())),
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
	if l.Reason != "" {
		text += fmt.Sprintf(" (%s)", l.Reason)
	}
	if l.Rating != 0 {
		text += fmt.Sprintf(", rated %d", l.Rating)
	}
	return text
}

var noPuzzle = map[bool]string{true: "No such puzzle is due.", false: "There is no such puzzle."}

func lessonNames() (names []string) {
	for _, l := range lesson.All() {
		names = append(names, l.Name)
	}
	return names
}

func (p *program) puzzlesCommand() *cobra.Command {
	var (
		name, date      string
		isDue, areRated bool
	)
	cmd := &cobra.Command{
		Use:   "puzzles",
		Short: "List the lessons' puzzles, the rated ones, or your own that are due",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			wanted := lesson.Named(strings.ToLower(strings.TrimSpace(name)))
			if wanted == nil && cmd.Flags().Changed("lesson") {
				return fmt.Errorf("there is no lesson %.40q; the lessons are %s", name, strings.Join(lessonNames(), ", "))
			}
			list := builtInPuzzles
			switch {
			case isDue:
				list = p.duePuzzles
			case areRated:
				list = ratedPuzzles
			case cmd.Flags().Changed("date"):
				list = func(*cobra.Command) ([]puzzleLine, error) { return puzzlesOfDate(date) }
			}
			lines, err := list(cmd)
			lines = slices.DeleteFunc(lines, func(l puzzleLine) bool { return wanted != nil && l.Lesson != wanted.Name })
			if err == nil && len(lines) == 0 && !p.json {
				cmd.PrintErrln(noPuzzle[isDue])
			}
			for _, line := range lines {
				err = errors.Join(err, p.print(cmd, line))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&name, "lesson", "", "list only those of the lesson `NAME`")
	cmd.Flags().BoolVar(&isDue, "due", false, "list those from your own games that are due")
	cmd.Flags().BoolVar(&areRated, "rated", false, "list all the rated ones")
	cmd.Flags().StringVar(&date, "date", "", "list the five of a `DATE`, such as 20270301")
	cmd.MarkFlagsMutuallyExclusive("due", "rated", "date")
	// The lessons are read only when they are asked for, and not at each start.
	_ = cmd.RegisterFlagCompletionFunc("lesson", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return lessonNames(), cobra.ShellCompDirectiveNoFileComp
	})
	return cmd
}

// builtInPuzzles are the lessons', as a player with no corner sees them.
func builtInPuzzles(*cobra.Command) (lines []puzzleLine, _ error) {
	for _, l := range lesson.All() {
		for i, written := range l.Positions {
			position := written.Turned(l.HomeFor(i, 0).Symmetry())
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
		lines = append(lines, judgedLine(judge, own))
	}
	return lines, nil
}

func judgedLine(judge *review.Judge, p puzzle.Puzzle) puzzleLine {
	verdict := judge.Verdict(p.Board.Grid(), p.Fault)
	line := newPuzzleLine(p, "", coaching.Answers(&verdict.Choices)...)
	if why := verdict.Why; why != nil && why.Reason != "" {
		line.Reason, line.Lesson = why.Reason, lesson.For(why.Reason).Name
	}
	return line
}

func ratedPuzzles(*cobra.Command) ([]puzzleLine, error) {
	var all []rated.Shown
	for _, p := range rated.All() {
		all = append(all, rated.Shown{Puzzle: p})
	}
	return ratedLines(all), nil
}

func puzzlesOfDate(text string) ([]puzzleLine, error) {
	date, isDate := records.ParseDate(text)
	if !isDate {
		return nil, fmt.Errorf("%.20q is not a date: write the year, month and day, as in 20270301", text)
	}
	return ratedLines(new(rated.OfDate(date.Noon()))[:]), nil
}

func ratedLines(puzzles []rated.Shown) (lines []puzzleLine) {
	judge := review.NewJudge(lesson.FourChance)
	for _, p := range puzzles {
		line := judgedLine(judge, p.Turned(p.Home.Symmetry()))
		line.Rating, line.Habits = p.Rating, []string{}
		for h := range p.Habits.Each {
			line.Habits = append(line.Habits, h.String())
		}
		lines = append(lines, line)
	}
	return lines
}
