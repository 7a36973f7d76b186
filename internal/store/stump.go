package store

import (
	"bytes"
	"encoding/json"
	"fmt"

	"tilewise/logic/play"
)

// replayStump returns the game as far as the moves go in a first line that is cut short, or nil if it ends before them.
func replayStump(text []byte) *play.Game {
	const key = `"moves":"`
	head, rest, found := bytes.Cut(text, []byte(key))
	written, _, _ := bytes.Cut(rest, []byte(`"`))
	var stated play.Record
	if !found || json.Unmarshal(fmt.Appendf(nil, `%s%s%s"}`, head, key, bytes.TrimRight(written, "0123456789")), &stated) != nil || stated.Format != play.Format {
		return nil
	}
	game, err := play.New(stated.Setup, stated.Player)
	if err != nil {
		return nil
	}
	step := game.Play
	if stated.SolverMoves > 0 {
		step = game.PlayForSolver // There is no telling which moves were the player's.
	}
	for _, m := range stated.Moves {
		if _, err := step(m); err != nil {
			return nil
		}
	}
	reached := game.Seek(max(0, min(stated.Cursor, len(stated.Moves)))).Status
	reached.Played, reached.Undos, reached.Hints, reached.SolverMoves = stated.Played, stated.Undos, stated.Hints, stated.SolverMoves
	stated.Status = reached
	game, _ = play.Restore(stated)
	return game
}
