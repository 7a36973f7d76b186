package main

import (
	"bytes"
	"log"
	"math"

	"github.com/natefinch/atomic"

	"tilewise/logic/solver/internal/ntuple"
)

// export rounds the weights to what ships.
func export(path string, learners ...*learner) error {
	network := new(ntuple.Network)
	for _, l := range learners {
		for i, weight := range &l.weights {
			network[l.stage][i] = int16(min(math.MaxInt16, max(math.MinInt16, math.Round(float64(weight)/ntuple.Step))))
		}
	}
	var packed bytes.Buffer
	if err := network.Write(&packed); err != nil {
		return err
	}
	log.Printf("%s: %.1f MB", path, float64(packed.Len())/1e6)
	return atomic.WriteFile(path, &packed)
}
