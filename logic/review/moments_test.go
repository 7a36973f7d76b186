package review

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
	assert.Equal(t, []Moment{{Move: 50, Swing: 68}, {Move: 56, Swing: 55, IsTurningPoint: true}}, moments)
}

func TestABlunderIsListedBesideALesserFaultThatTurnedTheGame(t *testing.T) {
	moments := momentsOf(steady(50, 84), []Move{faulty(84, 8)}, steady(1, 76), []Move{faulty(74, 65)})
	assert.Equal(t, []Moment{{Move: 50, Swing: 76}, {Move: 52, Swing: 9, IsTurningPoint: true}}, moments)
}

func TestABlunderGivesItsPlaceOnlyToAWorseOne(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for range 300 {
		var moves []Move
		for range 1 + random.IntN(12) {
			chance := float32(40 + random.IntN(60))
			moves = append(moves, steady(random.IntN(20), chance)...)
			moves = append(moves, faulty(chance, chance*random.Float32()))
		}
		report := &Report{Moves: moves, End: Choices{Goal: Goal{Tile: 2048}}}
		listed := slices.DeleteFunc(report.findMoments(), func(m Moment) bool { return !report.isBlunder(m) })
		for _, index := range report.Faults(Blunder) {
			lost := moves[index].ChanceLost(grid.Down)
			worse := slices.DeleteFunc(slices.Clone(listed), func(m Moment) bool { return m.Swing < lost })
			isNear := func(m Moment) bool { return max(m.Move-index, index-m.Move) <= incidentMoves }
			require.True(t, slices.ContainsFunc(worse, isNear) || len(worse) >= mostSetbacks, index)
		}
	}
}

// gamble is a move that dies nine times in ten.
func gamble(best float32) Move {
	m := faulty(best, best/10)
	m.Risks[grid.Down], m.Dangers[grid.Down] = 90, 90
	m.Why = &Explanation{Reason: RisksDeath, Moves: 1, explained: best * 0.9}
	return m
}

func afterAWin(moves []Move) []Move {
	for i := range moves {
		moves[i].Goal.Tile = 4096
	}
	return moves
}

func TestAGambleThatCameOffIsNoTurningPoint(t *testing.T) {
	won := afterAWin(steady(3, 45))
	for name, c := range map[string]struct {
		moves  []Move
		isLost bool
	}{
		"on the way to a win":        {slices.Concat([]Move{gamble(80)}, steady(30, 80), won), false},
		"just before a win and end":  {slices.Concat([]Move{gamble(80)}, afterAWin(steady(3, 3))), true},
		"after a win":                {slices.Concat(won, afterAWin([]Move{gamble(45)}), won), false},
		"with less left than before": {slices.Concat(won, afterAWin([]Move{gamble(90)}), won), false},
	} {
		report := &Report{Moves: c.moves, End: won[0].Choices}
		if c.isLost {
			report.End = Choices{Goal: won[0].Goal}
		}
		report.Moments = report.findMoments()
		_, turned := report.TurningPoint()
		assert.False(t, turned, name)
		assert.True(t, slices.ContainsFunc(report.Moments, report.isBlunder), name)
	}
}

func TestAGambleThatKilledAndAMistakeThatStillCostsAreTurningPoints(t *testing.T) {
	lost := &Report{Moves: append(steady(5, 80), gamble(80)), End: Choices{Goal: Goal{Tile: 2048}}}
	assert.Equal(t, []Moment{{Move: 5, Swing: 72, IsTurningPoint: true}}, lost.findMoments())
	open := &Report{Moves: append([]Move{faulty(80, 50)}, steady(5, 50)...), End: steady(1, 50)[0].Choices}
	assert.Equal(t, []Moment{{Swing: 30, IsTurningPoint: true}}, open.findMoments())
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
	lost := report.Moves[0].NextFigure(grid.Left).Points
	assert.Equal(t, []Moment{{Swing: lost, IsTurningPoint: true}}, report.Moments)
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
	later := afterAWin(steady(50, 40))
	report := &Report{Moves: slices.Concat(steady(50, 100), later), End: later[0].Choices}
	assert.Empty(t, report.findMoments())
}
