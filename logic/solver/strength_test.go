//go:build !race

package solver

import (
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/twenty48"
)

var long = flag.Bool("long", false, "play the long games, and the endgames with the largest tables")

type floor struct {
	strength           Strength
	size, games, moves int
	// mean is well below what is measured or, in a short game, what it takes to live through it.
	mean int64
}

var (
	shortFloors = []floor{
		{Fast, 4, 4, 20_000, 150_000},
		{Normal, 4, 1, 2000, 40_000},
		{Normal, 5, 1, 2000, 35_000},
		{Normal, 6, 1, 2000, 35_000},
		{MonteCarlo, 4, 1, 150, 1_500},
	}
	longFloors = []floor{
		{Fast, 4, 20, 20_000, 150_000},
		{Normal, 4, 2, 4000, 90_000},
		{Normal, 5, 1, 8000, 180_000},
		{Normal, 6, 1, 15_000, 350_000},
	}
)

func TestStrengthFloors(t *testing.T) {
	floors := shortFloors
	if *long {
		floors = slices.Concat(shortFloors, longFloors)
	}
	for _, floor := range floors {
		s, total := New(floor.strength), int64(0)
		for seed := range floor.games {
			state := playtest.Dealt(t, floor.size, uint64(seed)).State()
			for moves := 0; moves < floor.moves && !state.Over(); moves++ {
				m, _ := s.Move(state)
				state, _ = state.Next(m)
			}
			total += state.Score()
		}
		assert.GreaterOrEqual(t, total/int64(floor.games), floor.mean, "%+v", floor)
	}
}

// The tiles add up to 2048 after about 930 moves. With the weights of the stages it would seldom be made by 1,000.
func TestAnOpeningDoesNotPutOffMaking2048(t *testing.T) {
	const games, moves = 40, 1000
	s, made := New(Fast), 0
	for seed := range games {
		state := playtest.Dealt(t, 4, uint64(seed)).State()
		for range moves {
			m, _ := s.Move(state)
			state, _ = state.Next(m)
		}
		if twenty48.TopTile(state.Board()) == 2048 {
			made++
		}
	}
	assert.GreaterOrEqual(t, made, games*3/4)
}

// The digests are of use only while the network leads into their formations.
func TestTheNetworkLeadsIntoTheDigests(t *testing.T) {
	const moves = 5500 // That is halfway from 8192 to 16384.
	s, state := New(Normal), playtest.Dealt(t, 4, 0).State()
	var digested int
	for range moves {
		if _, found := endgame.Shipped.Chances(new(state.Board())); found {
			digested++
		}
		m, _ := s.Move(state)
		state, _ = state.Next(m)
	}
	assert.Greater(t, digested, moves/10)
}
