package puzzle

// Result is how a first try went.
type Result uint8

// The results.
const (
	Open Result = iota
	Solved
	Missed
)

// ResultOf returns that of an answer.
func ResultOf(isSolved bool) Result {
	if isSolved {
		return Solved
	}
	return Missed
}

// Results are those of a round, in its order.
type Results []Result

// Count returns how many went one way.
func (r Results) Count(wanted Result) (count int) {
	for _, result := range r {
		if result == wanted {
			count++
		}
	}
	return count
}

// Emoji returns a sign for each, which is for a chat. The app has no font for them.
func (r Results) Emoji() (signs string) {
	for _, result := range r {
		signs += [...]string{Open: "⬜", Solved: "✅", Missed: "❌"}[result]
	}
	return signs
}
