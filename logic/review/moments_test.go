package review

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/logic/grid"
)

// faulty is a move that had one chance, and played for a lower one.
func faulty(best, played float32) Move {
	c := Choices{Goal: Goal{Tile: 2048}, Legal: [4]bool{true, true}, Chances: [4]float32{best, played}}
	return Move{Played: grid.Down, Choices: c}
}

// steady is a run of best moves, each with a worse one beside it.
func steady(moves int, chance float32) []Move {
	m := faulty(chance, chance-2)
	m.Played = grid.Up
	return slices.Repeat([]Move{m}, moves)
}

// momentsOf ends a game in death, after it has faded away.
func momentsOf(parts ...[]Move) []Moment {
	moves := slices.Concat(parts...)
	last := &moves[len(moves)-1]
	for chance := last.Chances[last.Played]; chance > 0; chance-- {
		moves = append(moves, steady(1, chance)...)
	}
	return (&Report{Moves: moves, End: Choices{Goal: Goal{Tile: 2048}}}).findMoments()
}

func TestTheTurningPointIsTheFallThatLastedAndNotTheDeepest(t *testing.T) {
	moments := momentsOf(
		steady(50, 80), []Move{faulty(80, 30)}, steady(50, 30), steady(49, 80), []Move{faulty(80, 50)},
	)
	assert.Equal(t, []Moment{{Move: 50, Swing: 50}, {Move: 150, Swing: 30, IsTurningPoint: true}}, moments)
}

func TestAFaultThatWentUnpunishedIsNotTheTurningPointOfItsIncident(t *testing.T) {
	moments := momentsOf(steady(50, 76), []Move{faulty(76, 8)}, steady(5, 75), []Move{faulty(75, 20)})
	assert.Equal(t, []Moment{{Move: 56, Swing: 55, IsTurningPoint: true}}, moments)
}

func TestTheMovesOfOneIncidentCountOnce(t *testing.T) {
	moments := momentsOf(steady(50, 80), []Move{faulty(80, 68), faulty(68, 38), faulty(38, 26)})
	assert.Equal(t, []Moment{{Move: 51, Swing: 30, IsTurningPoint: true}}, moments)
}

func TestAFallAfterASoundMoveIsBadLuck(t *testing.T) {
	moments := momentsOf(steady(50, 80), steady(1, 40))
	assert.Equal(t, []Moment{{Move: 49, Kind: BadLuck, Swing: 40, IsTurningPoint: true}}, moments)
}

func TestATileThatPunishesAMistakeIsNoBadLuck(t *testing.T) {
	moments := momentsOf(steady(50, 80), []Move{faulty(80, 68)}, steady(3, 68), steady(1, 20))
	assert.Equal(t, []Moment{{Move: 50, Swing: 12, IsTurningPoint: true}}, moments)
}

func TestMakingTheGoalByASuicideStillTurnsTheGame(t *testing.T) {
	report := reviewOf(t, playOne(t, "1024,1024,4,2/8,16,32,64/4,8,16,32/2,4,8,16", grid.Right))
	assert.Equal(t, []Moment{{IsTurningPoint: true}}, report.Moments)
}

func TestADeathThatWasRiskedForNothingIsNoBadLuck(t *testing.T) {
	risky := faulty(70, 63)
	risky.Risks[grid.Down] = 10
	report := &Report{Moves: append(steady(50, 70), risky), End: Choices{Goal: risky.Goal}}
	assert.Equal(t, []Moment{{Move: 50, Swing: 7, IsTurningPoint: true}}, report.findMoments())
}

func TestTheOneMoveThatHeldAGameIsASaveOnlyIfItWasInDanger(t *testing.T) {
	only := faulty(40, 5)
	only.Played = grid.Up
	assert.Empty(t, momentsOf(steady(50, 40), []Move{only}, steady(50, 70)), "it was one of two")
	only.Legal[grid.Left] = true
	assert.Equal(t, []Moment{{Move: 50, Kind: GoodSave, Swing: 35}},
		momentsOf(steady(50, 40), []Move{only}, steady(50, 70)))
	assert.Empty(t, momentsOf(steady(50, 40), []Move{only}, steady(50, 40)))
}

func TestANewGoalIsNoBadLuck(t *testing.T) {
	later := steady(50, 40)
	for i := range later {
		later[i].Goal.Tile = 4096
	}
	report := &Report{Moves: slices.Concat(steady(50, 100), later), End: later[0].Choices}
	assert.Empty(t, report.findMoments())
}
