package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tilewise/logic/play"
)

// attemptsEach keeps the files of the progress small, however long it grows.
const attemptsEach = 5000

// Pack hands over all that the store has, saved or not, as the files of a backup. The small ones come first, so
// that a backup which is cut short has them. A file that cannot be read is an event. It counts the games that have
// a move.
func (s *Store) Pack(ctx context.Context, add func(name string, data []byte)) (games int, err error) {
	defer s.outbox.deliver()
	s.Refresh()
	ids, err := s.gather()
	if err != nil {
		return 0, err
	}
	if err := s.packIndex(add); err != nil {
		return 0, err
	}
	part := 0
	for attempts := range slices.Chunk(s.Progress(), attemptsEach) {
		part++
		add(path.Join(progressName, fmt.Sprintf("progress-%d.json", part)), attempts.Encode())
	}
	s.packFolder(marksName, add, func(name string) bool { return play.ID(name).Valid() })
	if games, err = s.packGames(ctx, ids, add); err != nil {
		return 0, err
	}
	s.packFolder(reviewsName, add, func(name string) bool { return reviewedID(name) != "" })
	// These hold up a best whose record is lost.
	s.packFolder(damagedName, add, func(name string) bool { return strings.Contains(name, Extension) })
	return games, ctx.Err()
}

func (s *Store) packIndex(add func(name string, data []byte)) error {
	shelves := s.shelves()
	for slot, shelf := range shelves.Slots {
		shelf.Offered, shelf.Early = false, nil // They are of this folder alone.
		shelves.Slots[slot] = shelf
	}
	text, err := shelves.encode()
	if err == nil {
		add(indexName, text)
	}
	return err
}

// packGames takes the latest first.
func (s *Store) packGames(
	ctx context.Context,
	saved []play.ID,
	add func(string, []byte),
) (games int, err error) {
	unsaved := s.unsavedVersions()
	ids := slices.AppendSeq(saved, maps.Keys(unsaved))
	slices.Sort(ids)
	for _, id := range slices.Backward(slices.Compact(ids)) {
		if ctx.Err() != nil {
			return 0, ctx.Err()
		}
		found := &reading{version: unsaved[id]}
		if found.version == nil {
			found = s.readMended(id)
		}
		name := path.Join(gamesName, string(id)+Extension)
		if errors.Is(found.failure, play.ErrNewer) {
			add(name, found.data)
		}
		if found.version == nil {
			continue
		}
		text, err := found.version.encode()
		if err != nil {
			return 0, err
		}
		add(name, text)
		if !found.version.isBare() {
			games++
		}
	}
	return games, nil
}

func (s *Store) packFolder(dir string, add func(name string, data []byte), isWanted func(name string) bool) {
	names, err := s.folder.List(filepath.Join(s.folder.dir, dir))
	if err != nil {
		s.outbox.tellOnce(Event{Kind: Unreadable, Path: filepath.Join(s.folder.dir, dir), Err: err})
	}
	for _, name := range names {
		if !isWanted(name) {
			continue
		}
		switch file, err := s.folder.read(filepath.Join(s.folder.dir, dir, name)); {
		case err == nil:
			add(path.Join(dir, name), file.data)
		case !errors.Is(err, fs.ErrNotExist):
			s.outbox.tellOnce(Event{Kind: Unreadable, Path: file.path, Err: err})
		}
	}
}
