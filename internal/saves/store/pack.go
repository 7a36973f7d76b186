package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// attemptsEach keeps the files of the progress small, however long it grows.
const attemptsEach = 5000

// packer is a backup under way.
type packer struct {
	*Store
	add func(name string, data []byte)
}

// Pack hands over all that the store has, saved or not, as the files of a backup. The small ones come first, so
// that a backup which is cut short has them. A file that cannot be read is an event. It counts the games that have
// a move.
func (s *Store) Pack(ctx context.Context, add func(name string, data []byte)) (games int, err error) {
	defer s.folder.Events.Deliver()
	s.Refresh()
	ids, err := s.surveyor.copies.Gather()
	if err != nil {
		return 0, err
	}
	text, err := s.Index().Export()
	if err != nil {
		return 0, err
	}
	add(datadir.IndexName, text)
	p := packer{s, add}
	p.addProgress()
	p.addFolder(datadir.MarksName, func(name string) bool { return play.ID(name).Valid() })
	if games, err = p.addGames(ctx, ids); err != nil {
		return 0, err
	}
	p.addFolder(datadir.ReviewsName, func(name string) bool { return datadir.ReviewID(name) != "" })
	// These hold up a best whose record is lost.
	p.addFolder(
		datadir.DamagedName,
		func(name string) bool { return strings.Contains(name, recordfile.Extension) },
	)
	return games, ctx.Err()
}

func (p packer) addProgress() {
	part := 0
	for attempts := range slices.Chunk(p.Progress(), attemptsEach) {
		part++
		p.add(path.Join(datadir.ProgressName, fmt.Sprintf("progress-%d.json", part)), attempts.Encode())
	}
}

// addGames takes the latest first.
func (p packer) addGames(ctx context.Context, saved []play.ID) (games int, err error) {
	unsaved := p.UnsavedGames()
	ids := slices.AppendSeq(saved, maps.Keys(unsaved))
	slices.Sort(ids)
	for _, id := range slices.Backward(slices.Compact(ids)) {
		if ctx.Err() != nil {
			return 0, ctx.Err()
		}
		found := &datadir.Reading{Copy: unsaved[id]}
		if found.Copy == nil {
			found = p.readListed(id)
		}
		name := path.Join(datadir.GamesName, string(id)+recordfile.Extension)
		if errors.Is(found.Failure, play.ErrNewer) {
			p.add(name, found.Data)
		}
		if found.Copy == nil {
			continue
		}
		text, err := found.Copy.Encode()
		if err != nil {
			return 0, err
		}
		p.add(name, text)
		if !found.Copy.IsUnplayed() {
			games++
		}
	}
	return games, nil
}

func (p packer) addFolder(dir string, isWanted func(name string) bool) {
	names, err := p.folder.Names(dir)
	if err != nil {
		p.folder.TellUnreadable(p.folder.Path(dir), err)
	}
	for _, name := range names {
		if !isWanted(name) {
			continue
		}
		switch file, err := p.folder.ReadWhole(p.folder.Path(dir, name)); {
		case err == nil:
			p.add(path.Join(dir, name), file.Data)
		case !errors.Is(err, fs.ErrNotExist):
			p.folder.TellUnreadable(file.Path, err)
		}
	}
}
