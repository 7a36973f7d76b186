package practice

import (
	"slices"
	"strconv"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/ui/internal/widgets/gamecards"
)

// roundLength is the most puzzles that are asked without a break.
const roundLength = 10

// round is the steps of a lesson, or some puzzles.
type round struct {
	steps []step
	at    int
	// asked counts the questions that are put for the first time, and found those solved at the first try.
	asked, found int
	fourChance   float64

	// lesson is nil in a round of puzzles. rest are the puzzles that are left for the next round.
	lesson *lesson.Lesson
	home   *puzzle.Home
	rest   puzzle.Set
}

func (r *round) step() step     { return r.steps[r.at] }
func (r *round) isOnLast() bool { return r.at == len(r.steps)-1 }

func (r *round) ask(q *question) {
	r.asked++
	q.number = r.asked
	r.steps = append(r.steps, q)
}

// askAgain puts a question after the others, but before a finale.
func (r *round) askAgain(q *question) {
	end := len(r.steps)
	if _, hasFinale := r.steps[end-1].(*finale); hasFinale {
		end--
	}
	r.steps = slices.Insert(r.steps, end, step(q))
}

func (r *round) outOfAll(count int) words.Args {
	return words.Args{"Count": strconv.Itoa(count), "Total": strconv.Itoa(r.asked)}
}

// lessonRound has the tasks that are not solved yet. A finished lesson has all of them again, maybe mirrored.
func (s *Screen) lessonRound(taught *lesson.Lesson, home *puzzle.Home, log progress.Log) *round {
	r := &round{lesson: taught, home: home, fourChance: lesson.FourChance}
	var usual, twist puzzle.Home
	if home != nil {
		usual = *home
	}
	tasks := taught.Tasks()
	isRepeat := taught.Solved(log) == len(tasks)
	if isRepeat {
		twist = puzzle.Home(s.random.IntN(2)) * puzzle.InColumn
	}
	isWanted := func(task string) bool { return isRepeat || !log.HasSolved(taught.Name, task) }

	r.steps = []step{&demo{screen: s, Demo: taught.Demo.Turned(usual.Symmetry())}}
	for i, position := range taught.Positions {
		if isWanted(tasks[i]) {
			shownIn := lesson.HomeFor(i, home) ^ twist
			shown := position.Puzzle.Turned(shownIn.Symmetry())
			r.ask(&question{screen: s, shown: shown, task: tasks[i]})
		}
	}
	if last := tasks[len(tasks)-1]; taught.Finale != nil && isWanted(last) {
		r.steps = append(r.steps, &finale{screen: s, Finale: taught.Finale, home: usual, task: last})
	}
	return r
}

// puzzleRound may mirror a puzzle that returns, so that remembering its direction does not solve it.
func (s *Screen) puzzleRound(set puzzle.Set) *round {
	count := min(roundLength, len(set.Puzzles))
	r := &round{fourChance: set.FourChance, rest: set}
	r.rest.Puzzles, r.rest.Returning = set.Puzzles[count:], set.Returning-count
	for i, asked := range set.Puzzles[:count] {
		q := &question{screen: s, shown: asked}
		if set.IsOwn {
			q.task = asked.String()
		}
		if i < set.Returning && s.random.IntN(2) == 0 {
			q.shown = asked.Mirrored()
		}
		r.ask(q)
	}
	return r
}

// ending sums the round up, and offers what comes after it.
func (s *Screen) ending() gamecards.Message {
	text, r := s.needs.Kit.Words, s.round
	message := gamecards.Message{
		Title:     text.Label("practice.done"),
		Detail:    s.result,
		Primary:   gamecards.Choice{Label: text.Label("practice.stop"), Do: s.needs.Navigator.Back},
		Secondary: gamecards.Choice{Label: text.Label("practice.look"), Do: s.lookBack},
	}
	goOn := func(label string, do func()) {
		message.Secondary = message.Primary
		message.Primary = gamecards.Choice{Label: text.Label(label), Do: do}
	}
	switch {
	case r.lesson != nil && r.lesson.Next() != nil:
		goOn("practice.next_lesson", func() { s.takeLesson(r.lesson.Next(), r.home, s.start) })
	case len(r.rest.Puzzles) > 0:
		goOn("practice.more", func() { s.start(s.puzzleRound(r.rest)) })
	}
	return message
}

func (s *Screen) result() string {
	text, r := s.needs.Kit.Words, s.round
	switch {
	case r.asked == 0:
		return text.Text(r.lesson.Title)
	case r.rest.IsOwn && r.found < r.asked:
		return text.Fill("practice.result_returning", r.outOfAll(r.found))
	}
	return text.Fill("practice.result", r.outOfAll(r.found))
}

func (s *Screen) lookBack() {
	s.overlay.Dismiss()
	s.update()
}
