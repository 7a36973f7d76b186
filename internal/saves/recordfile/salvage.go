package recordfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"tilewise/internal/saves"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// LostID stands for a previous game whose ID cannot be read.
const LostID play.ID = "lost"

// mostFields is far more than a record has. It keeps a file of nothing but names from taking long.
const mostFields = 200

var (
	fieldName  = regexp.MustCompile(`"\w+"\s*:`)
	noPrevious = regexp.MustCompile(`"(?:origin|source|copy_of)"\s*:\s*"[\w/-]+"\s*,\s*"best_before"`)
	// hasGiven also knows the tiles by their place after the start, as format 3 does not say that there are any.
	hasGiven = regexp.MustCompile(`"format"\s*:\s*2\b|"given"\s*:|\}[^{}]{1,16}[UDLR]\d{3}[UDLR]\d{3}`)
	hasSeed  = regexp.MustCompile(`"seed"\s*:\s*"\d+"`)
	// soundMoves has the moves up to the first that is not one, and the closing quote if that is all of them.
	soundMoves = regexp.MustCompile(`"moves"\s*:\s*"((?:(?:[0-8][0-8])?[UDLR])*)("?)`)
)

// salvage returns what can be had of a damaged record, or nil. It takes the game as far as decode found
// it sound, if at all, and what stopped decode there.
func salvage(text []byte, id play.ID, sound *Replayed, cause error) *play.Game {
	if sound != nil && errors.Is(cause, saves.ErrCutShort) {
		return sound.Game
	}
	lines := splitValues(text)
	if len(lines) == 1 && !soundMoves.Match(text) && !rawGiven.Match(text) {
		return nil
	}
	for i, line := range lines {
		lines[i] = withMendedTimes(line)
	}
	stated, edits := legibleCheckpoint(lines[0], id), legibleEdits(lines[1:])
	if game := provenWhole(withEdits(stated, edits)); game != nil {
		return game
	}
	if sound != nil {
		return sound.Game
	}
	// A changed move that was undone later is told only by the checkpoint's own end.
	if len(edits) > 0 {
		if checkpoint := provenWhole(new(stated.Clone())); checkpoint != nil {
			return cmp.Or(restored(withEdits(*checkpoint.Record(), edits)), checkpoint)
		}
	}
	if game := repairedCheckpoint(stated, lines[0], edits); game != nil {
		return game
	}
	if hasGiven.Match(lines[0]) {
		return soundTiles(stated, lines[0])
	}
	return soundStart(stated, lines[0])
}

// splitValues cuts a text before each line that begins an object.
func splitValues(text []byte) [][]byte { return bytes.Split(text, []byte("\n{")) }

// readLegible fills in each field whose value can still be read.
func readLegible[T play.Record | play.Edit](text []byte, into *T) {
	for range mostFields {
		at := fieldName.FindIndex(text)
		if at == nil {
			return
		}
		name := text[at[0]:at[1]]
		text = text[at[1]:]
		var value json.RawMessage
		if decoder := json.NewDecoder(bytes.NewReader(text)); decoder.Decode(&value) == nil {
			text = text[decoder.InputOffset():]
			// A wrong kind of value is left out.
			_ = json.Unmarshal(fmt.Appendf(nil, "{%s%s}", name, value), into)
		}
	}
}

func legibleCheckpoint(line []byte, id play.ID) play.Record {
	var stated play.Record
	readLegible(line, &stated)
	stated.SetTimes(legibleTimes(line))
	for i, kept := range stated.Kept {
		stated.Kept[i].Times = kept.Times.First(len(kept.Moves))
	}
	stated.Format = stated.EarliestFormat()
	if !stated.ID.Valid() {
		stated.ID = id
	}
	if !stated.Previous.Valid() {
		stated.Previous = LostID
	}
	if noPrevious.Match(line) {
		stated.Previous = ""
	}
	stated.Begun, stated.Played = cmp.Or(stated.Begun, stated.Played), cmp.Or(stated.Played, stated.Begun)
	// Earlier versions let a record from outside have its first board in any form that can be pasted.
	if board, err := twenty48.ParseBoard(stated.Start.Board); err == nil {
		stated.Start.Board = board.String()
	}
	if !stated.Origin.Valid() {
		stated.Origin = play.Imported // It claims nothing.
	}
	return stated
}

// ownLine leaves out a checkpoint's kept lines, whose fields have the same names.
func ownLine(checkpoint []byte) []byte {
	beforeKept, _, _ := bytes.Cut(checkpoint, []byte(`"kept"`))
	return beforeKept
}

func legibleEdits(lines [][]byte) []play.Edit {
	edits := make([]play.Edit, len(lines))
	for i, line := range lines {
		readLegible(line, &edits[i])
	}
	return edits
}

// withEdits returns a copy of a record after some edits, or nil if one does not fit.
func withEdits(checkpoint play.Record, edits []play.Edit) *play.Record {
	record := checkpoint.Clone()
	for _, edit := range edits {
		if !record.Fits(edit) {
			return nil
		}
		record.Apply(edit)
	}
	return &record
}

// restored returns the game if all that a record states comes true. It takes nil too.
func restored(record *play.Record) *play.Game {
	if record == nil {
		return nil
	}
	game, _ := play.Restore(*record)
	return game
}

// provenWhole returns the game if the damage has spared its moves or changed only one, as its last stated board
// then proves. It takes nil too.
func provenWhole(record *play.Record) *play.Game {
	if record == nil {
		return nil
	}
	if record.Start.Dealt || record.Start.Board == "" {
		// The seed deals the first board again.
		record.Start = play.Start{Dealt: true}
		dealt, err := play.New(record.Setup, "")
		if err != nil {
			return nil
		}
		record.Start = dealt.Record().Start
	}
	if moves := repairedMoves(record); len(moves) == len(record.Moves) {
		record.Moves = moves
		return restored(record)
	}
	return nil
}

// soundTiles is soundStart for a game with given tiles, whose moves mean nothing past the last that is sound.
func soundTiles(stated play.Record, line []byte) *play.Game {
	tiles := playable(stated.Start, rawField(rawGiven, line))
	if tiles == "" {
		return nil
	}
	if string(tiles) == stated.Given && soundMoves.Match(line) {
		return soundStart(stated, line)
	}
	stated.Given = string(tiles)
	game, err := play.New(stated.Setup, stated.Player)
	if err != nil {
		return nil
	}
	playAll(game, tiles.Moves(), stated.SolverMoves > 0)
	return withClaimsOf(stated, game, legibleTimes(line))
}

// soundStart returns the game as far as the moves of a checkpoint are sound. It is nil if they or the
// start cannot be read.
func soundStart(stated play.Record, line []byte) *play.Game {
	written := soundMoves.FindSubmatch(ownLine(line))
	game, err := play.New(stated.Setup, stated.Player)
	if written == nil || err != nil || game.Record().Setup != stated.Setup {
		return nil
	}
	var moves grid.Moves
	_ = moves.UnmarshalText(written[1]) // The pattern has checked them.
	isWhole := len(written[2]) > 0
	// Only a deal proves its seed. Without one, the dice would put other tiles under the moves.
	isSeedLost := !stated.Start.Dealt && !hasSeed.Match(line)
	if tiles := given.Turns(stated.Given).Len(); isSeedLost && tiles < len(moves) {
		moves, isWhole = moves[:tiles], false
	}
	if isWhole {
		stated.Moves = moves
		moves = repairedMoves(&stated)
	}
	playAll(game, moves, stated.SolverMoves > 0)
	if stated.End != (play.Outcome{}) {
		game.Seek(max(0, min(stated.Cursor, len(game.Record().Moves))))
	}
	return withClaimsOf(stated, game, legibleTimes(line))
}

// playAll stops at a move that cannot be played. If the solver helped, there is no telling with which moves.
func playAll(game *play.Game, moves grid.Moves, solverHelped bool) {
	step := game.Play
	if solverHelped {
		step = game.PlayForSolver
	}
	for _, m := range moves {
		if _, err := step(m); err != nil {
			return
		}
	}
}

// withClaimsOf puts a game that was played again under the stated record's name, with its counts of help and
// its times, and with its kept lines if they still fit.
func withClaimsOf(stated play.Record, played *play.Game, times play.Times) *play.Game {
	status := played.Record().Status
	status.Played = stated.Played
	status.Undos, status.Hints = max(0, stated.Undos), max(0, stated.Hints)
	status.SolverMoves = max(0, stated.SolverMoves)
	bare := stated
	bare.Status, bare.Moves, bare.Kept = status, played.Record().Moves, nil
	bare.SetTimes(times)
	bare.Format = bare.EarliestFormat()
	if len(stated.Kept) > 0 {
		full := bare
		full.Moves, full.Kept = slices.Clone(bare.Moves), stated.Kept
		full.Format = full.EarliestFormat()
		full.Peak, full.Earned = max(status.Peak, stated.Peak), max(status.Earned, stated.Earned)
		if game, err := play.Restore(full); err == nil {
			return game
		}
	}
	game, _ := play.Restore(bare)
	return game
}
