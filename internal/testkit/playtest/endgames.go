package playtest

import (
	_ "embed" // For endgames.
	"encoding/csv"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

//go:embed endgames.tsv
var endgames string

// Endgame is a position of 4×4, with the chances from 0 to 1 that a separate program computed for it.
// A direction that is blocked, or that shifts a large tile, has 0.
type Endgame struct {
	Board   string
	Goal    int64
	Chances [4]float64
}

// Endgames returns some that people meet.
func Endgames(tb testing.TB) (known []Endgame) {
	tb.Helper()
	reader := csv.NewReader(strings.NewReader(endgames))
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	require.NoError(tb, err)
	for _, row := range rows[1:] {
		e := Endgame{Board: row[0]}
		e.Goal, err = strconv.ParseInt(row[1], 10, 64)
		require.NoError(tb, err)
		for dir := range e.Chances {
			e.Chances[dir], err = strconv.ParseFloat(strings.Replace(row[2+dir], "-", "0", 1), 64)
			require.NoError(tb, err)
		}
		known = append(known, e)
	}
	return known
}
