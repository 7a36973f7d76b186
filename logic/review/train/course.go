package main

import (
	"math"
	"math/rand/v2"

	"tilewise/logic/internal/chance"
)

// course is how one network is trained.
type course struct {
	subject chance.Subject
	size    int
	// tiles are exponents, drawn evenly. On 4×4 each is a goal, and elsewhere it bounds the sum of the tiles.
	tiles  []uint8
	rounds int
	// Most episodes are short, so that many samples are close to the positions that people leave.
	shortEpisode int
	// shortLambda is how much of a board's target in one comes from the moves after the next.
	shortLambda float32
	// longEpisode is the most moves of the episodes that carry values back from far ahead.
	longEpisode int
	// longMoves sets their share: so many episodes in longEpisode are long ones.
	longMoves int
	// longStride is how many moves lie between the samples of a long episode, if more than one. They all share
	// its luck, so a network that sees each learns the episode by heart.
	longStride int
	// championShare of the games are the solver's, or go on from one.
	championShare float64
	// starts are drawn at random from each game of a worse player.
	starts int
}

var courses = []course{
	{
		subject: chance.Early, size: 4, rounds: 1100,
		shortEpisode: 16, shortLambda: 0.8, longEpisode: 500, longMoves: 12, starts: 3,
		tiles: []uint8{11, 11, 11, 12, 12},
	},
	{
		subject: chance.Late, size: 4, rounds: 1100,
		shortEpisode: 16, shortLambda: 0.8, longEpisode: 3000, longMoves: 30, starts: 3,
		longStride: 8, championShare: 0.4,
		tiles: []uint8{13, 13, 13, 14, 14, 14, 15, 15, 15, 16, 17},
	},
	{
		subject: chance.Five, size: 5, rounds: 1100,
		shortEpisode: 20, shortLambda: 0.9, longEpisode: chance.Horizon, longMoves: 10, starts: 30,
		tiles: []uint8{8, 10, 11, 12, 13, 14, 14, 15, 15, 16, 16, 17, 18},
	},
	{
		subject: chance.Six, size: 6, rounds: 900,
		shortEpisode: 20, shortLambda: 0.9, longEpisode: chance.Horizon, longMoves: 10, starts: 60,
		tiles: []uint8{10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24},
	},
}

const (
	// roundSamples are played in each round, and as many are learned from in each pass.
	roundSamples = 1 << 16
	passes       = 2
	// keptRounds' samples are drawn from, so that no batch is of few games.
	keptRounds  = 8
	batchSize   = 2048
	firstPace   = 2e-3
	lastPace    = 2e-5
	courseDecay = 0.04
)

// paceIn falls along half a cosine.
func paceIn(round, rounds int) float64 {
	done := float64(round) / float64(rounds)
	return lastPace + (firstPace-lastPace)*(1+math.Cos(math.Pi*done))/2
}

func (c *course) run(share float64, dir string) (chance.Network, error) {
	dice := rand.NewPCG(uint64(c.size), uint64(c.tiles[0]))
	r, err := resume(string(c.subject), dir, chance.NewNetwork(c.size), courseDecay, dice)
	if err != nil {
		return nil, err
	}
	teacher, rounds := newTeacher(c, r.learner.network, r.random), int(float64(c.rounds)*share)
	return r.learner.network, r.finish(rounds, func() float64 {
		return r.playRound(teacher, roundSamples, paceIn(r.Rounds, rounds))
	})
}

// playRound plays so many samples, learns, and returns the mean square of the network's misses.
func (r *run) playRound(t *teacher, samples int, pace float64) (miss float64) {
	t.others.game, t.champion.board = r.Game, r.Champion
	for fresh := len(r.Kept) + samples; len(r.Kept) < fresh; {
		r.Kept = t.playEpisodes(r.Kept)
	}
	r.Kept = r.Kept[max(0, len(r.Kept)-keptRounds*samples):]
	r.Game, r.Champion = t.others.game, t.champion.board
	for studied := 0; studied < passes*samples; studied += batchSize {
		for range batchSize {
			miss += r.learner.study(&r.Kept[r.random.IntN(len(r.Kept))])
		}
		r.learner.adjust(pace)
	}
	return miss / float64(passes*samples)
}
