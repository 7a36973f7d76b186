package records

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/levels"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

var march1 = Date{2027, time.March, 1}

func localNoon(date Date) time.Time {
	return time.Date(date.Year, date.Month, date.Day, 12, 0, 0, 0, time.Local)
}

// saveAt saves a game with no marks, as a release before them did.
func saveAt(tb testing.TB, st *store.Store, game *play.Game, moves int, begun time.Time) *play.Game {
	tb.Helper()
	record := playtest.PlayOn(tb, game, moves).Record()
	record.ID, record.Begun, record.Played = play.IDAt(begun, play.RandomName()), begun, begun
	save(tb, st, game, 0, false)
	return game
}

// tryAt is saveAt with the mark that a window makes.
func tryAt(tb testing.TB, st *store.Store, game *play.Game, moves int, begun time.Time) *play.Game {
	tb.Helper()
	record := saveAt(tb, st, game, moves, begun).Record()
	st.Note(tryMark(dailyGame{DailyDate(record.Setup), record.Rules.Game}, begun, begun))
	return game
}

func TestADatesGameIsDealtFromItsNumber(t *testing.T) {
	evening := time.Date(2027, 3, 1, 23, 30, 0, 0, time.FixedZone("", -8*3600))
	assert.Equal(t, playtest.Dealt(t, 4, 20270301).Record().Setup, Daily(evening, "").Record().Setup)
	assert.Equal(t, march1, DailyDate(playtest.Dealt(t, 4, 20270301).Record().Setup))
	assert.Zero(t, DailyDate(playtest.Dealt(t, 5, 20270301).Record().Setup))
	assert.Zero(t, DailyDate(playtest.Dealt(t, 4, 11111111).Record().Setup))
}

func TestAPuzzleTheDailyGameAndTheDailyLevelEachKeepTheStreak(t *testing.T) {
	st := newStore(t)
	saveAt(t, st, Daily(march1.Add(-4).Noon(), ""), 1, localNoon(march1.Add(-4)))
	saveAt(t, st, Daily(march1.Add(-3).Noon(), ""), 0, localNoon(march1.Add(-3)))
	saveAt(t, st, Daily(march1.Add(-2).Noon(), ""), 1, localNoon(march1.Add(-2)))
	level := levels.DailyGame(march1.Add(-1).Noon(), "")
	swap, _ := match3.FirstBot.BestMove(level.State())
	_, err := level.Play(swap)
	require.NoError(t, err)
	saveAt(t, st, level, 0, localNoon(march1.Add(-1)))
	NoteKept(st, march1)
	for days, want := range map[int]int{-4: 1, -1: 2, 0: 3, 1: 3, 2: 0} {
		today := LoadToday(t.Context(), st, march1.Add(days))
		assert.Equal(t, want, today.Streak, days)
	}
}

func TestWhatIsPlayedOnAnotherDateKeepsNoStreak(t *testing.T) {
	st, nextMorning := newStore(t), localNoon(march1).Add(13*time.Hour)
	late := tryAt(t, st, Daily(march1.Noon(), ""), 3, nextMorning)
	today := LoadToday(t.Context(), st, march1.Add(1))
	assert.Zero(t, today.Streak)
	assert.Equal(t, NotBegun, today.Games[play.Twenty48].Standing)
	assert.Equal(t, late.Record().ID, Load(t.Context(), st).Calendar(play.Twenty48)[march1].ID)
}

func TestAGameOfAnyDateIsResumed(t *testing.T) {
	for _, days := range []int{-400, -1, 1, 400} {
		st := newStore(t)
		try := tryAt(t, st, Daily(march1.Noon(), ""), 3, localNoon(march1.Add(days)))
		assert.Equal(t, try.Record().ID, TakeUp(t.Context(), st, playtest.Dealt(t, 4, 20270301)), days)
	}
}

func TestALinkThatAnEarlierReleaseDealtLateIsResumed(t *testing.T) {
	st, date := newStore(t), Date{2021, time.March, 1}
	try := saveAt(t, st, playtest.Dealt(t, 4, 20210301), 30, localNoon(date.Add(3)))
	assert.Equal(t, try.Record().ID, TakeUp(t.Context(), st, playtest.Dealt(t, 4, 20210301)))
	assert.Equal(t, try.Record().ID, LoadFirstTry(t.Context(), st, date, play.Twenty48).Entry.ID)
}

func TestDeletingTriesPromotesNoOtherAndKeepsTheStreak(t *testing.T) {
	for name, add := range map[string]func(testing.TB, *store.Store, *play.Game, int, time.Time) *play.Game{
		"marked": tryAt, "of an earlier release": saveAt,
	} {
		st, noon := newStore(t), localNoon(march1)
		first := add(t, st, Daily(noon, ""), grid.MaxMoves, noon)
		second := add(t, st, Daily(noon, ""), grid.MaxMoves, noon.Add(time.Hour))
		if name == "marked" {
			NoteKept(st, march1)
		}
		require.NoError(t, Delete(st, first.Record().ID))
		table := Load(t.Context(), st)
		assert.Empty(t, table.Calendar(play.Twenty48), name)
		assert.Zero(t, table.Stats().Games, name)

		require.NoError(t, Delete(st, second.Record().ID))
		third := Daily(noon, "")
		assert.Empty(t, TakeUp(t.Context(), st, third), name)
		assert.Equal(t, play.Branch, third.Record().Origin, name)
		today := LoadToday(t.Context(), st, march1)
		assert.Equal(t, FirstTry{Standing: Over}, today.Games[play.Twenty48], name)
		assert.Equal(t, 1, today.Streak, name)
	}
}

func TestTheFirstTryIsTheFirstToHaveAMove(t *testing.T) {
	st, noon := newStore(t), localNoon(march1)
	dealtFirst := saveAt(t, st, Daily(noon, ""), 3, noon)
	movedFirst := tryAt(t, st, Daily(noon, ""), 3, noon.Add(time.Minute))
	st.Note(tryMark(dailyGame{march1, play.Twenty48}, dealtFirst.Record().Begun, noon.Add(time.Hour)))
	first := LoadFirstTry(t.Context(), st, march1, play.Twenty48)
	assert.Equal(t, Open, first.Standing)
	assert.Equal(t, movedFirst.Record().ID, first.Entry.ID)
}

// readCounter counts the records that are read.
type readCounter struct {
	storage.Files
	records int
}

func (c *readCounter) Read(path string, limit int64) ([]byte, error) {
	if filepath.Base(filepath.Dir(path)) == "games" {
		c.records++
	}
	return c.Files.Read(path, limit)
}

func TestTodayReadsOnlyTheGamesOfAFewDays(t *testing.T) {
	const days = 60
	disk := &storage.Memory{}
	st := store.Open(disk, "data", nil)
	for back := range days {
		noon := localNoon(march1.Add(-back))
		saveAt(t, st, Daily(noon, ""), 1, noon)
		saveAt(t, st, playtest.Dealt(t, 4, uint64(back)), 1, noon.Add(time.Hour))
	}
	assert.Equal(t, days, LoadToday(t.Context(), st, march1).Streak)
	require.NoError(t, st.Close())

	counter := &readCounter{Files: disk}
	st = store.Open(counter, "data", nil)
	assert.Equal(t, days, LoadToday(t.Context(), st, march1).Streak)
	require.NoError(t, st.Close())
	// Three days lie around each of the date, now and the last day missed. Any listing looks at the games with a spare.
	const nearby, withSpares = 3 * 3 * 2, 16
	assert.LessOrEqual(t, counter.records, nearby+withSpares)
}

// BenchmarkToday is for a player with 20,000 games, twenty a day, who has kept every day.
func BenchmarkToday(b *testing.B) {
	const days, gamesADay = 1000, 20
	dir := b.TempDir()
	require.NoError(b, os.Mkdir(filepath.Join(dir, "games"), 0o700))
	for i := range days * gamesADay {
		begun := localNoon(march1.Add(-i / gamesADay)).Add(time.Duration(i%gamesADay) * time.Minute)
		game := playtest.Dealt(b, 4, uint64(i))
		if i%gamesADay == 0 {
			game = Daily(begun, "")
		}
		record := playtest.PlayOn(b, game, grid.MaxMoves).Record()
		record.ID, record.Begun, record.Played = play.IDAt(begun, play.RandomName()), begun, begun
		text, err := (&recordfile.Replayed{Game: game}).Copy().Encode()
		require.NoError(b, err)
		require.NoError(b, os.WriteFile(filepath.Join(dir, "games", string(record.ID)+recordfile.Extension), text, 0o600))
	}
	st := store.Open(storage.System(), dir, nil)
	defer func() { require.NoError(b, st.Close()) }()
	begun := time.Now()
	require.Equal(b, days, LoadToday(b.Context(), st, march1).Streak)
	first := time.Since(begun)
	for b.Loop() {
		require.Equal(b, days, LoadToday(b.Context(), st, march1).Streak)
	}
	b.ReportMetric(float64(first.Milliseconds()), "first-ms")
}
