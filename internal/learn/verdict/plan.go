package verdict

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"tilewise/internal/learn/progress"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/review"
)

// Plan is what is kept of a verdict, so that the advice does not change with each game, and a coached game and
// Learn can begin at once.
type Plan struct {
	// Focus has one habit or none. Held are those that the player has already.
	Focus, Held habit.Set
	Corner      habit.Corner
	// Learned are nearly always kept, and have little more to give.
	Learned habit.Set
	// Order has all the habits, with the most useful first.
	Order [habit.Count]habit.Habit
}

// FirstPlan is for a player who has not shown a game yet. Its habits are in the order that suits most beginners.
var FirstPlan = Plan{
	Focus:  habit.SetOf(habit.Merge),
	Corner: habit.BottomLeft,
	Order: [...]habit.Habit{
		habit.Merge, habit.Room, habit.Chain, habit.Hold, habit.Three, habit.Spare, habit.Edge, habit.Trap,
	},
}

// A plan is kept among the answers of Learn, as those are synced, merged and backed up. Its task has three
// parts: the corner, the focus and the habits that are held; those that are learned; and the order.
const noFocus, partsApart = "none", "/"

// PlanIn returns the latest plan in a log, and whether there is one.
func PlanIn(log progress.Log) (plan Plan, isFound bool) {
	for _, attempt := range slices.Backward(log) {
		if attempt.Lesson != progress.FocusMark {
			continue
		}
		held, rest, _ := strings.Cut(attempt.Task, partsApart)
		learned, order, _ := strings.Cut(rest, partsApart)
		if fields := strings.Fields(held); len(fields) > 1 {
			plan.Corner, _ = habit.ParseCorner(fields[0]) // Any corner will do.
			plan.Focus = habit.SetOf(habitsIn(fields[1:2])...)
			plan.Held = habit.SetOf(habitsIn(fields[2:])...)
			plan.Learned = habit.SetOf(habitsIn(strings.Fields(learned))...)
			plan.Order = completed(habitsIn(strings.Fields(order)))
			return plan, true
		}
	}
	return plan, false
}

// PlanOrFirst is PlanIn for where there has to be one.
func PlanOrFirst(log progress.Log) Plan {
	if plan, isFound := PlanIn(log); isFound {
		return plan
	}
	return FirstPlan
}

// habitsIn passes over a name that it does not know, which may be from a later version.
func habitsIn(names []string) (habits []habit.Habit) {
	for _, name := range names {
		if h, err := habit.Parse(name); err == nil {
			habits = append(habits, h)
		}
	}
	return habits
}

// completed returns an order that begins with some habits, and has each habit once.
func completed(first []habit.Habit) [habit.Count]habit.Habit {
	var order []habit.Habit
	for _, h := range slices.Concat(first, FirstPlan.Order[:]) {
		if !slices.Contains(order, h) {
			order = append(order, h)
		}
	}
	return [habit.Count]habit.Habit(order)
}

// Entry returns the plan as a log keeps it.
func (p Plan) Entry() progress.Attempt {
	focus := cmp.Or(namesOf(p.Focus.Each), noFocus)
	task := strings.Join([]string{
		p.Corner.String(), focus, namesOf(p.Held.Each),
		partsApart, namesOf(p.Learned.Each),
		partsApart, namesOf(slices.Values(p.Order[:])),
	}, " ")
	return progress.Attempt{At: play.Now(), Lesson: progress.FocusMark, Task: task}
}

func namesOf(habits iter.Seq[habit.Habit]) string {
	var names []string
	for h := range habits {
		names = append(names, h.String())
	}
	return strings.Join(names, " ")
}

// Watch returns what a coached game looks out for, on a board with so many cells a side.
func (p Plan) Watch(size int) review.Watch {
	proven := habit.Proven(size)
	watch := review.Watch{Habits: p.Focus & proven, Held: p.Held & proven, Corner: p.Corner}
	if watch.Habits == 0 && p.Focus != 0 {
		watch.Habits = FirstPlan.Focus
	}
	return watch
}
