package play

import (
	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

var rulebookMatch3 = rulebook{
	Traits:        Traits{Kind: Match3, HasLevels: true, MovesNameACell: true, FalseStart: 10},
	latestVersion: match3.Version,
	first:         firstMatch3,
	slotName:      func(r Rules) string { return r.Match3.Level.ID },
	positionText: func(r Rules, position grid.State) string {
		return match3.Edition(r.Version).PositionText(position)
	},
	hasStandardOdds: func(Rules) bool { return true },
	summarise:       summariseMatch3,
}

// RulesMatch3 returns match-3 with the given choices, in the version that their level asks for.
func RulesMatch3(choices match3.Rules) Rules {
	return Rules{Game: Match3, Version: int(choices.Edition()), Match3: choices}
}

// LevelSlot returns the slot of a match-3 level.
func LevelSlot(id string) Slot { return Match3.slot(id) }

func firstMatch3(s Setup) (grid.State, error) {
	edition := match3.Edition(s.Rules.Version)
	if s.Start.Dealt {
		return edition.Deal(s.Rules.Match3, s.Seed)
	}
	board, err := match3.ParseBoard(s.Start.Board)
	if err != nil {
		return nil, err
	}
	return edition.SetUp(s.Rules.Match3, s.Seed, board)
}

func summariseMatch3(r Rules, end Outcome) Summary {
	summary := Summary{Rule: r.Match3.Rule, IsWin: end.Won}
	if end.Won {
		summary.Stars = r.Match3.Level.StarsFor(end.Score)
	}
	return summary
}
