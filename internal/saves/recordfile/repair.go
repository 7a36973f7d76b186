package recordfile

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strconv"

	"tilewise/internal/base/pause"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// A record states the board and the score that its moves lead to. So where damage has changed one character of
// the seed, the given tiles or the moves, the right one can be found by trying: no other ends as stated.

// mostTried is how many moves one search may play, which takes about a second.
const mostTried = 5_000_000

const digits, directions = "0123456789", "UDLR"

// anyText may have a quote in it, unless that ends a value.
const anyText = `"\s*:\s*"((?s:.*?))(?:"\s*[,}]|$)`

var (
	rawSeed  = regexp.MustCompile(`"seed` + anyText)
	rawGiven = regexp.MustCompile(`"given` + anyText)
	rawMoves = regexp.MustCompile(`"moves` + anyText)
)

func rawField(pattern *regexp.Regexp, line []byte) string {
	if match := pattern.FindSubmatch(line); match != nil {
		return string(match[1])
	}
	return ""
}

// repairedCheckpoint returns the game if one other character in its checkpoint makes all of it come true.
func repairedCheckpoint(stated play.Record, line []byte, edits []play.Edit) *play.Game {
	tries := mostTried / (1 + len(line))
	for guess := range guesses(stated, line) {
		pause.Offer()
		if game := restored(withEdits(guess, edits)); game != nil {
			return game
		}
		if tries--; tries < 0 {
			break
		}
	}
	return nil
}

// guesses yields the records that a checkpoint may have been, the likeliest first.
func guesses(stated play.Record, line []byte) iter.Seq[play.Record] {
	return func(yield func(play.Record) bool) {
		const longestMove = 3
		moves := rawField(rawMoves, line)
		if legible := len(rawField(soundMoves, line)); legible < len(moves) {
			for text := range changed(moves, legible-1, legible+longestMove, directions+digits) {
				guess := stated
				if guess.Moves.UnmarshalText([]byte(text)) != nil {
					continue
				}
				if guess.SetTimes(legibleTimes(line)); !yield(guess) {
					return
				}
			}
			return
		}
		// A wrong tile soon leads to a turn that cannot be played.
		const charactersBefore, charactersAfter = 200, 4
		tiles := rawField(rawGiven, line)
		sound := len(playable(stated.Start, tiles))
		alphabet := directions + digits[:twenty48.MaxSize]
		for text := range changed(tiles, sound-charactersBefore, sound+charactersAfter, alphabet) {
			guess := stated
			guess.Given = text
			guess.Format = guess.EarliestFormat()
			if !yield(guess) {
				return
			}
		}
		seed := rawField(rawSeed, line)
		for text := range changed(seed, 0, len(seed), digits) {
			guess := stated
			var err error
			if guess.Seed, err = strconv.ParseUint(text, 10, 64); err == nil && !yield(guess) {
				return
			}
		}
	}
}

// changed yields a text with one character of a span replaced, from the span's end back.
func changed(text string, from, to int, alphabet string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at := min(to, len(text)) - 1; at >= max(from, 0); at-- {
			for _, other := range alphabet {
				if byte(other) != text[at] && !yield(text[:at]+string(other)+text[at+1:]) {
					return
				}
			}
		}
	}
}

// playable returns given tiles up to the first that cannot be played.
func playable(start play.Start, tiles string) given.Turns {
	board, err := twenty48.ReadBoard(start.Board)
	if err != nil {
		return ""
	}
	line := given.Line{Board: board, Score: start.Score}
	for turn := range given.Turns(tiles).All() {
		if line.Play(turn) != nil {
			break
		}
	}
	return line.Turns()
}

// repairedMoves returns a record's moves, with one put right if that makes them end as stated. Otherwise it
// returns as many as can be played.
func repairedMoves(record *play.Record) grid.Moves {
	game, err := play.New(record.Setup, "")
	if err != nil {
		return nil
	}
	playAll(game, record.Moves, false)
	search := moveSearch{end: cmp.Or(record.End, record.Outcome)}
	moves, played := record.Moves, len(game.Record().Moves)
	if search.leadsToEnd(game.State(), moves[played:]) {
		return moves
	}
	for n := min(played, len(moves)-1); n >= 0 && search.tried < mostTried; n-- {
		pause.Offer()
		before := game.At(n)
		for _, other := range movesLike(moves[n], record.Rules.Game) {
			if after, isLegal := before.Next(other); isLegal && search.leadsToEnd(after, moves[n+1:]) {
				return slices.Concat(moves[:n], grid.Moves{other}, moves[n+1:])
			}
		}
	}
	return moves[:played]
}

// movesLike returns those that are written with one other character.
func movesLike(m grid.Move, kind play.Kind) (others grid.Moves) {
	for dir := grid.Up; dir <= grid.Right; dir++ {
		others = append(others, grid.Move{From: m.From, Dir: dir})
	}
	for place := int8(0); kind.Traits().MovesNameACell && place < grid.MaxSide; place++ {
		others = append(others,
			grid.Move{From: grid.Cell{Row: place, Col: m.From.Col}, Dir: m.Dir},
			grid.Move{From: grid.Cell{Row: m.From.Row, Col: place}, Dir: m.Dir})
	}
	return slices.DeleteFunc(others, func(other grid.Move) bool { return other == m })
}

type moveSearch struct {
	end   play.Outcome
	tried int
}

func (s *moveSearch) leadsToEnd(state grid.State, moves grid.Moves) bool {
	for _, m := range moves {
		s.tried++
		var isLegal bool
		if state, isLegal = state.Next(m); !isLegal {
			return false
		}
	}
	return state.Score() == s.end.Score && state.String() == s.end.Board
}
