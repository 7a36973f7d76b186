package exchange

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
)

func newStore(t *testing.T) *store.Store {
	st := store.Open(&storage.Memory{}, "data", nil)
	t.Cleanup(func() { require.NoError(t, st.Close()) })
	return st
}

// playOn makes a number of moves. Each is the legal one at this place in the order of preference, if there is one.
func playOn(t *testing.T, game *play.Game, moves, preference int) *play.Game {
	for range moves {
		legal := playtest.Legal(game.State())
		_, err := game.Play(legal[preference%len(legal)])
		require.NoError(t, err)
	}
	return game
}

func upTo(game *play.Game, moves int) *play.Game { return game.Along(game.Record().Moves[:moves]) }

func exported(t *testing.T, game *play.Game) string {
	text, err := Export(game, `../Zoë,"grid":`)
	require.NoError(t, err)
	return string(text)
}

func join(t *testing.T, st *store.Store, text string) copies.Joined {
	received, err := reader.Parse([]byte(text))
	require.NoError(t, err)
	_, joined, err := Join(st.NewBatch(), received.Record)
	require.NoError(t, err)
	return joined
}

func movesInTable(t *testing.T, st *store.Store) (moves []int) {
	for _, entry := range records.Load(t.Context(), st) {
		moves = append(moves, entry.Moves)
	}
	return moves
}

func TestAFriendsGameJoinsTheTableOnceAndNeverAsItsPlayersOwn(t *testing.T) {
	st, game := newStore(t), playOn(t, playtest.Dealt(t, 4, 1), 10, 0)
	assert.Equal(t, copies.Added, join(t, st, exported(t, game)))
	tampered := strings.NewReplacer(`"id":"2`, `"id":"3`, `"peak":`, `"peak":999`).Replace(exported(t, game))
	assert.Equal(t, copies.Known, join(t, st, tampered))
	assert.Equal(t, game.State().Score(), parse(t, tampered).Peak)
	assert.Equal(t, copies.Further, join(t, st, exported(t, playOn(t, game, 10, 0))))
	assert.Equal(t, []int{20}, movesInTable(t, st))
	assert.Equal(t, copies.Beside, join(t, st, exported(t, playOn(t, upTo(game, 5), 2, 1))))
	assert.Equal(t, []int{20, 7}, movesInTable(t, st))
	st.Refresh()
	assert.Empty(t, st.Index().Slots)

	_, _, err := Join(st.NewBatch(), &recordfile.Replayed{Game: playtest.Dealt(t, 4, 3)})
	assert.Contains(t, words.English(err), "no moves")
}

func TestTheFurtherCopyOfTheOwnGameWinsAndOneThatPartedIsKeptBeside(t *testing.T) {
	st, whole := newStore(t), playOn(t, playtest.Dealt(t, 4, 1), 71, 0)
	first := session.Start(st, playOn(t, playtest.Dealt(t, 4, 2), 3, 0))
	first.Begin(upTo(whole, 11))
	first.Close()

	assert.Equal(t, copies.Known, join(t, st, exported(t, upTo(whole, 5))))
	assert.Equal(t, copies.Further, join(t, st, exported(t, whole)))
	assert.Equal(t, copies.Known, join(t, st, exported(t, whole)))
	received, err := reader.Parse([]byte(exported(t, whole)))
	require.NoError(t, err)
	theirs, err := asFriends(received.Game)
	require.NoError(t, err)
	assert.Equal(t, copies.Known, join(t, st, exported(t, theirs)), "it has come back from a friend")

	other := playOn(t, upTo(whole, 11), 4, 1)
	assert.Equal(t, copies.Beside, join(t, st, exported(t, other)))
	assert.Equal(t, copies.Known, join(t, st, exported(t, other)))
	assert.Equal(t, copies.Further, join(t, st, exported(t, playOn(t, other, 5, 0))))
	assert.Equal(t, []int{71, 20, 3}, movesInTable(t, st))

	st.Refresh()
	resumed := session.Resume(st, playtest.Dealt(t, 4, 9))
	assert.Equal(t, 71, resumed.Snapshot().Moves)
	assert.Equal(t, whole.Best(), resumed.Snapshot().Best)
	assert.Equal(t, play.Fresh, resumed.Snapshot().Origin)
	for range 72 {
		require.True(t, resumed.Undo(false))
	}
	assert.Equal(t, 3, resumed.Snapshot().Moves, "the chain is intact")
}

func TestAFurtherCopyKeepsTheLinesThatItsExportLeftOut(t *testing.T) {
	st, game := newStore(t), playtest.Dealt(t, 4, 1)
	playOn(t, game, 30, 0).Seek(10)
	playOn(t, game, 1, 1)
	require.Len(t, game.Record().Kept, 1)
	session.Start(st, game).Close()

	assert.Equal(t, copies.Further, join(t, st, exported(t, playOn(t, upTo(game, 11), 40, 0))))
	saved, err := st.Read(game.Record().ID)
	require.NoError(t, err)
	assert.Len(t, saved.Record().Moves, 51)
	assert.Equal(t, game.Record().Kept, saved.Record().Kept)
}

func TestANullIsNamedAndTheRecordStillOpens(t *testing.T) {
	withNullChance := strings.NewReplacer(`"four_chance":0.1`, `"four_chance": null`).Replace
	short, long := exported(t, playOn(t, playtest.Dealt(t, 4, 1), 2, 0)), exported(t, playOn(t, playtest.Dealt(t, 4, 1), 60, 0))
	for want, text := range map[string]string{
		`"four_chance" is null, and is read as 0$`:   withNullChance(short),
		`"four_chance" is null, and is read as 0.1$`: withNullChance(long),
		`"hints" is null`: strings.Replace(long, `"hints":0`, `"hints":null`, 1),
	} {
		received, err := reader.Parse([]byte(text))
		require.NoError(t, err)
		assert.Regexp(t, want, words.English(received.Warning()))
	}
	received, err := reader.Parse([]byte(strings.Replace(long, `Zoë`, `\",\"x\":null`, 1)))
	require.NoError(t, err)
	assert.NoError(t, received.Warning())
}
