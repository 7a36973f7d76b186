package index

import (
	"cmp"
	"context"
	"hash/crc32"
	"slices"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/bests"
	"tilewise/internal/saves/datadir"
	"tilewise/logic/play"
)

// summary is what the index can need of a record.
type summary struct {
	id    play.ID
	stamp storage.Stamp
	// slot is "" for a file that is of no use.
	slot          play.Slot
	opening       Opening
	seed          uint64
	begun, played time.Time
	// reached is the score of its best line.
	reached                             int64
	isUnplayed, isFromElsewhere, isFork bool
	variant                             bests.Variant
	// scores count for a game from elsewhere only once it is marked as the player's.
	scores bests.Scores
	// isSound is false for a file that may have set a best which it no longer shows.
	isSound bool
	// isProven is true once a replay has given its best.
	isProven bool
}

func summarise(id play.ID, found *datadir.Reading) *summary {
	s := &summary{id: id, stamp: found.Stamp, isSound: found.Sound() != nil, isProven: found.Game != nil}
	if c := found.Copy; c != nil {
		best, _ := c.BestOutcome()
		s.slot, s.opening, s.seed = c.Rules.Slot(), OpeningOf(c.Start), c.Seed
		s.begun, s.played, s.reached = c.Begun, c.Played, best.Score
		s.isUnplayed, s.isFromElsewhere, s.isFork = c.IsUnplayed(), c.Origin.IsFromElsewhere(), c.CopyOf != ""
		s.variant, s.scores = bests.VariantOf(c.Rules), bests.OfClaimed(&c.Record, true)
	}
	if found.Failure != nil {
		s.stamp = storage.Stamp{} // The next try may work.
	}
	return s
}

// Catalog knows the records, so that each is read again only when it changes. It is for one goroutine at a time.
type Catalog struct {
	Folder *datadir.Folder

	games map[play.ID]*summary
	// claims are the names of the games that the player has marked as their own, in order.
	claims []string
}

// Update makes the catalog that of these games, and reports whether it got through them.
func (c *Catalog) Update(ctx context.Context, ids []play.ID, skim func(path string) *datadir.Reading) bool {
	claims, err := c.Folder.Names(datadir.MarksName)
	if err != nil {
		return false
	}
	games := make(map[play.ID]*summary, len(ids))
	for _, id := range ids {
		if ctx.Err() != nil {
			return false
		}
		games[id] = c.games[id]
		if games[id] == nil || c.hasChanged(games[id]) {
			games[id] = summarise(id, skim(c.Folder.RecordPath(id)))
		}
	}
	c.games, c.claims = games, claims
	return true
}

func (c *Catalog) hasChanged(known *summary) bool {
	stamp, err := c.Folder.Stat(c.Folder.RecordPath(known.id))
	stamp.OnlineOnly = known.stamp.OnlineOnly // A file that has only left the disk need not be fetched again.
	return err != nil || stamp != known.stamp
}

// bySlot returns the games that are the player's.
func (c *Catalog) bySlot() map[play.Slot][]*summary {
	slots := map[play.Slot][]*summary{}
	for _, game := range c.games {
		if game.slot != "" && (!game.isFromElsewhere || c.isClaimed(game.id)) {
			slots[game.slot] = append(slots[game.slot], game)
		}
	}
	return slots
}

func (c *Catalog) isClaimed(id play.ID) bool {
	_, isMarked := slices.BinarySearch(c.claims, string(id))
	return isMarked && !id.IsReplay()
}

// Bests returns those of a slot's records. One that claims more than the known best has to prove it.
func (c *Catalog) Bests(slot play.Slot, known bests.Scores) bests.Scores {
	return c.bestsOf(c.bySlot()[slot], known)
}

func (c *Catalog) bestsOf(games []*summary, known bests.Scores) (scores bests.Scores) {
	variants := map[bests.Variant][]*summary{}
	for _, game := range games {
		variants[game.variant] = append(variants[game.variant], game)
	}
	for variant, rivals := range variants {
		byBest := func(a, b *summary) int { return cmp.Compare(a.scores.In(variant), b.scores.In(variant)) }
		best := slices.MaxFunc(rivals, byBest)
		for best.scores.In(variant) > known.In(variant) && !best.isProven {
			*best = *summarise(best.id, c.Folder.ReplayGame(best.id))
			best = slices.MaxFunc(rivals, byBest)
		}
		scores = scores.With(best.scores)
	}
	return scores
}

// Before returns the game that was begun last before a time, or "".
func (c *Catalog) Before(slot play.Slot, begun time.Time) (id play.ID) {
	var latest time.Time
	for _, game := range c.games {
		isEarlier := game.slot == slot && !game.isFromElsewhere && game.begun.Before(begun)
		if isEarlier && game.begun.After(latest) {
			id, latest = game.id, game.begun
		}
	}
	return id
}

// Opening is the same for games that begin on the same board.
type Opening uint32

// OpeningOf returns that of a game's start.
func OpeningOf(start play.Start) Opening { return Opening(crc32.ChecksumIEEE([]byte(start.Board))) }

// ByOpening returns all games.
func (c *Catalog) ByOpening() map[Opening][]play.ID {
	ids := map[Opening][]play.ID{}
	for id, game := range c.games {
		ids[game.opening] = append(ids[game.opening], id)
	}
	return ids
}
