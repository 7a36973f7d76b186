package records

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/puzzle"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

// history saves games as if they were played a minute apart.
type history struct {
	*store.Store
	t     *testing.T
	clock time.Time
}

func newHistory(t *testing.T) *history { return &history{newStore(t), t, time.Now().Add(-time.Hour)} }

func (h *history) add(game *play.Game, moves int) *play.Game {
	record := playtest.PlayOn(h.t, game, moves).Record()
	h.clock = h.clock.Add(time.Minute)
	record.Begun, record.Played = h.clock, h.clock
	save(h.t, h.Store, game, 0, false)
	return game
}

func (h *history) table() Table { return Load(h.t.Context(), h.Store) }

func ids(table Table) (ids []play.ID) {
	for _, e := range table {
		ids = append(ids, e.ID)
	}
	return ids
}

func TestOnlyRealGamesCount(t *testing.T) {
	h := newHistory(t)
	finished := h.add(playtest.Dealt(t, 4, 1), grid.MaxMoves)
	for range 3 {
		h.add(finished.Branch(finished.Record().Cursor-5, ""), grid.MaxMoves)
	}
	h.add(playtest.Dealt(t, 4, 1), grid.MaxMoves) // The same deal, by its code.
	h.add(playtest.Dealt(t, 4, 2), 4)
	falseStartTakenUp := h.add(playtest.Dealt(t, 4, 2), grid.MaxMoves)
	toy := twenty48.Standard(4)
	toy.Goal = 8
	game, err := play.New(play.Deal(play.Rules2048(toy)), "")
	require.NoError(t, err)
	h.add(game, grid.MaxMoves)
	givenUp := h.add(playtest.Dealt(t, 5, 3), 100)
	inPlay := session.Start(h.Store, playtest.PlayOn(t, playtest.Dealt(t, 5, 4), 150))
	defer inPlay.Close()

	want := []play.ID{finished.Record().ID, falseStartTakenUp.Record().ID, givenUp.Record().ID}
	assert.ElementsMatch(t, want, ids(h.table().Only(Real)))
	assert.Equal(t, 3, h.table().Stats().Games)
	assert.Zero(t, h.table().Stats().Wins)
}

func TestAGameThatTwoMachinesForkedCountsOnceAsItsFurthestFork(t *testing.T) {
	h := newHistory(t)
	shared := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 20)
	fork := func() *play.Game { return shared.Along(shared.Record().Moves) }
	stray, finished := fork(), playtest.PlayOn(t, fork(), grid.MaxMoves)
	_, err := stray.Play(playtest.Legal(stray.State())[1])
	require.NoError(t, err)
	save(t, h.Store, stray, 0, false)
	save(t, h.Store, finished, 0, false)
	require.Len(t, h.table(), 2)
	counted := h.table().Only(Real)
	require.Len(t, counted, 1)
	assert.Equal(t, finished.Record().Score, counted[0].Score)
}

func TestTheDailyGameDoesNotMakeAnotherCountAsGivenUp(t *testing.T) {
	h := newHistory(t)
	h.add(playtest.Dealt(t, 4, 1), 105)
	daily := session.Start(h.Store, playtest.PlayOn(t, Daily(time.Now(), ""), 3))
	defer daily.Close()
	assert.Zero(t, h.table().Stats().Games)
}

func TestRetriesTakeOnePlaceAmongTheRecentGames(t *testing.T) {
	h := newHistory(t)
	lost := h.add(playtest.Dealt(t, 4, 1), grid.MaxMoves)
	for range RecentGames {
		h.add(lost.Branch(lost.Record().Cursor-5, ""), grid.MaxMoves)
	}
	recent := h.table().Recent()
	require.Len(t, recent, 2)
	assert.Equal(t, lost.Record().ID, recent[1].ID)
}

// tableOf has a real game for each top tile, a day apart.
func tableOf(topTiles ...int64) (table Table) {
	for day, tile := range topTiles {
		played := time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC)
		table = append(table, Entry{
			Game: play.Twenty48, Origin: play.Fresh, TopTile: tile, Score: 10 * tile, Over: true,
			Played: played, begun: played, isWin: tile >= play.WinningTile,
		})
	}
	table.markRealGames(&index.Index{})
	slices.Reverse(table)
	return table
}

func TestTheStatisticsAreOfTheLatestGamesAndMarkEachFirstTile(t *testing.T) {
	tiles := []int64{8192, 128}
	for range 5 {
		tiles = append(tiles, 512, 1024, 1024, 2048)
	}
	table := tableOf(append([]int64{1024, 2048, 2048}, tiles...)...)
	table[0].findings = &puzzle.Findings{Costs: map[string]int{"trap": 900}}
	table[20].findings = &puzzle.Findings{Costs: map[string]int{"corner": 20, "chain": 25}}
	table[21].findings = &puzzle.Findings{Costs: map[string]int{"corner": 55, "unheard-of": 99}}
	stats := table.Stats()
	assert.Equal(t, []int{25, 8, 20}, []int{stats.Games, stats.Wins, stats.Recent})
	assert.Equal(t, []Made{{8192, 0}, {4096, 0}, {2048, 5}, {1024, 15}, {512, 20}}, stats.Made)
	assert.Equal(t, []Cost{{review.LeavesCorner, 0.75}, {review.BreaksChain, 0.25}}, stats.Costs)
	assert.Equal(t, []Sample{{table[3].Played, 8192}, {table[3].Played, 4096}, {table[1].Played, 2048}}, stats.Firsts)
	assert.Equal(t, table[3], table.Pioneer(""))
	assert.Equal(t, []float64{10240, 15360, 20480, 51200}, RollingMean(stats.Scores, 2)[:4])
}

func TestTheFirstTryAtADailyGameIsResumedAndIsTheOneThatCounts(t *testing.T) {
	h, today := newHistory(t), DateOf(time.Now())
	takeUp := func() (*play.Game, play.ID) {
		dealt := Daily(time.Now(), "")
		return dealt, TakeUp(t.Context(), h.Store, dealt)
	}
	first, try := takeUp()
	require.Empty(t, try)
	h.add(first, 4)
	h.add(playtest.Dealt(t, 4, 1), 4)
	_, try = takeUp()
	assert.Equal(t, first.Record().ID, try)

	h.add(first, grid.MaxMoves)
	second, try := takeUp()
	assert.Empty(t, try)
	assert.Equal(t, play.Branch, second.Record().Origin)
	h.add(second, 9)
	h.add(first.Branch(50, ""), 1)
	_, try = takeUp()
	assert.Equal(t, second.Record().ID, try)
	assert.Equal(t, first.Record().ID, h.table().Calendar(play.Twenty48)[today].ID)
	assert.Len(t, h.table().Only(Dailies), 3)
}

func TestAFriendsGameAndThePlayersFirstTryAtItsDealAreRivals(t *testing.T) {
	h, friends := newHistory(t), playtest.Dealt(t, 4, 1)
	friends.SetIdentity(play.IDFromElsewhere(play.Friend, nil), "Zoë", play.Friend)
	h.add(friends, 30)
	other := h.add(playtest.Dealt(t, 4, 2), 30)
	assert.Empty(t, Rival(t.Context(), h.Store, friends.Record()))
	assert.Empty(t, Rival(t.Context(), h.Store, other.Record()))

	own := h.add(playtest.Dealt(t, 4, 1), 20)
	h.add(playtest.Dealt(t, 4, 1), 50)
	assert.Equal(t, own.Record().ID, Rival(t.Context(), h.Store, friends.Record()))
	assert.Equal(t, friends.Record().ID, Rival(t.Context(), h.Store, own.Record()))
}

func TestASurveyReviewsThePlayersLastTwentyGamesOnceAndNoOthers(t *testing.T) {
	h := newHistory(t)
	var own, reviewed []play.ID
	for seed := range uint64(RecentGames + 2) {
		own = append(own, h.add(playtest.Dealt(t, 4, seed), grid.MaxMoves).Record().ID)
	}
	friends := playtest.Dealt(t, 4, 50)
	friends.SetIdentity(play.IDFromElsewhere(play.Friend, nil), "", play.Friend)
	h.add(friends, grid.MaxMoves)
	h.add(friends.Branch(50, ""), grid.MaxMoves)
	h.add(playtest.Dealt(t, 4, 51), 4)
	save(t, h.Store, playtest.Dealt(t, 4, 52), 101, true)
	coach := func(_ context.Context, game *play.Game) (*review.Report, error) {
		reviewed = append(reviewed, game.Record().ID)
		return &review.Report{Accuracy: 50}, nil
	}
	var latest *Overview
	for range 2 {
		Survey(t.Context(), h.Store, coach, func(overview *Overview) { latest = overview })
		assert.ElementsMatch(t, own[2:], reviewed)
		assert.Len(t, Load(t.Context(), h.Store).Stats().Accuracies, RecentGames)
		require.NotNil(t, latest.Home)
		assert.Zero(t, *latest.Home&^puzzle.InColumn, "the scripted player keeps the bottom left")
	}
}
