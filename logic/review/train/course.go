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
	// longEpisode is the most moves of the episodes that carry values back from far ahead.
	longEpisode int
	// longMoves sets their share: so many episodes in longEpisode are long ones.
	longMoves int
}

var courses = []course{
	{chance.Early, 4, []uint8{11, 11, 11, 12, 12}, 1100, 500, 12},
	{chance.Late, 4, []uint8{13, 13, 13, 14, 14, 14, 15, 15, 15, 16, 17}, 1100, 3000, 30},
	{chance.Five, 5, []uint8{8, 10, 11, 12, 13, 14, 14, 15, 15, 16, 16, 17, 18}, 500, chance.Horizon, 12},
	{chance.Six, 6, []uint8{10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24}, 400, chance.Horizon, 12},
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
