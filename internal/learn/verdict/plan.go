package verdict

import (
	"slices"
	"strings"

	"tilewise/internal/learn/progress"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/review"
)

// Plan is what is kept of a verdict, so that the advice does not change with each game, and a coached game can
// begin at once.
type Plan struct {
	// Focus has one habit or none. Held are those that the player has already.
	Focus, Held habit.Set
	Corner      habit.Corner
}

// FirstPlan is for a player who has not shown a game yet. Its habit gains most for most beginners.
var FirstPlan = Plan{Focus: habit.SetOf(habit.Merge), Corner: habit.BottomLeft}

// A plan is kept among the answers of Learn, as those are synced, merged and backed up. Its task is the corner,
// the focus and the habits that are held.
const planLesson, noFocus = "focus", "none"

// PlanIn returns the latest plan in a log, and whether there is one.
func PlanIn(log progress.Log) (plan Plan, isFound bool) {
	for _, attempt := range slices.Backward(log) {
		if fields := strings.Fields(attempt.Task); attempt.Lesson == planLesson && len(fields) > 1 {
			plan.Corner, _ = habit.ParseCorner(fields[0]) // Any corner will do.
			plan.Focus, plan.Held = habitsIn(fields[1:2]), habitsIn(fields[2:])
			return plan, true
		}
	}
	return plan, false
}

// habitsIn passes over a name that it does not know, which may be from a later version.
func habitsIn(names []string) (habits habit.Set) {
	for _, name := range names {
		if h, err := habit.Parse(name); err == nil {
			habits |= habit.SetOf(h)
		}
	}
	return habits
}

// Entry returns the plan as a log keeps it.
func (p Plan) Entry() progress.Attempt {
	fields := []string{p.Corner.String(), noFocus}
	for h := range p.Focus.Each {
		fields[1] = h.String()
	}
	for h := range p.Held.Each {
		fields = append(fields, h.String())
	}
	return progress.Attempt{At: play.Now(), Lesson: planLesson, Task: strings.Join(fields, " ")}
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
