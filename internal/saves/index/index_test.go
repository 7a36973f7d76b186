package index

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/bests"
	"tilewise/internal/saves/datadir"
	"tilewise/logic/play"
)

const slot play.Slot = "2048-4x4"

func newFolder() *datadir.Folder {
	return &datadir.Folder{Files: &storage.Memory{}, Dir: "data", Events: &saves.Events{}}
}

func markOf(id play.ID, cause Cause, best int64) Mark {
	return Mark{
		Slot:   slot,
		Game:   func() play.ID { return id },
		Cause:  cause,
		Earned: bests.Scores{Best: best},
	}
}

func save(t *testing.T, folder *datadir.Folder, mark Mark) {
	t.Helper()
	keeper := NewKeeper(folder)
	keeper.Mark(mark)
	require.NoError(t, keeper.Save())
}

func savedIn(folder *datadir.Folder) Entry { return NewKeeper(folder).Latest().Slots[slot] }

func TestOnlyPlayTakesASlotFromAGameThatHasComeMeanwhile(t *testing.T) {
	for cause, current := range map[Cause]play.ID{Resumed: "theirs", Played: "ours", Chosen: "ours"} {
		folder := newFolder()
		save(t, folder, markOf("theirs", Played, 900))
		save(t, folder, markOf("ours", cause, 100))
		assert.Equal(t, current, savedIn(folder).Current)
		assert.EqualValues(t, 900, savedIn(folder).Best)
	}
}

func TestAnOfferStandsUntilItsGameHasBeenOpened(t *testing.T) {
	folder := newFolder()
	save(t, folder, markOf("offered", Offered, 0))
	window := NewKeeper(folder)
	window.Mark(markOf("other", Chosen, 0))
	assert.EqualValues(t, "offered", window.Latest().Slots[slot].Current)
	window.NoteOpened("offered")
	assert.EqualValues(t, "other", window.Latest().Slots[slot].Current)
}

func TestACorrectionLowersNoBestThatWasSetAfterItLooked(t *testing.T) {
	for setMeanwhile, want := range map[int64]int64{0: 100, 900: 900} {
		folder := newFolder()
		save(t, folder, markOf("game", Played, 500))
		keeper := NewKeeper(folder)
		correction := keeper.Latest().Correction(slot)
		correction.Now.Best = 100
		save(t, folder, markOf("game", Played, setMeanwhile))
		keeper.Correct(correction)
		require.NoError(t, keeper.Save())
		assert.Equal(t, want, savedIn(folder).Best)
	}
}

func TestWhichGameASlotReopens(t *testing.T) {
	daysAgo := func(days int) time.Time { return time.Now().AddDate(0, 0, -days) }
	begun := daysAgo(9)
	current := &summary{id: "current", begun: begun, played: daysAgo(5), reached: 500}
	for name, c := range map[string]struct {
		other    summary
		isChosen bool
	}{
		"played before":           {summary{played: daysAgo(6)}, false},
		"played since":            {summary{played: daysAgo(1)}, true},
		"only dealt since":        {summary{played: daysAgo(1), isUnplayed: true}, false},
		"a friend's":              {summary{played: daysAgo(1), isFromElsewhere: true}, false},
		"a lower fork since":      {summary{played: daysAgo(1), begun: begun, isFork: true, reached: 400}, false},
		"a higher fork before":    {summary{played: daysAgo(6), begun: begun, isFork: true, reached: 600}, true},
		"by a clock that is fast": {summary{played: daysAgo(-1)}, true},
	} {
		c.other.id = "other"
		catalog := Catalog{games: map[play.ID]*summary{"current": current}}
		entry := Entry{Current: "current", Since: begun}
		chosen := catalog.candidates([]*summary{current, &c.other}, entry, true).choose(entry, daysAgo(5))
		assert.Equal(t, c.isChosen, chosen.Current == "other", name)
	}
}
