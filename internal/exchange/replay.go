package exchange

import (
	"cmp"
	"fmt"
	"time"

	"tilewise/internal/base/refusal"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

var errStartingTiles = refusal.New("refusal.start_tiles")

// replay is a game from another app, with each new tile.
type replay struct {
	source string
	start  position
	turns  given.Turns
	times  play.Times
	// begun and played are zero if the format has no dates.
	begun, played time.Time
	warning       error
}

func emptyBoard(size int) twenty48.Board {
	return twenty48.BoardOf(grid.Board{Rows: int8(size), Cols: int8(size)})
}

// replayOf takes from a replay's record only what the other app's file would have given.
func replayOf(file *recordfile.Replayed) (replay, error) {
	record, first := file.Game.Record(), file.Game.At(0)
	if !record.Rules.Game.Traits().TakesGivenTiles {
		return replay{}, refusal.New("refusal.origin").Quoting(string(record.Origin))
	}
	best := file.Game.Along(file.Game.BestLine()).Record()
	return replay{
		source:  record.Source,
		start:   position{twenty48.BoardOf(first.Board()), first.Score()},
		turns:   given.Trace(first, best.Moves),
		times:   best.Times,
		begun:   record.Begun,
		played:  record.Played,
		warning: file.Warning,
	}, checkNames(record)
}

// receive makes a record of a replay, which is the same whatever the settings. One with no move is only a
// position to begin.
func (r Reader) receive(read replay, err error) (Received, error) {
	if err != nil {
		return Received{}, err
	}
	if read.turns == "" {
		game, err := r.beginImported(read.start, nil)
		if err == nil {
			game.Record().Source = read.source
		}
		return Received{Game: game, warning: read.warning}, err
	}
	setup := play.Setup{
		Rules: play.Rules2048(twenty48.Standard(read.start.board.Size())),
		Start: play.Start{Board: read.start.board.String(), Score: read.start.score},
		Given: string(read.turns),
	}
	game, err := play.New(setup, "")
	if err != nil {
		return Received{}, err
	}
	game = game.Along(read.turns.Moves())
	identity := fmt.Appendf(nil, "%s %d %s", setup.Start.Board, setup.Start.Score, setup.Given)
	game.SetIdentity(play.IDFromElsewhere(play.Replay, identity), "", play.Replay)
	record := game.Record()
	record.Source, record.Begun = read.source, cmp.Or(read.begun, record.Begun)
	record.Played = cmp.Or(read.played, record.Begun)
	record.SetTimes(read.times)
	return Received{Game: game, Record: &recordfile.Replayed{Game: game}, warning: read.warning}, nil
}

// deal puts a starting tile on a line that has no turn yet.
func deal(line *given.Line, tile given.Tile) error {
	board, fault := tile.Put(line.Board)
	if fault != nil {
		return errStartingTiles
	}
	line.Board = board
	return nil
}
