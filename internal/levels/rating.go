package levels

import (
	"context"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

const (
	// ratedGames give a share of wins to within about five points. A level that is lost in all of the
	// first hopelessGames is played no further.
	ratedGames, hopelessGames = 100, 20
	// PatientMoves is how long the bot goes on in a level that has fewer moves, to see how many it needs.
	PatientMoves = 99
	// ProposedPercent is the share of its games that the bot wins within the moves that it proposes.
	ProposedPercent = 75
)

// Rating is how the bot did in a level, under the rule of lines.
type Rating struct {
	// Wins counts those of the Games that it won within the level's moves.
	Games, Wins int
	// Stars suit those moves. They are zero if it won no game.
	Stars match3.Stars
	// Proposal is zero if it won no game even with more moves.
	Proposal Proposal
}

// Proposal is a limit, with the stars that suit it.
type Proposal struct {
	Moves int
	Stars match3.Stars
}

// win is a game that the bot has won. The limit has no part in its play, so it stands for any that is long enough.
type win struct {
	seed  uint64
	moves grid.Moves
}

// Rate has the bot play a level. It is false if ctx ends first.
func Rate(ctx context.Context, level match3.Level) (rating Rating, isDone bool) {
	patient := level
	patient.Moves = max(level.Moves, PatientMoves)
	var wins []win
	for rating.Games < ratedGames && (rating.Games < hopelessGames || len(wins) > 0) {
		if ctx.Err() != nil {
			return Rating{}, false
		}
		seed := ProvenSeed + uint64(rating.Games)
		if end, moves := playOut(match3.BestMove, patient, seed); end != nil && end.Won() {
			wins = append(wins, win{seed, moves})
		}
		rating.Games++
	}
	if len(wins) == 0 {
		return rating, true
	}
	slices.SortFunc(wins, func(a, b win) int { return len(a.moves) - len(b.moves) })
	scores := scoresWithin(level, wins)
	rating.Wins, rating.Stars = len(scores), starsFor(scores)

	level.Moves = len(wins[min(len(wins), rating.Games*ProposedPercent/100)-1].moves)
	rating.Proposal = Proposal{level.Moves, starsFor(scoresWithin(level, wins))}
	return rating, true
}

// scoresWithin plays again the wins that fit a level's limit, as spare moves score. It sorts their scores.
func scoresWithin(level match3.Level, wins []win) (scores []int64) {
	for _, won := range wins {
		if len(won.moves) > level.Moves {
			continue
		}
		end, _ := deal(level, won.seed) // It has been dealt before.
		for _, m := range won.moves {
			end, _ = end.Next(m)
		}
		scores = append(scores, end.Score())
	}
	slices.Sort(scores)
	return scores
}

// starsFor sets two and three stars as those of the built-in levels are set.
func starsFor(scores []int64) match3.Stars {
	const twoPercentile, threePercentile, unit = 25, 65, 100
	if len(scores) == 0 {
		return match3.Stars{}
	}
	rounded := func(score int64) int64 { return max(1, score-score%unit) }
	two, three := scores[len(scores)*twoPercentile/100], scores[len(scores)*threePercentile/100]
	return match3.Stars{rounded(two / 2), rounded(two), rounded(three)}
}
