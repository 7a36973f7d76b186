package copies

import (
	"slices"
	"strings"
	"sync/atomic"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// RecordName matches the name of a record, and any that a sync tool gives to a copy of one.
var RecordName = storage.SyncedName(recordfile.Extension)

// Gatherer takes in the copies that lie in a data folder. Any goroutine may use it.
type Gatherer struct {
	Folder *datadir.Folder
	// isWaiting is set when a conflict copy is left alone because it may still be arriving.
	isWaiting atomic.Bool
}

// HasLeftAny reports whether a copy has been left for later since this was last asked.
func (g *Gatherer) HasLeftAny() bool { return g.isWaiting.Swap(false) }

// Gather takes in the spares and the conflict copies, and returns all games.
func (g *Gatherer) Gather() ([]play.ID, error) {
	UseSpares(g.Folder)
	names, err := g.Folder.Names(datadir.GamesName)
	if err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(slices.Clone(names), isUsualName)
	g.Folder.SweepDrafts(g.Folder.Path(datadir.GamesName), others)
	g.Folder.NoteStubs(others)
	others = slices.DeleteFunc(others, func(name string) bool { return !RecordName.MatchString(name) })
	if len(others) == 0 {
		return datadir.RecordIDs(names), nil
	}
	for _, name := range others {
		g.takeIn(name, names)
	}
	names, err = g.Folder.Names(datadir.GamesName)
	return datadir.RecordIDs(names), err
}

// isUsualName reports whether a name is as long as the app makes it, and so is not that of a copy.
func isUsualName(name string) bool { return len(datadir.RecordID(name)) == play.ID(name).UsualLength() }

// takeIn deletes a conflict copy once its moves are in a record.
func (g *Gatherer) takeIn(name string, names []string) {
	folder := g.Folder
	found := folder.Skim(folder.Path(datadir.GamesName, name))
	if found.IsMissing() || isRenamedByPlayer(found) {
		return
	}
	if found.Replayed().Damage != nil && folder.MayBeArriving(found.File) {
		g.isWaiting.Store(true)
		return
	}
	if found.Copy == nil {
		_ = folder.Repair(found)
		return
	}
	found.Copy.ID = found.StatedID
	usual := string(found.StatedID) + recordfile.Extension
	if strings.EqualFold(name, usual) && !slices.Contains(names, usual) {
		// Where letter case does not count, this is the record itself.
		_ = folder.Move(found.File, folder.RecordPath(found.StatedID))
		return
	}
	folder.TellOf(found)
	joined, err := Join(folder, found.Copy)
	if err != nil {
		return
	}
	if joined == Beside {
		folder.Events.Tell(saves.Event{Kind: saves.Forked, Path: folder.RecordPath(found.Copy.ID)})
	}
	if found.Damage == nil {
		_ = folder.Discard(found.File)
		return
	}
	folder.TellOfDamage(found, folder.Move(found.File, folder.AsidePath(found.File)))
}

// isRenamedByPlayer tells such a record from OneDrive's copy, whose name may be a valid ID too. That is the
// record's own, and then the machine's name.
func isRenamedByPlayer(found *datadir.Reading) bool {
	id := found.NamedID()
	return id != "" && !strings.HasPrefix(string(id), string(found.StatedID)+"-")
}
