// Train makes the twin's hunch, by temporal-difference learning from its own games.
//
//	go run ./logic/twin/train
package main

import (
	"bytes"
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"

	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/hunch"
)

const (
	allGames            = 300_000
	firstRate, lastRate = 1, 0.01
	// horizon is how many moves a game must last, on average, to count as having lived.
	horizon = 200.0
	// Every other game opens with up to so many random moves, as the network must judge untidy boards too.
	mostCareless = 400
)

func main() {
	out := flag.String("out", filepath.Join("resources", "coach"), "write the weights to this `folder`")
	flag.Parse()
	log.SetFlags(0)
	var packed bytes.Buffer
	network, score := train(allGames)
	if err := network.Write(&packed); err != nil {
		log.Fatal(err)
	}
	if err := atomic.WriteFile(filepath.Join(*out, hunch.FileName), &packed); err != nil {
		log.Fatal(err)
	}
	log.Printf("the last tenth of its careful games scored %d", score)
}

// train also returns the mean score of the last tenth of the games that were played with care.
func train(games int) (network *hunch.Network, score int64) {
	l := learner{network: new(hunch.Network), rows: bitboard.Table(), dice: rand.NewPCG(1, 1)}
	l.random = rand.New(l.dice)
	var counted int64
	for game := 0; game < games; game += 2 {
		left := 1 - float32(game)/float32(games)
		l.rate = lastRate + (firstRate-lastRate)*left*left
		l.play(l.random.IntN(mostCareless))
		if points := l.play(0); left <= 0.1 {
			score += points
			counted++
		}
	}
	return l.network, score / counted
}

type learner struct {
	network *hunch.Network
	rows    *bitboard.Rows
	dice    *rand.PCG
	random  *rand.Rand
	rate    float32
	options [4]bitboard.Board
}

// play learns from one game, and returns its score. Half of its first moves are random.
func (l *learner) play(carelessMoves int) int64 {
	after := bitboard.Board(0).Spawn(l.dice)
	for move := 0; ; move++ {
		board := after.Spawn(l.dice)
		options := l.legal(board)
		if len(options) == 0 {
			l.learn(after, 0)
			return bitboard.Points(board)
		}
		next, value := l.best(options)
		l.learn(after, 1/horizon+(1-1/horizon)*chanceOf(value))
		if move < carelessMoves && l.random.IntN(2) == 0 {
			next = options[l.random.IntN(len(options))]
		}
		after = next
	}
}

func (l *learner) legal(board bitboard.Board) []bitboard.Board {
	l.rows.Push(board, &l.options)
	return slices.DeleteFunc(l.options[:], func(after bitboard.Board) bool { return after == board })
}

func (l *learner) best(options []bitboard.Board) (best bitboard.Board, highest float32) {
	for i, after := range options {
		if value := l.network.Value(after); i == 0 || value > highest {
			best, highest = after, value
		}
	}
	return best, highest
}

func (l *learner) learn(after bitboard.Board, chance float32) {
	l.network.Adjust(after, l.rate*(chance-chanceOf(l.network.Value(after))))
}

func chanceOf(value float32) float32 { return float32(1 / (1 + math.Exp(-float64(value)))) }
