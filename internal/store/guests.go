package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"tilewise/internal/given"
	"tilewise/internal/storage"
	"tilewise/logic/play"
)

const digestBytes = 10

// GuestID names a game that was played elsewhere after what tells it from others, so that it gets the same ID
// on every machine.
func GuestID(origin play.Origin, identity []byte) play.ID {
	digest := sha256.Sum256(identity)
	return play.ID(fmt.Sprintf("%s-%x", origin, digest[:digestBytes]))
}

// guestOrigin is no origin at all for the ID of a game that was played here.
func guestOrigin(id play.ID) play.Origin {
	origin, _, _ := strings.Cut(string(id), "-")
	return play.Origin(origin)
}

func isGuest(id play.ID) bool { return guestOrigin(id).Guest() }

// IsReplay reports whether an ID is that of another app's game.
func IsReplay(id play.ID) bool { return guestOrigin(id) == play.Replay }

// opening is the same for games that begin on the same board.
type opening uint32

func openingOf(start play.Start) opening { return opening(crc32.ChecksumIEEE([]byte(start.Board))) }

// AddReplay puts another app's game among the saved ones, and returns the ID of the record that has it. A
// replay has no name or date to be known by, so it is compared with every game that begins as it does.
func (s *Store) AddReplay(replay *play.Game) (play.ID, Joined, error) {
	added := replay.Record()
	var shorter []*reading
	for _, id := range s.beginningLike(added) {
		saved := s.folder.skim(s.folder.record(id))
		switch {
		case saved.version == nil:
		case saved.hasPlayed(added):
			return id, Known, nil
		case id != added.ID && saved.version.isStartOf(added):
			shorter = append(shorter, saved)
		}
	}
	joined, err := s.Add(&File{Game: replay})
	if err != nil || len(shorter) == 0 {
		return added.ID, joined, err
	}
	for _, replaced := range shorter {
		// One that stays is only shown twice.
		if !s.IsOwn(replaced.version.ID) || s.MarkOwn(true, added.ID) == nil {
			_ = s.folder.erase(replaced)
		}
	}
	return added.ID, Further, nil
}

// dropReplaysOf removes each replay that a record has all of, so that a game counts once in whichever order
// the two come. One that is marked as the player's stays beside a friend's record.
func (s *Store) dropReplaysOf(added *version) {
	if names, _ := s.folder.List(s.folder.games()); !slices.ContainsFunc(idsOf(names), IsReplay) {
		return // This spares a look at every record.
	}
	record := s.folder.skim(s.folder.record(added.ID))
	for _, id := range s.beginningLike(&added.Record) {
		if record.version == nil || !IsReplay(id) || added.Origin.Guest() && s.IsOwn(id) {
			continue
		}
		replay := s.folder.skim(s.folder.record(id))
		if replay.version != nil && record.hasPlayed(&replay.version.Record) {
			_ = s.folder.erase(replay)
		}
	}
}

// beginningLike returns the games that may have the same first board, the replays first.
func (s *Store) beginningLike(record *play.Record) (ids []play.ID) {
	s.Refresh()
	defer s.catalog.gate.enter()()
	wanted := openingOf(record.Start)
	for id, e := range s.catalog.entries {
		if e.opening == wanted {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	slices.Reverse(ids)
	return ids
}

// hasPlayed reports whether a saved game has all of a replay's moves and tiles, other than as a copy that
// was made to play on from.
func (r *reading) hasPlayed(replay *play.Record) bool {
	v := r.version
	isCopy := v.Origin != play.Replay && strings.HasPrefix(v.Given, replay.Given)
	beginsAlike := v.Start.Board == replay.Start.Board && v.Start.Score == replay.Start.Score
	if isCopy || !beginsAlike || !v.hasLine(replay.Moves) {
		return false
	}
	if r.replayed().damage != nil {
		return false
	}
	return given.Trace(r.game.At(0), replay.Moves) == given.Turns(replay.Given)
}

// isStartOf reports whether it is a replay that another goes on from.
func (v *version) isStartOf(replay *play.Record) bool {
	isOnlyGiven := v != nil && v.Origin == play.Replay && len(v.Moves) <= given.Turns(v.Given).Len()
	return isOnlyGiven && v.Start == replay.Start && strings.HasPrefix(replay.Given, v.Given)
}

// ownMark is a file of its own, so that a replay's record never changes and its export claims nothing.
func (f folder) ownMark(id play.ID) string { return filepath.Join(f.dir, "own", string(id)) }

// IsOwn reports whether the player has marked a replay as their own.
func (s *Store) IsOwn(id play.ID) bool {
	_, err := s.folder.Stat(s.folder.ownMark(id))
	return err == nil
}

// MarkOwn says whether the player played these replays.
func (s *Store) MarkOwn(isOwn bool, ids ...play.ID) error {
	for _, id := range ids {
		err := storage.Patiently(func() error {
			if isOwn {
				// Some sync tools skip an empty file.
				return s.folder.Replace(s.folder.ownMark(id), []byte("own\n"))
			}
			return s.folder.Remove(s.folder.ownMark(id))
		})
		if err != nil && (isOwn || !errors.Is(err, fs.ErrNotExist)) {
			return err
		}
	}
	return nil
}
