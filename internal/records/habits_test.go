package records

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
)

// shelf saves games a minute apart.
type shelf struct {
	*store.Store
	t     *testing.T
	clock time.Time
}

func newShelf(t *testing.T) *shelf {
	st := store.Open(storage.System(), t.TempDir(), func(saves.Event) {})
	t.Cleanup(func() { require.NoError(t, st.Close()) })
	return &shelf{st, t, play.Now().Add(-24 * time.Hour)}
}

func (s *shelf) add(size, moves int, change func(*play.Record)) play.ID {
	s.clock = s.clock.Add(time.Minute)
	game := playtest.PlayOn(s.t, playtest.Dealt(s.t, size, uint64(s.clock.Unix())), moves)
	record := game.Record()
	record.ID, record.Begun, record.Played = play.IDAt(s.clock, play.RandomName()), s.clock, s.clock
	change(record)
	session.Start(s.Store, game).Close()
	return record.ID
}

func idsOf(games []*play.Game) (ids []play.ID) {
	for _, game := range games {
		ids = append(ids, game.Record().ID)
	}
	return ids
}

func asItIs(*play.Record) {}

func TestAVerdictIsOfTheLatestUnaidedGamesOf4x4HoweverManyOthersFollow(t *testing.T) {
	s := newShelf(t)
	oldest, old := s.add(4, 110, asItIs), s.add(4, 110, asItIs)
	withAnUndo := s.add(4, 110, func(r *play.Record) { r.Undos = 1 })
	s.add(4, 110, func(r *play.Record) { r.Undos = 20 })
	s.add(4, 110, func(r *play.Record) { r.Hints = 1 })
	s.add(4, 110, func(r *play.Record) { r.SolverMoves = 1 })
	latest := s.add(4, 110, asItIs)
	s.add(4, 20, asItIs)
	for range 70 {
		s.add(5, 1, asItIs)
	}
	games := GamesToLearnFrom(t.Context(), s.Store)
	assert.Equal(t, []play.ID{latest, withAnUndo, old}, idsOf(games.Latest))
	assert.Equal(t, []play.ID{oldest}, idsOf(games.Earlier))
	assert.False(t, games.AreAided)
}

func TestGamesWithHelpServeWhereThereAreNoOthers(t *testing.T) {
	s := newShelf(t)
	assert.Empty(t, GamesToLearnFrom(t.Context(), s.Store).Latest)
	helped := s.add(4, 110, func(r *play.Record) { r.Hints = 3 })
	games := GamesToLearnFrom(t.Context(), s.Store)
	assert.Equal(t, []play.ID{helped}, idsOf(games.Latest))
	assert.True(t, games.AreAided)
}
