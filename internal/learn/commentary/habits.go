package commentary

import (
	"math"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/course"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/verdict"
	"tilewise/logic/habit"
	"tilewise/logic/twin"
)

// HabitName returns a habit's title.
func HabitName(text *words.Catalog, h habit.Habit) string { return text.Text(lesson.HabitTitle(h)) }

// HabitRule returns the sentence to play by.
func HabitRule(text *words.Catalog, h habit.Habit) string {
	return text.Text("habit." + h.String() + ".rule")
}

// FocusLine names a verdict's focus, or says that there is none.
func FocusLine(text *words.Catalog, v *verdict.Verdict) string {
	if v.Focus == nil {
		return text.Text("habit.none")
	}
	return text.Fill("habit.next", words.Args{"Name": HabitName(text, v.Focus.Habit)})
}

// FocusDetail says what to do about it.
func FocusDetail(text *words.Catalog, v *verdict.Verdict) string {
	if v.Focus == nil {
		return text.Text("habit.none_detail")
	}
	return HabitRule(text, v.Focus.Habit)
}

// OnPraise returns a heading and a sentence. The sentence is "" where the two figures would look alike.
func OnPraise(text *words.Catalog, praise *verdict.Praise) (heading, sentence string) {
	before, now := inTen(praise.Before), inTen(praise.Now)
	args := words.Args{
		"Name":  HabitName(text, praise.Habit),
		"Count": text.Number(before),
		"Total": text.Number(now),
	}
	heading, sentence = text.Fill("habit.improved", args), text.Fill("habit.rise_last", args)
	if praise.IsLearned {
		heading, sentence = text.Fill("habit.learned", args), text.Fill("habit.rise", args)
	}
	if now <= before {
		return heading, ""
	}
	return heading, sentence
}

// TimesInTen says how often a habit was kept.
func TimesInTen(text *words.Catalog, tally twin.Tally) string {
	return text.Count("habit.in_ten", int(inTen(tally)))
}

// Keeping says how often a habit is kept, and how often it was if that has risen.
func Keeping(text *words.Catalog, kept course.Change) string {
	const whole = 100
	before := inTen(twin.Tally{Kept: int(kept.Before), Asked: whole})
	now := inTen(twin.Tally{Kept: int(kept.Now), Asked: whole})
	if now > before {
		return text.Fill("learn.rise", words.Args{"Count": text.Number(before), "Total": text.Number(now)})
	}
	return text.Count("learn.kept", int(now))
}

// inTen is 10 only for a habit that was never broken.
func inTen(tally twin.Tally) int64 {
	if tally.Kept == tally.Asked {
		return 10
	}
	return min(9, int64(math.Round(10*tally.Share())))
}

// RoundScore returns a forecast to two figures, which is as well as it is known.
func RoundScore(text *words.Catalog, score float64) string {
	step := math.Pow(10, max(0, math.Floor(math.Log10(score))-1))
	return text.Number(int64(step * math.Round(score/step)))
}
