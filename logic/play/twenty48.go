package play

import (
	"fmt"

	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

const (
	// WinningTile is what the statistics of 2048 call a win, whatever a game's own goal was.
	WinningTile = 2048
	// leastGoal is the lowest goal of a game that the statistics count.
	leastGoal = 512
)

var rulebook2048 = rulebook{
	Traits:          Traits{Kind: Twenty48, HasCoach: true, TakesGivenTiles: true, FalseStart: 100},
	latestVersion:   twenty48.Version,
	first:           first2048,
	slotName:        func(r Rules) string { return sizeName(r.Size) },
	positionText:    func(_ Rules, position grid.State) string { return position.String() },
	hasStandardOdds: func(r Rules) bool { return r.FourChance == twenty48.StandardFourChance },
	summarise:       summarise2048,
}

// Rules2048 returns the current version of 2048 with the given choices.
func Rules2048(choices twenty48.Rules) Rules {
	return Rules{Game: Twenty48, Version: twenty48.Version, Rules: choices}
}

// SizeSlot returns the slot of a 2048 board size.
func SizeSlot(size int) Slot { return Twenty48.slot(sizeName(size)) }

func sizeName(size int) string { return fmt.Sprintf("%dx%[1]d", size) }

func first2048(s Setup) (grid.State, error) {
	edition := twenty48.Edition(s.Rules.Version)
	if s.Start.Dealt {
		return edition.Deal(s.Rules.Rules, s.Seed)
	}
	board, err := twenty48.ReadBoard(s.Start.Board)
	if err != nil {
		return nil, err
	}
	setUp := func(board twenty48.Board, score int64) (grid.State, error) {
		return edition.SetUp(s.Rules.Rules, s.Seed, board, score)
	}
	return given.Begin(setUp, board, s.Start.Score, given.Turns(s.Given))
}

func summarise2048(r Rules, end Outcome) Summary {
	board, _ := twenty48.ReadBoard(end.Board) // One that cannot be read has no tiles.
	top := twenty48.TopTile(board.Grid())
	return Summary{TopTile: top, IsWin: top >= WinningTile, IsToy: r.Goal < leastGoal}
}
