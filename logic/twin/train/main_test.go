package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAShortTrainingPlaysFarBetterThanChance(t *testing.T) {
	const atRandom = 1100
	_, score := train(600)
	assert.Greater(t, score, int64(3*atRandom))
}
