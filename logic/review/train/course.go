package main

import (
	"log"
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
	keptRounds = 8
	batchSize  = 2048
	firstPace  = 2e-3
	lastPace   = 2e-5
)

func (c *course) run() chance.Network {
	random := rand.New(rand.NewPCG(uint64(c.size), uint64(c.tiles[0])))
	l := newLearner(c.size, random)
	teacher := newTeacher(c, l.network, random)
	var kept []sample
	for round := range c.rounds {
		fresh := len(kept) + roundSamples
		for len(kept) < fresh {
			kept = teacher.playEpisodes(kept)
		}
		kept = kept[max(0, len(kept)-keptRounds*roundSamples):]

		done := float64(round) / float64(c.rounds)
		pace := lastPace + (firstPace-lastPace)*(1+math.Cos(math.Pi*done))/2
		var miss float64
		for range passes * roundSamples / batchSize {
			for range batchSize {
				miss += l.study(&kept[random.IntN(len(kept))])
			}
			l.adjust(pace)
		}
		if (round+1)%100 == 0 {
			points := 100 * math.Sqrt(miss/passes/roundSamples)
			log.Printf("%s: round %d of %d, off by %.2f points", c.subject, round+1, c.rounds, points)
		}
	}
	return l.network
}
