package practice

import (
	"slices"
	"strconv"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/ui/internal/widgets/kit"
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

	// lesson is nil for puzzles, of which rest are left for another round.
	lesson *lesson.Lesson
	home   *puzzle.Symmetry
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

// lessonRound has what is not solved yet. Once all is, it has all again, and may mirror them.
func (s *Screen) lessonRound(taught *lesson.Lesson, home *puzzle.Symmetry, log progress.Log) *round {
	r := &round{lesson: taught, home: home, fourChance: lesson.FourChance}
	var upright, twist puzzle.Symmetry
	if home != nil {
		upright = *home
	}
	tasks := taught.Tasks()
	isRepeat := taught.Solved(log) == len(tasks)
	if isRepeat {
		twist = puzzle.Symmetry(s.random.IntN(2)) * puzzle.Mirror
	}
	isWanted := func(task string) bool { return isRepeat || !log.HasSolved(taught.Name, task) }

	r.steps = []step{&demo{screen: s, Demo: taught.Demo.Turned(upright)}}
	for i, position := range taught.Positions {
		if isWanted(tasks[i]) {
			shown := position.Puzzle.Turned(lesson.SymmetryOf(i, home) ^ twist)
			r.ask(&question{screen: s, shown: shown, task: tasks[i]})
		}
	}
	if last := tasks[len(tasks)-1]; taught.Finale != nil && isWanted(last) {
		r.steps = append(r.steps, &finale{screen: s, Finale: taught.Finale, home: upright, task: last})
	}
	return r
}

// puzzleRound may mirror a puzzle that returns, so that its direction alone is no help.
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
func (s *Screen) ending() kit.Message {
	text, r := s.needs.Kit.Words, s.round
	message := kit.Message{
		Title:     text.Label("practice.done"),
		Detail:    s.result,
		Primary:   kit.Choice{Label: text.Label("practice.stop"), Do: s.needs.Navigator.Back},
		Secondary: kit.Choice{Label: text.Label("practice.look"), Do: s.lookBack},
	}
	goOn := func(label string, do func()) {
		message.Primary, message.Secondary = kit.Choice{Label: text.Label(label), Do: do}, message.Primary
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
