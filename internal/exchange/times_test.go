package exchange

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/records"
	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

func millisecondsOf(game *play.Game) (all []int64) {
	for _, took := range game.Record().Times {
		all = append(all, took.Duration().Milliseconds())
	}
	return all
}

// The file is as format 3 was first written, and must open for ever.
func TestFormat3Opens(t *testing.T) {
	record := receive(t, sample(t, "format-3-timed.tilewise")).Game.Record()
	assert.Equal(t, play.TimedFormat, record.Format)
	assert.Equal(t, "6m17.592s", record.Times.Total().String())
	assert.Len(t, record.Times, 194, "with that of its edit")
	assert.Len(t, record.Kept[0].Times, 6)
}

func TestA2048verseReplayGoesOutWithTheTimesThatItCameWith(t *testing.T) {
	text := sample(t, "imports/verse-latin1.vrs")
	game := receive(t, text).Game
	assert.Equal(t, slices.Repeat([]int64{0, 13312, 1, 2, 3520, 3}, 2), millisecondsOf(game))
	const head = len("4x4-1_") + 3*startingTiles
	assert.Equal(t, strings.TrimSpace(text[head:]), asVerse(t, receive(t, exported(t, game)).Game)[head:])

	long := playtest.Long(t, int(play.Longest)+1)
	times := make(play.Times, len(long.Record().Moves))
	for move := range times {
		times[move] = play.Time(move)
	}
	long.Record().SetTimes(times)
	assert.Equal(t, times, receive(t, asVerse(t, long)).Game.Record().Times)
}

func TestAndstatusCountsItsSecondsFromTheStart(t *testing.T) {
	parts := strings.Split(asAndstatus(playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 5)), `"seconds":100`)
	text := parts[0]
	for i, seconds := range strings.Fields(`0 0 1 1 1 1 "x" 2 0 0 1e99 0`) {
		text += `"seconds":` + seconds + parts[i+1]
	}
	second := play.TimeOf(time.Second)
	want := play.Times{second, play.TimeOf(0), play.Untimed, play.Untimed, play.Longest}
	assert.Equal(t, want, receive(t, text).Game.Record().Times)
}

func onlyGame(t *testing.T, st *store.Store) *play.Record {
	t.Helper()
	table := records.Load(t.Context(), st)
	require.Len(t, table, 1)
	game, err := st.Read(table[0].ID)
	require.NoError(t, err)
	return game.Record()
}

func TestCopiesThatDifferInTheirTimesAreOneGameWhichKeepsThem(t *testing.T) {
	bare := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60)
	timed := playtest.Timed(upTo(bare, 40))
	for _, write := range []func(*play.Game) string{
		func(game *play.Game) string { return asVerse(t, game) },
		func(game *play.Game) string { return exported(t, game) },
	} {
		for _, order := range [][]*play.Game{
			{timed, upTo(bare, 40)}, {upTo(bare, 40), timed}, {timed, bare}, {bare, timed},
		} {
			st := newStore(t)
			join(t, st, write(order[0]))
			if joined := join(t, st, write(order[1])); order[1] != bare {
				assert.Equal(t, copies.Known, joined)
			}
			assert.Equal(t, timed.Record().Times, onlyGame(t, st).Times)
		}
	}
}

func TestTimesCostTwoBytesAMove(t *testing.T) {
	game := playtest.Long(t, 1000)
	bare := exported(t, game)
	assert.Len(t, exported(t, playtest.Timed(game)), len(bare)+2*1000+len(`,"times":""`))
}

func TestAGameThatIsOpenTakesTheTimesOfItsReplayButNotItsName(t *testing.T) {
	st, game := newStore(t), playtest.PlayOn(t, playtest.Dealt(t, 4, 1), grid.MaxMoves)
	finished := playtest.Timed(upTo(game, game.Record().Cursor))
	game.Seek(11)
	playing := session.Start(st, game)
	for _, choice := range []int{1, 0} {
		require.NoError(t, playing.Play(playtest.Legal(playing.Snapshot().State)[choice], play.Untimed))
		_, joined, err := Join(st.NewBatch(), receive(t, asVerse(t, finished)).From("mine.vrs").Record)
		require.NoError(t, err)
		require.Equal(t, copies.Known, joined)
	}
	playing.CountHint()
	playing.Close()
	require.NoError(t, st.Flush())
	saved, err := st.Read(playing.ID())
	require.NoError(t, err)
	assert.Equal(t, finished.Record().Times, saved.Along(saved.BestLine()).Record().Times, "it is a kept line")
	assert.Empty(t, saved.Record().File)
}
