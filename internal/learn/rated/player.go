package rated

import (
	"math"
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"tilewise/internal/learn/progress"
	"tilewise/logic/bank"
	"tilewise/logic/habit"
)

// A rating is Glickman's: it knows its own doubt, so the first answers move it far and later ones little.
const (
	firstRating, firstDoubt = 1100, 300
	// drift is the doubt that each answer adds, as players change. It keeps a step at about 10 to 20 points.
	drift = 14
)

// Player is a rating, with the puzzles that led to it. It is worked out from the answers alone.
type Player struct {
	rating, variance float64
	// answered has for each puzzle what the count of answers was after its latest.
	answers  int
	answered map[*Puzzle]int
}

// PlayerOf replays the answers in a log. It passes over any to a puzzle of a later version.
func PlayerOf(log progress.Log) *Player {
	player := &Player{rating: firstRating, variance: firstDoubt * firstDoubt, answered: map[*Puzzle]int{}}
	for _, attempt := range log {
		if _, isDaily := attempt.Day(); !isDaily && attempt.Lesson != Lesson {
			continue
		}
		if p := byTask()[attempt.Task]; p != nil {
			player.Answer(p, attempt.Solved)
		}
	}
	return player
}

// Standing is a rating, and how far it has moved since a time.
type Standing struct {
	Rating, Change int
	// IsKnown is false until the first answer.
	IsKnown bool
}

// StandingIn returns that of a log.
func StandingIn(log progress.Log, since time.Time) Standing {
	earlier := sort.Search(len(log), func(i int) bool { return !log[i].At.Before(since) })
	before, now := PlayerOf(log[:earlier]), PlayerOf(log)
	standing := Standing{Rating: now.Rating(), IsKnown: now.answers > 0}
	if before.answers > 0 { // The first rating is only a guess, so to pass it is no gain.
		standing.Change = now.Rating() - before.Rating()
	}
	return standing
}

// Rating returns it as it is shown.
func (p *Player) Rating() int { return int(math.Round(p.rating)) }

// Answer moves the rating by a first try, and always by a point or more.
func (p *Player) Answer(asked *Puzzle, isSolved bool) {
	expected := bank.Chance(p.rating, float64(asked.Rating))
	p.variance = 1 / (1/(p.variance+drift*drift) + expected*(1-expected)/(bank.Unit*bank.Unit))
	if step := p.variance / bank.Unit; isSolved {
		p.rating += max(1, step*(1-expected))
	} else {
		p.rating -= max(1, step*expected)
	}
	p.answers++
	p.answered[asked] = p.answers
}

// Wish is what makes a puzzle right for a player, beside its rating.
type Wish struct {
	Focus habit.Set
	// Tile is the largest that they have made, or 0.
	Tile int64
	// Spared are never picked, as they are yet to be asked elsewhere.
	Spared []*Puzzle
}

// A pick is the puzzle that is least far from the ideal one. Each of these is in points of rating.
const (
	// ease puts the ideal below the player, who then solves three in five.
	ease = 70
	// unwanted is for a puzzle without the focus, at every other pick. At most of the rest it is for one about a
	// full board, as those would otherwise be three in four for a player of small tiles.
	unwanted = 250
	// A tile is strange if it is far larger than any that the player has made. strange is for each doubling.
	strange = 60
	// A puzzle comes again only when all near it have been answered, and then the longest forgotten does.
	seen, justSeen = 300, 3000
	whim           = 60
)

// Pick returns the puzzle to ask next.
func (p *Player) Pick(wish Wish, random *rand.Rand) (picked *Puzzle) {
	const leastKnownTile, familiarDoublings = 128, 1
	known := math.Log2(float64(max(wish.Tile, leastKnownTile))) + familiarDoublings
	wantsFocus := wish.Focus != 0 && random.IntN(2) == 0
	wantsOpen := !wantsFocus && random.IntN(3) != 0
	least := math.Inf(1)
	for _, candidate := range All() {
		distance := math.Abs(p.rating-ease-float64(candidate.Rating)) + whim*random.Float64()
		distance += strange * max(0, math.Log2(float64(candidate.Tile))-known)
		if wantsFocus && candidate.Habits&wish.Focus == 0 || wantsOpen && candidate.Habits.Has(habit.Room) {
			distance += unwanted
		}
		if at, wasAnswered := p.answered[candidate]; wasAnswered {
			distance += seen + justSeen/math.Sqrt(float64(p.answers-at+1))
		}
		if distance < least && !slices.Contains(wish.Spared, candidate) {
			picked, least = candidate, distance
		}
	}
	return picked
}
