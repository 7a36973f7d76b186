package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tilewise/internal/base/refusal"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

const (
	andstatusSource = "andstatus/game2048"
	andstatusType   = "org.andstatus.game2048:GameRecord:2"
)

var andstatusMark = regexp.MustCompile(`[{,]\s*"(?i:finalBoard)"\s*:|:\s*"org\.andstatus\.game2048:`)

// andstatusHead is the first value of the file.
type andstatusHead struct {
	Type, Start string
	FinalBoard  andstatusBoard
}

type andstatusBoard struct {
	// Pieces are exponents, in reading order.
	Pieces []int8
	Score  int64
	Time   string
}

// andstatusPly is half a move. The slides of a player's one follow from its direction.
type andstatusPly struct {
	Player, Ply string
	// Seconds count from the game's start. Anything but a number is no reason to refuse a game.
	Seconds json.RawMessage
	Moves   [1]struct {
		Move  string
		First struct {
			Piece  grid.Piece
			Square struct{ X, Y int8 }
		}
		Board *andstatusBoard
	}
}

func (b *andstatusBoard) parse() (twenty48.Board, error) {
	side := int(math.Sqrt(float64(len(b.Pieces))))
	if side == 0 || side*side != len(b.Pieces) {
		return twenty48.Board{}, refusal.New("refusal.board_cells").Number("Cells", len(b.Pieces))
	}
	if err := checkSize(side, side); err != nil {
		return twenty48.Board{}, err
	}
	tiles := make([]string, len(b.Pieces))
	for i, exponent := range b.Pieces {
		tiles[i] = "0"
		if exponent != 0 {
			tiles[i] = strconv.FormatFloat(math.Exp2(float64(exponent)), 'g', -1, 64)
		}
	}
	return twenty48.ParseBoard(strings.Join(tiles, ","))
}

// andstatusGame is a file as far as it has been read.
type andstatusGame struct {
	replay
	line given.Line
	// pushed is the move that waits for its new tile, or nil.
	pushed *grid.Direction
	// seconds are those of the last move.
	seconds float64
}

func parseAndstatus(values []byte) (replay, error) {
	decoder := json.NewDecoder(bytes.NewReader(values))
	var head andstatusHead
	if err := decoder.Decode(&head); err != nil {
		return replay{}, explainAndstatus(err, 0)
	}
	if !strings.EqualFold(head.Type, andstatusType) {
		return replay{}, refusal.New("refusal.andstatus_type").
			Quoting(strings.TrimPrefix(head.Type, "org.andstatus.game2048:"))
	}
	end, err := head.FinalBoard.parse()
	if err != nil {
		return replay{}, err
	}
	game := andstatusGame{line: given.Line{Board: emptyBoard(end.Size())}}
	for {
		var ply andstatusPly
		err := decoder.Decode(&ply)
		if errors.Is(err, io.EOF) {
			return game.finish(&head, end)
		}
		if err != nil {
			return replay{}, explainAndstatus(err, game.line.Next())
		}
		if err := game.take(&ply); err != nil {
			return replay{}, err
		}
	}
}

func explainAndstatus(err error, move int) error {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return refusal.New("refusal.cut")
	case move == 0:
		return refusal.New("refusal.andstatus_head")
	}
	return refusal.New("refusal.given").Number("Move", move)
}

func (g *andstatusGame) take(ply *andstatusPly) error {
	first := &ply.Moves[0]
	tile := given.Tile{
		At:    grid.Cell{Row: first.First.Square.Y, Col: first.First.Square.X},
		Piece: first.First.Piece,
	}
	isTile := strings.EqualFold(first.Move, "place")
	dir, notDirection := grid.ParseDirection(ply.Ply)
	switch {
	case isTile && g.pushed != nil:
		turn := given.Turn{Dir: *g.pushed, Tile: tile}
		g.pushed = nil
		return g.line.Play(turn)
	case g.pushed != nil:
		return refusal.New("refusal.no_tile").Number("Move", g.line.Next())
	case isTile && g.line.Len() == 0:
		err := deal(&g.line, tile)
		g.start.board = g.line.Board
		return err
	case strings.EqualFold(ply.Player, "user") && notDirection == nil:
		g.pushed = &dir
		g.times = append(g.times, g.timeUntil(ply))
		return nil
	case strings.EqualFold(first.Move, "load") && first.Board != nil:
		return g.load(first.Board)
	}
	return refusal.New("refusal.given").Number("Move", g.line.Next())
}

// timeUntil returns how long a move took.
func (g *andstatusGame) timeUntil(ply *andstatusPly) play.Time {
	seconds, err := strconv.ParseFloat(string(ply.Seconds), 64)
	if err != nil {
		return play.Untimed
	}
	took := seconds - g.seconds
	if g.seconds = seconds; took < 0 {
		return play.Untimed // An undo has set its clock back.
	}
	return play.TimeOf(time.Duration(min(took, play.Longest.Duration().Seconds()) * float64(time.Second)))
}

// load begins the game anew, as a record cannot jump from one position to another.
func (g *andstatusGame) load(stated *andstatusBoard) error {
	board, err := stated.parse()
	switch {
	case err != nil || board == g.line.Board:
		return err
	case board.Size() != g.line.Board.Size():
		return refusal.New("refusal.board_size").
			Number("Rows", board.Size()).
			Number("Size", g.line.Board.Size())
	}
	g.start, g.line = position{board, stated.Score}, given.Line{Board: board, Earlier: g.line.Next() - 1}
	g.times = nil
	return nil
}

func (g *andstatusGame) finish(head *andstatusHead, end twenty48.Board) (replay, error) {
	switch {
	case g.pushed != nil:
		return replay{}, refusal.New("refusal.no_tile").Number("Move", g.line.Next())
	case g.line.Board != end:
		return replay{}, refusal.New("refusal.final_board")
	}
	// Earlier files state half of each score. The moves give their own points, but a set position's are stated.
	if gained := g.line.Score; gained > 0 && head.FinalBoard.Score-g.start.score == gained/2 {
		g.start.score *= 2
	}
	if g.line.Earlier > 0 {
		g.warning = refusal.New("refusal.loaded").Number("Move", g.line.Earlier)
	}
	g.source, g.turns = andstatusSource, g.line.Turns()
	g.begun, g.played = dateOf(head.Start), dateOf(head.FinalBoard.Time)
	return g.replay, nil
}

// dateOf is zero for a text that is no date, which is no reason to refuse a game.
func dateOf(text string) time.Time {
	date, err := time.Parse(time.RFC3339, text)
	if year := date.UTC().Year(); err != nil || year < 1 || year > 9999 {
		return time.Time{}
	}
	return date.UTC()
}
