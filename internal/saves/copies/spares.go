package copies

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"tilewise/internal/saves"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// A spare is a second copy of a game, as a sitting or an import left it. It is named after the sitting, so no copy
// from another time or machine lands on it, and it outlasts a record that is replaced while no window looks.

// mostSpares is how many are kept of the player's games, and how many again of games from elsewhere.
const mostSpares = 16

func sparePath(folder *datadir.Folder, id play.ID, sitting string) string {
	return folder.Path(datadir.SparesName, string(id)+"."+sitting+recordfile.Extension)
}

// sparesOf returns the paths of a game's spares, or for "" of all.
func sparesOf(folder *datadir.Folder, id play.ID) (paths []string) {
	names, _ := folder.Names(datadir.SparesName)
	for _, name := range names {
		isMeant := id == "" || strings.HasPrefix(name, string(id)+".")
		if isMeant && RecordName.MatchString(name) {
			paths = append(paths, folder.Path(datadir.SparesName, name))
		}
	}
	return paths
}

// WriteSpare fails in silence, as the record itself is saved. The folder must be locked.
func WriteSpare(folder *datadir.Folder, c *recordfile.Copy) {
	latest := sparePath(folder, c.ID, "import")
	if len(c.History) > 0 {
		latest = sparePath(folder, c.ID, c.History[len(c.History)-1].Name)
	}
	if text, err := c.Encode(); err == nil && folder.Replace(latest, text) == nil {
		removeOldSpares(folder, c, latest)
	}
}

// removeOldSpares removes those of a game's earlier sittings, and the oldest of other games.
func removeOldSpares(folder *datadir.Folder, c *recordfile.Copy, latest string) {
	var others []datadir.File
	for _, path := range sparesOf(folder, "") {
		isEarlier := func(of recordfile.Sitting) bool { return path == sparePath(folder, c.ID, of.Name) }
		countsAlike := play.ID(filepath.Base(path)).IsFromElsewhere() == c.ID.IsFromElsewhere()
		switch stamp, err := folder.Stat(path); {
		case err != nil || path == latest || !countsAlike:
		case slices.ContainsFunc(c.History, isEarlier):
			_ = folder.Remove(path)
		default:
			others = append(others, datadir.File{Path: path, Stamp: stamp})
		}
	}
	newestFirst := func(a, b datadir.File) int { return cmp.Compare(b.Stamp.Modified, a.Stamp.Modified) }
	slices.SortFunc(others, newestFirst)
	for _, oldest := range others[min(len(others), mostSpares-1):] {
		_ = folder.Remove(oldest.Path)
	}
}

// UseSpares puts back the moves that records have lost.
func UseSpares(folder *datadir.Folder) {
	for _, path := range sparesOf(folder, "") {
		if spare := folder.SkimAtHand(path); spare.Copy != nil && spare.StatedID.Valid() {
			useSpare(folder, spare)
		}
	}
}

func useSpare(folder *datadir.Folder, spare *datadir.Reading) {
	saved := folder.SkimAtHand(folder.RecordPath(spare.StatedID))
	if saved.Failure != nil && !folder.IsSetAside(saved) {
		return // A game that was deleted stays so.
	}
	// While another machine plays, its spare may only have come before its record.
	goesOn := saved.Sound() != nil && spare.Copy.History.Follows(saved.Copy.History)
	mayBeEarly := goesOn && spare.WasOpen && folder.HasStarted()
	if spare.Copy.Against(saved.Copy).AddsNothing() || mayBeEarly || spare.Replayed().Damage != nil {
		return
	}
	joined, err := Join(folder, spare.Copy)
	switch {
	case err != nil:
		return
	case joined == Beside:
		folder.Events.Tell(saves.Event{Kind: saves.Forked, Path: spare.Path})
	case joined != Known && saved.Damage == nil:
		folder.Events.Tell(saves.Event{Kind: saves.Restored, Path: spare.Path})
	}
	if spare.Copy.ID != spare.StatedID {
		_ = folder.Discard(spare.File) // Its line has another name now.
	}
}

// Erase removes a record. Its spares go first, or they would bring it back, and so do its review and its mark.
func Erase(folder *datadir.Folder, doomed *datadir.Reading) error {
	id := doomed.Copy.ID
	for _, path := range append(sparesOf(folder, id), folder.ReviewPath(id), folder.MarkPath(id)) {
		_ = folder.Remove(path) // Most games have none of these.
	}
	return folder.Discard(doomed.File)
}
