package practice

import (
	"tilewise/internal/base/words"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/learn/verdict"
	"tilewise/ui/internal/widgets/gamecards"
)

// OpenLesson shows a lesson, turned to the corner that the player likes. home is nil if they have none.
func (s *Screen) OpenLesson(taught *lesson.Lesson, home *puzzle.Home) {
	s.takeLesson(taught, home.OrFirst(), s.open)
}

func (s *Screen) takeLesson(taught *lesson.Lesson, home puzzle.Home, use func(*round)) {
	s.withProgress(func(log progress.Log) {
		plan := verdict.PlanOrFirst(log)
		c := &class{screen: s, lesson: taught, home: home, next: taught.Next(log)}
		c.isFocus = taught.Habits&plan.Focus != 0
		c.results = taught.Results(log)
		if c.isRepeat = c.results.Count(puzzle.Open) == 0; c.isRepeat {
			clear(c.results)
		}
		use(c.newRound())
	})
}

// class is one sitting at a lesson.
type class struct {
	screen *Screen
	lesson *lesson.Lesson
	home   puzzle.Home
	// next is the unfinished lesson to go on with, or nil.
	next *lesson.Lesson
	// isFocus is true of the habit that the coach would watch, and isRepeat of a lesson that was finished before.
	isFocus, isRepeat bool
	results           puzzle.Results
}

// newRound has the tasks that are not solved yet. Only a fresh start begins with the demo.
func (c *class) newRound() *round {
	s, text := c.screen, c.screen.needs.Kit.Words
	r := &round{results: c.results, fourChance: lesson.FourChance, caption: s.position, end: c.end}
	r.title, r.reminder = text.Label(c.lesson.Title), text.Label(c.lesson.Idea)
	if c.results.Count(puzzle.Solved) == 0 {
		r.steps = append(r.steps, &demo{class: c, Demo: c.lesson.Demo.Turned(c.home.Symmetry())})
	}
	for i, result := range c.results {
		if result == puzzle.Solved {
			continue
		}
		c.results[i] = puzzle.Open
		if i == len(c.lesson.Positions) {
			r.steps = append(r.steps, &finale{class: c, Finale: c.lesson.Finale})
			continue
		}
		home := c.lesson.HomeFor(i, c.home)
		if c.isRepeat {
			home ^= puzzle.Home(s.random.IntN(2)) * puzzle.InColumn
		}
		r.steps = append(r.steps, c.newQuestion(i, home, false))
	}
	return r
}

// newQuestion asks a position once more if it is missed, mirrored so that remembering its direction is no help.
func (c *class) newQuestion(index int, home puzzle.Home, isAgain bool) *question {
	q := &question{screen: c.screen, index: index, ask: c.lesson.Ask}
	q.shown = c.lesson.Positions[index].Puzzle.Turned(home.Symmetry())
	if c.lesson.IsBasic {
		q.watch = new(c.lesson.Watch(home))
	}
	if isAgain {
		q.remark = "practice.once_more"
	}
	q.onFirstTry = func(isFound bool) {
		c.count(index, isFound)
		if !isFound && !isAgain {
			c.screen.round.askAgain(c.newQuestion(index, home^puzzle.InColumn, true))
		}
	}
	return q
}

func (c *class) count(task int, isSolved bool) {
	c.results[task] = puzzle.ResultOf(isSolved)
	c.screen.needs.Tutor.Note(c.lesson.Name, c.lesson.Tasks()[task], isSolved)
}

func (c *class) end() {
	s, text := c.screen, c.screen.needs.Kit.Words
	if !s.round.isPerfect() {
		title, detail := "practice.unfinished", "practice.solved"
		if c.isRepeat {
			title, detail = "practice.done", "practice.solved_before"
		}
		s.sumUp(gamecards.Message{
			Title:     text.Label(title),
			Detail:    text.Filled(detail, s.round.score()),
			Primary:   s.choice("practice.rest", func() { s.start(c.newRound()) }),
			Secondary: s.leave(),
		})
		return
	}
	s.sumUp(c.finished())
	s.celebrate()
}

func (c *class) finished() gamecards.Message {
	s, text := c.screen, c.screen.needs.Kit.Words
	message := gamecards.Message{
		Title:     text.Label("practice.finished"),
		Detail:    text.Label("practice.use_it"),
		IsGood:    true,
		Secondary: s.leave(),
	}
	if c.isFocus || c.next == nil {
		message.Primary = s.choice("habit.play", s.needs.PlayCoached)
		return message
	}
	message.Detail = func() string {
		return text.Fill("practice.up_next", words.Args{"Name": text.Text(c.next.Title)})
	}
	message.Primary = s.choice("practice.next_lesson", func() { s.takeLesson(c.next, c.home, s.start) })
	return message
}
