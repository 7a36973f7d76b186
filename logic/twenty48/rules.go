package twenty48

import (
	"fmt"
	"math/bits"
	"strconv"

	"tilewise/internal/base/refusal"
)

// Version numbers these rules in records. A change to how a game unfolds needs
// a new number, with the old behaviour kept for the old one.
const Version = 1

// Edition is a version of the rules, from 1 to Version. A game keeps the one that it began under.
type Edition int

const firstEdition Edition = 1

// The usual game, and the range of goals.
const (
	standardGoal       = 2048
	StandardFourChance = 0.1
	MinGoal            = 8
	// MaxTile is the largest tile that play from a deal on a 6×6 board can make.
	MaxTile int64 = 1 << 37
	// MaxScore is more than any board can give, and far from overflowing.
	MaxScore int64 = 1 << 50
)

// Rules are the choices that shape a game.
type Rules struct {
	Size       int     `json:"size,omitzero"`
	Goal       int64   `json:"goal,omitzero"`
	FourChance float64 `json:"four_chance,omitzero"`
}

// Standard returns the usual rules for a board size.
func Standard(size int) Rules {
	return Rules{Size: size, Goal: standardGoal, FourChance: StandardFourChance}
}

// IsTile reports whether a dealt game can make a tile with this number.
func IsTile(value int64) bool {
	return value >= 2 && value <= MaxTile && bits.OnesCount64(uint64(value)) == 1
}

func (e Edition) check(r Rules) error {
	switch {
	case e < firstEdition || e > Version:
		return fmt.Errorf("2048 has no rules version %d", e)
	case r.Size < MinSize || r.Size > MaxSize:
		return refusal.New("refusal.rules_size").Number("Value", r.Size)
	case r.Goal < MinGoal || !IsTile(r.Goal):
		return refusal.New("refusal.rules_goal").With("Value", strconv.FormatInt(r.Goal, 10))
	case !(r.FourChance >= 0 && r.FourChance <= 1):
		return refusal.New("refusal.rules_chance")
	}
	return nil
}
