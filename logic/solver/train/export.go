package main

import (
	"bytes"
	"log"
	"math"

	"github.com/natefinch/atomic"

	"tilewise/logic/internal/ntuple"
)

// export rounds the weights to what ships.
func export(path string, c *checkpoint) error {
	network := new(ntuple.Network)
	for i, weight := range &c.weights {
		network[i] = int16(math.Round(float64(weight) * ntuple.Safe))
	}
	var packed bytes.Buffer
	if err := network.Write(&packed); err != nil {
		return err
	}
	log.Printf("%s: %.1f MB", path, float64(packed.Len())/1e6)
	return atomic.WriteFile(path, &packed)
}
