package records

import (
	"cmp"
	"slices"
	"time"

	"tilewise/internal/learn/lesson"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/review"
)

// RecentGames is how many games tell how the player plays now.
const RecentGames = 20

// Stats sums up the real games of a table.
type Stats struct {
	Games, Wins int
	// Scores has every game, and Accuracies those that were reviewed, the oldest first.
	Scores, Accuracies []Sample
	// Habits have how many times in a hundred each was kept, in the unaided games among those.
	Habits [habit.Count][]Sample
	// Recent counts the latest games, which Made and Costs are of.
	Recent int
	// Made begins with the largest tile of any game, and ends on one that all recent games made.
	Made []Made
	// Costs has the costliest first.
	Costs []Cost
	// Firsts are the tiles from 2048 on, each with when it was first made, the largest first.
	Firsts []Sample
}

// Sample is a figure of one game.
type Sample struct {
	At    time.Time
	Value float64
}

// Made counts the games that made a tile, or a larger one.
type Made struct {
	Tile  int64
	Games int
}

// Cost is a reason's share, from 0 to 1, of the chance that all faults with a reason lost.
type Cost struct {
	Reason review.Reason
	Share  float64
}

// Stats sums up a table.
func (t Table) Stats() Stats {
	games := t.Only(Real)
	games.Sort(ByDate)
	recent := games[:min(len(games), RecentGames)]
	stats := Stats{Games: len(games), Recent: len(recent), Costs: recent.costs()}
	var topTile int64
	for _, e := range slices.Backward(games) {
		if e.isWin {
			stats.Wins++
		}
		stats.Scores = append(stats.Scores, Sample{e.Played, float64(e.Score)})
		if e.Accuracy != nil {
			stats.Accuracies = append(stats.Accuracies, Sample{e.Played, *e.Accuracy})
		}
		stats.addHabits(e)
		for tile := max(play.WinningTile, 2*topTile); tile <= e.TopTile; tile *= 2 {
			stats.Firsts = append(stats.Firsts, Sample{e.Played, float64(tile)})
		}
		topTile = max(topTile, e.TopTile)
	}
	slices.Reverse(stats.Firsts)
	stats.Made = recent.made(topTile)
	return stats
}

func (s *Stats) addHabits(e Entry) {
	if e.findings == nil || !e.IsUnaided() {
		return
	}
	for h := range habit.All.Each {
		if kept, cameUp := e.findings.Habits[h.String()]; cameUp {
			s.Habits[h] = append(s.Habits[h], Sample{e.Played, float64(kept)})
		}
	}
}

func (t Table) made(topTile int64) (made []Made) {
	for tile := topTile; tile > 0; tile /= 2 {
		games := len(t.where(func(e Entry) bool { return e.TopTile >= tile }))
		made = append(made, Made{tile, games})
		if games == len(t) {
			break
		}
	}
	return made
}

func (t Table) costs() (costs []Cost) {
	lost, total := map[review.Reason]int{}, 0
	for _, e := range t {
		if e.findings == nil {
			continue
		}
		for reason, points := range e.findings.Costs {
			// The file may be from a later version, with reasons that this one has no words for.
			if points > 0 && lesson.For(review.Reason(reason)) != nil {
				lost[review.Reason(reason)] += points
				total += points
			}
		}
	}
	for reason, points := range lost {
		costs = append(costs, Cost{reason, float64(points) / float64(total)})
	}
	slices.SortFunc(costs, func(a, b Cost) int {
		return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Reason, b.Reason))
	})
	return costs
}

// RollingMean returns for each sample the mean of so many up to it, or of as many as there are.
func RollingMean(samples []Sample, span int) []float64 {
	means, sum := make([]float64, len(samples)), 0.0
	for i, sample := range samples {
		sum += sample.Value
		if i >= span {
			sum -= samples[i-span].Value
		}
		means[i] = sum / float64(min(i+1, span))
	}
	return means
}
