package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"tilewise/logic/grid"
	"tilewise/logic/internal/endgame"
)

// link is a snake of some held tiles, the last of which has the exponent target.
type link struct {
	held, target int
	last         bool
}

// chain takes a snake from a full first row to the largest tile. Each link's merge leads into another
// link. The solver tries them in this order, so that the fewest tiles are held.
var chain = []link{
	{held: 5, target: 9},
	{held: 5, target: 8},
	{held: 5, target: 7},
	{held: 5, target: 6},
	{held: 5, target: 5},
	{held: 6, target: 9, last: true},
	{held: 6, target: 8},
	{held: 6, target: 7},
	{held: 6, target: 6},
}

const (
	// positionWorth keeps a position if it saves one game in 30 million. That sets the size of the digests.
	positionWorth = 3e-8
	starts        = 300_000
)

func (l link) String() string { return fmt.Sprintf("snake-%d-to-%d", l.held, 1<<l.target) }

func (l link) recipe() *endgame.Recipe {
	board := grid.Board{Rows: side, Cols: side}
	for rank, cell := range snake[:l.held] {
		at := grid.Cell{Row: int8(cell / side), Col: int8(cell % side)}
		board.Set(at, grid.Piece(l.target+l.held-1-rank))
	}
	return &endgame.Recipe{Board: board, Last: l.last, Starts: starts, Worth: positionWorth}
}

// distil writes the digests of some links to one file. Each is also kept in a folder, and made only once.
func distil(links []link, dir, out string) error {
	var all bytes.Buffer
	for _, l := range links {
		path := filepath.Join(dir, l.String())
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			if err := l.distil(path); err != nil {
				return err
			}
		}
		packed, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		all.Write(packed)
	}
	log.Printf("%s: %.1f MB", out, float64(all.Len())/1e6)
	return atomic.WriteFile(out, &all)
}

func (l link) distil(path string) error {
	begun := time.Now()
	digest, yield := endgame.Distil(l.recipe())
	log.Printf("%s, %.0f s: kept %d of %d positions, which loses %.3f%% and leaves %.1f moves to the search",
		l, time.Since(begun).Seconds(), yield.Kept, yield.Positions, 100*yield.Lost, yield.Unknown)
	var packed bytes.Buffer
	if err := digest.Write(&packed); err != nil {
		return err
	}
	return atomic.WriteFile(path, &packed)
}
