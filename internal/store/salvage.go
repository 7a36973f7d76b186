package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"tilewise/internal/given"
	"tilewise/internal/refusal"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// lostID stands for a previous game whose ID cannot be read.
const lostID play.ID = "lost"

var (
	errWrongOutcome = refusal.New("refusal.outcome")

	fieldName  = regexp.MustCompile(`"\w+"\s*:`)
	noPrevious = regexp.MustCompile(`"(?:origin|source|copy_of)"\s*:\s*"[\w/-]+"\s*,\s*"best_before"`)
	hasGiven   = regexp.MustCompile(`"format"\s*:\s*2\b|"given"\s*:`)
	hasSeed    = regexp.MustCompile(`"seed"\s*:\s*"\d+"`)
	// soundMoves has the moves up to the first that is not one, and the closing quote if that is all of them.
	soundMoves = regexp.MustCompile(`"moves"\s*:\s*"((?:(?:[0-8][0-8])?[UDLR])*)("?)`)
)

// salvage returns what can be had of a damaged record, or nil. The file is as far as decode came, and cause
// is what stopped it there. The ID stands in for one that cannot be read.
func salvage(text []byte, id play.ID, file *File, cause error) *play.Game {
	// An edit that leads elsewhere than it says may have a changed move, whatever the later ones state.
	if file != nil && (errors.Is(cause, errCutShort) || errors.Is(cause, errWrongOutcome)) {
		return file.Game
	}
	lines := splitValues(text)
	if len(lines) == 1 && !soundMoves.Match(text) {
		return nil
	}
	stated := legibleCheckpoint(lines[0], id)
	if game := provenWhole(stated.Clone(), lines[1:]); game != nil {
		return game
	}
	if file != nil {
		return file.Game
	}
	if stated.Given == "" && hasGiven.Match(lines[0]) {
		return nil // Its moves mean nothing without their tiles.
	}
	return soundStart(stated, lines[0])
}

// splitValues cuts a text before each line that begins an object.
func splitValues(text []byte) [][]byte { return bytes.Split(text, []byte("\n{")) }

// readLegible fills in each field whose value can still be read.
func readLegible[T play.Record | play.Edit](text []byte, into *T) {
	// Each try may read to the end, so a file of nothing but names must not get many.
	const mostFields = 200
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
	stated.Format = stated.RecordFormat()
	if !stated.ID.Valid() {
		stated.ID = id
	}
	if !stated.Previous.Valid() {
		stated.Previous = lostID
	}
	if noPrevious.Match(line) {
		stated.Previous = ""
	}
	stated.Begun, stated.Played = cmp.Or(stated.Begun, stated.Played), cmp.Or(stated.Played, stated.Begun)
	if !stated.Origin.Valid() {
		stated.Origin = play.Imported // It claims nothing.
	}
	return stated
}

// provenWhole returns the game if the damage has spared its moves, as its last stated board then proves.
func provenWhole(record play.Record, edits [][]byte) *play.Game {
	for _, line := range edits {
		var edit play.Edit
		readLegible(line, &edit)
		if !record.Fits(edit) {
			return nil
		}
		record.Apply(edit)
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
	game, _ := play.Restore(record)
	return game
}

// soundStart returns the game as far as the moves of a checkpoint are sound. It is nil if they or the
// start cannot be read.
func soundStart(stated play.Record, line []byte) *play.Game {
	beforeKept, _, _ := bytes.Cut(line, []byte(`"kept"`))
	written := soundMoves.FindSubmatch(beforeKept)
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
	playAll(game, moves, stated.SolverMoves > 0)
	sound := len(game.Record().Moves)
	if isWhole {
		sound = firstWrong(game, moves, cmp.Or(stated.End, stated.Outcome).Board)
	}
	game = game.Along(moves[:sound])
	if stated.End != (play.Outcome{}) {
		game.Seek(max(0, min(stated.Cursor, sound)))
	}
	return withClaimsOf(stated, game)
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

// firstWrong finds a move that damage has turned into another: the first which, put right, leads to
// the stated end. With no such move it returns how many the game has played.
func firstWrong(game *play.Game, moves grid.Moves, end string) int {
	// A wrong line soon comes to a move that cannot be played.
	const reach = 200
	played := len(game.Record().Moves)
	if played == len(moves) && game.State().String() == end {
		return played
	}
	for n := max(0, played-reach); n <= min(played, len(moves)-1); n++ {
		for dir := grid.Up; dir <= grid.Right; dir++ {
			state, legal := game.At(n).Next(grid.Move{From: moves[n].From, Dir: dir})
			if legal && leadsTo(state, moves[n+1:], end) {
				return n
			}
		}
	}
	return played
}

func leadsTo(state grid.State, moves grid.Moves, end string) bool {
	for _, m := range moves {
		var legal bool
		if state, legal = state.Next(m); !legal {
			return false
		}
	}
	return state.String() == end
}

// withClaimsOf puts a game that was played again under the stated record's name, with its counts of help, and
// with its kept lines if they still fit.
func withClaimsOf(stated play.Record, played *play.Game) *play.Game {
	status := played.Record().Status
	status.Played = stated.Played
	status.Undos, status.Hints = max(0, stated.Undos), max(0, stated.Hints)
	status.SolverMoves = max(0, stated.SolverMoves)
	bare := stated
	bare.Status, bare.Moves, bare.Kept = status, played.Record().Moves, nil
	if len(stated.Kept) > 0 {
		full := bare
		full.Moves, full.Kept = slices.Clone(bare.Moves), stated.Kept
		full.Peak, full.Earned = max(status.Peak, stated.Peak), max(status.Earned, stated.Earned)
		if game, err := play.Restore(full); err == nil {
			return game
		}
	}
	game, _ := play.Restore(bare)
	return game
}
