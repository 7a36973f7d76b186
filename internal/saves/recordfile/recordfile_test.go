package recordfile_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/saves/recordfile"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// played returns a copy of one and the same game after some moves, with a history of its own.
func played(t *testing.T, moves int, last ...grid.Move) *recordfile.Copy {
	t.Helper()
	game := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), moves)
	for _, m := range last {
		_, err := game.Play(m)
		require.NoError(t, err)
	}
	c := recordfile.NewCopy(game.Record())
	c.ID, c.Begun, c.Played = "game", time.Unix(1, 0).UTC(), time.Unix(2, 0).UTC()
	return c
}

// parted returns two copies that differ in their last move.
func parted(t *testing.T) (one, other *recordfile.Copy) {
	t.Helper()
	legal := playtest.Legal(playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 10).State())
	return played(t, 10, legal[0]), played(t, 10, legal[1])
}

func encoded(t *testing.T, c *recordfile.Copy) string {
	t.Helper()
	text, err := c.Encode()
	require.NoError(t, err)
	return string(text)
}

func TestWithNoHistoryInCommonTheMovesDecide(t *testing.T) {
	short, long := played(t, 5), played(t, 10)
	assert.Equal(t, recordfile.Ahead, long.Against(short))
	assert.Equal(t, recordfile.Behind, short.Against(long))
	assert.Equal(t, recordfile.Same, short.Against(played(t, 5)))
	assert.Equal(t, recordfile.Ahead, short.Against(nil))
	one, other := parted(t)
	assert.Equal(t, recordfile.Parted, one.Against(other))
}

func TestALineThatThePlayerTookBackIsBehindTheOneThatReplacedIt(t *testing.T) {
	undone, replacing := parted(t)
	replacing.History = undone.History.After("later")
	assert.Equal(t, recordfile.Ahead, replacing.Against(undone))
	assert.Equal(t, recordfile.Behind, undone.Against(replacing))
}

func TestEveryMachineGivesAForkTheSameID(t *testing.T) {
	one, other := parted(t)
	_, elsewhere := parted(t)
	other.ForkFrom(one)
	elsewhere.ForkFrom(one)
	assert.Equal(t, other.ID, elsewhere.ID)
	assert.NotEqual(t, one.ID, other.ID)
	assert.Len(t, recordfile.Distinct([]*recordfile.Copy{one, other}), 2)
}

func TestTheChecksumTellsAChangedFile(t *testing.T) {
	text := encoded(t, played(t, 10))
	assert.True(t, recordfile.IsAsWritten([]byte(text)))
	assert.False(t, recordfile.IsAsWritten([]byte(strings.Replace(text, `"seed":"1"`, `"seed":"2"`, 1))))
}

func TestTheFieldsOfALaterVersionOutlastASave(t *testing.T) {
	const later = `"mood":{"of":["a","b"]}`
	text := strings.Replace(encoded(t, played(t, 10)), `"seed"`, later+`,"seed"`, 1)
	replayed, err := recordfile.Decode([]byte(text))
	require.NoError(t, err)
	for _, c := range []*recordfile.Copy{replayed.Copy(), recordfile.Skim([]byte(text))} {
		again := encoded(t, c)
		assert.Equal(t, 1, strings.Count(again, later))
		assert.True(t, recordfile.IsAsWritten([]byte(again)))
		assert.Equal(t, again, encoded(t, recordfile.Skim([]byte(again))))
		assert.Contains(t, string(c.Rescue()), later)
	}
}

func TestAnUnknownFieldThatIsHugeIsNotCarriedAlong(t *testing.T) {
	plain := encoded(t, played(t, 10))
	text := strings.Replace(plain, `"seed"`, `"junk":"`+strings.Repeat("x", 100_000)+`","seed"`, 1)
	assert.Equal(t, plain, encoded(t, recordfile.Skim([]byte(text))))
}

func TestANullIsNamedButTheWordInAPlayersNameIsText(t *testing.T) {
	c := played(t, 60) // Long enough for a 4 to have come.
	c.Player = `"x":null`
	replayed, err := recordfile.Decode([]byte(encoded(t, c)))
	require.NoError(t, err)
	assert.NoError(t, replayed.Warning)
	assert.Equal(t, c.Player, replayed.Game.Record().Player)

	text := strings.Replace(encoded(t, c), `"four_chance":0.1`, `"four_chance":null`, 1)
	replayed, err = recordfile.Decode([]byte(text))
	require.NoError(t, err)
	assert.ErrorContains(t, replayed.Warning, "refusal.null_chance")
	assert.Equal(t, c.Setup, replayed.Game.Record().Setup)
}

func TestAFirstBoardInAPastedFormIsRefusedButASavedOneLosesNoMove(t *testing.T) {
	const board = "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,4"
	game := playtest.PlayOn(t, playtest.Typed(t, board), 10)
	text := []byte(
		strings.Replace(encoded(t, recordfile.NewCopy(game.Record())), board, "1100000000000002", 1),
	)
	_, err := recordfile.Decode(text)
	require.ErrorContains(t, err, "refusal.notation")

	recovered, _ := recordfile.Recover(text, "game")
	require.NotNil(t, recovered)
	assert.Equal(t, game.Record(), recovered.Game.Record())
}

func TestDamageInAnyTimesCostsNoMoveAndMakesUpNoTime(t *testing.T) {
	text, err := os.ReadFile("../../exchange/testdata/format-3-timed.tilewise")
	require.NoError(t, err)
	whole, err := recordfile.Decode(text)
	require.NoError(t, err)
	want := whole.Game.Record()
	for _, field := range regexp.MustCompile(`"times":"(\w+",)`).FindAllSubmatchIndex(text, -1) {
		for at := max(field[2], field[3]-16); at < field[3]; at++ {
			for _, with := range []string{"?", `"`, ",", ""} {
				damaged := slices.Concat(text[:at], []byte(with), text[at+1:])
				recovered, _ := recordfile.Recover(damaged, "game")
				got := recovered.Game.Record()
				require.Equal(t, want.Moves, got.Moves, "%q at %d", with, at)
				require.Equal(t, want.Kept[0].Moves, got.Kept[0].Moves)
				for move, took := range got.Times {
					require.Contains(t, []play.Time{play.Untimed, want.Times[move]}, took)
				}
			}
		}
	}
}
