// Package playtest makes games for tests.
package playtest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/puzzle"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// Pace is the time of a move in a test that has no use for another: a quarter of a second.
const Pace play.Time = 251

// Board parses a position of 2048.
func Board(tb testing.TB, text string) grid.Board {
	tb.Helper()
	board, err := twenty48.ParseBoard(text)
	require.NoError(tb, err)
	return board.Grid()
}

// Dealt returns a standard game of 2048.
func Dealt(tb testing.TB, size int, seed uint64) *play.Game {
	tb.Helper()
	return begin(tb, size, seed, play.Start{Dealt: true})
}

// Typed returns a game of 2048 from a given board.
func Typed(tb testing.TB, text string) *play.Game {
	tb.Helper()
	board, err := twenty48.ParseBoard(text)
	require.NoError(tb, err)
	return begin(tb, board.Size(), 1, play.Start{Board: board.String()})
}

func begin(tb testing.TB, size int, seed uint64, start play.Start) *play.Game {
	tb.Helper()
	game, err := play.New(play.Setup{Rules: play.Rules2048(twenty48.Standard(size)), Seed: seed, Start: start}, "")
	require.NoError(tb, err)
	return game
}

// Level returns a game of match-3 under the rule of lines.
func Level(tb testing.TB, level match3.Level, seed uint64) *play.Game {
	tb.Helper()
	rules := play.RulesMatch3(match3.Rules{Rule: match3.Lines, Level: level})
	game, err := play.New(play.Setup{Rules: rules, Seed: seed, Start: play.Start{Dealt: true}}, "")
	require.NoError(tb, err)
	return game
}

// PlayOn makes a number of moves, or as many as can be made, that keep to a corner.
func PlayOn(tb testing.TB, game *play.Game, moves int) *play.Game {
	tb.Helper()
	for legal := Legal(game.State()); len(legal) > 0 && moves > 0; legal = Legal(game.State()) {
		_, err := game.Play(legal[0])
		require.NoError(tb, err)
		moves--
	}
	return game
}

// Timed gives each of a game's moves a time that differs from its neighbours'.
func Timed(game *play.Game) *play.Game {
	times := make(play.Times, len(game.Record().Moves))
	for move := range times {
		times[move] = Pace + play.Time(move%100)
	}
	game.Record().SetTimes(times)
	return game
}

// Cycle goes round the keys until a game is over. It passes over the moves that isBarred, which may be nil.
func Cycle(tb testing.TB, game *play.Game, isBarred func(grid.Board, grid.Direction) bool) *play.Game {
	tb.Helper()
	round := [...]grid.Direction{grid.Up, grid.Right, grid.Down, grid.Left}
	for key := 0; !game.State().Over(); key++ {
		if dir := round[key%len(round)]; isBarred == nil || !isBarred(game.State().Board(), dir) {
			_, _ = game.Play(grid.Move{Dir: dir}) // A key that is blocked does nothing.
		}
	}
	return game
}

// Replay returns a game of 2048 as if it had been played in another app.
func Replay(tb testing.TB, game *play.Game) *play.Game {
	tb.Helper()
	record := game.Record()
	replay, err := play.New(play.Setup{
		Rules: record.Rules,
		Start: play.Start{Board: record.Start.Board},
		Given: string(given.Trace(game.At(0), record.Moves)),
	}, "")
	require.NoError(tb, err)
	replay.SetIdentity(play.IDFromElsewhere(play.Replay, []byte(replay.Record().Given)), "", play.Replay)
	return replay.Along(record.Moves)
}

// Legal returns the moves that can be played, the ones that keep to a corner first.
func Legal(state grid.State) grid.Moves {
	var legal grid.Moves
	for _, dir := range []grid.Direction{grid.Left, grid.Down, grid.Right, grid.Up} {
		if _, ok := state.Next(grid.Move{Dir: dir}); ok {
			legal = append(legal, grid.Move{Dir: dir})
		}
	}
	return legal
}

// Long returns a live 6×6 game of n moves.
func Long(tb testing.TB, n int) *play.Game {
	tb.Helper()
	game := Dealt(tb, 6, 1)
	for game.Record().Cursor < n {
		legal := Legal(game.State())
		require.NotEmpty(tb, legal, "the game ended at move %d", game.Record().Cursor)
		best, bestWorth := legal[0], int64(-1<<62)
		for _, m := range legal {
			if w := outlook(game.State(), m, 1); w > bestWorth {
				best, bestWorth = m, w
			}
		}
		_, err := game.Play(best)
		require.NoError(tb, err)
	}
	return game
}

// outlook rates a move by how well ordered the board can be after depth more.
func outlook(state grid.State, m grid.Move, depth int) int64 {
	next, _ := state.Next(m)
	if depth == 0 {
		return order(next.Board())
	}
	best := int64(-1 << 61)
	for _, reply := range Legal(next) {
		best = max(best, outlook(next, reply, depth-1))
	}
	return best
}

// order favours few tiles, and tiles that grow toward the bottom left.
func order(b grid.Board) (worth int64) {
	for at, tile := range b.All {
		if tile == grid.Empty {
			worth += 30
		}
		for _, toward := range []grid.Cell{{Row: at.Row + 1, Col: at.Col}, {Row: at.Row, Col: at.Col - 1}} {
			if b.Contains(toward) {
				here, there := int64(tile), int64(b.At(toward))
				worth -= max(0, here*here-there*there)
			}
		}
	}
	return worth
}

// Fill saves n games of 4×4 in a data folder, each of about a hundred moves. A window that is open
// takes them for another machine's, and changes to the last at its next look.
func Fill(tb testing.TB, dir string, n int) {
	tb.Helper()
	require.NoError(tb, os.MkdirAll(filepath.Join(dir, "games"), 0o700))
	for seed := range n {
		game := PlayOn(tb, Dealt(tb, 4, uint64(seed)), grid.MaxMoves)
		text, err := json.Marshal(game.Record())
		require.NoError(tb, err)
		require.NoError(tb, os.WriteFile(filepath.Join(dir, "games", string(game.Record().ID)+".tilewise"), text, 0o600))
	}
}

// Puzzle returns the puzzle of a board and its fault.
func Puzzle(tb testing.TB, text string) puzzle.Puzzle {
	tb.Helper()
	parsed, err := puzzle.Parse(text)
	require.NoError(tb, err)
	return parsed
}
