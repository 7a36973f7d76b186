package store_test

import (
	"cmp"
	"flag"
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
)

var syncs = flag.Int("syncs", 0, "how many runs of two machines that share a folder; 0 is 40 over -stride")

// conflictNames are how Dropbox, Syncthing, OneDrive twice, Nextcloud, iCloud and Google Drive name a copy.
var conflictNames = []string{
	"%s (Zoë's conflicted copy 2026-12-%d)",
	"%s.sync-conflict-20261225-20515%d-ABCDEFG",
	"%s-DESKTOP-AB12CD-%d",
	"%s-laptop-%d",
	"%s (conflicted copy 2026-12-25 20515%d)",
	"%s %d",
	"%s (%d)",
}

// parcel is a file as the sync tool knows it, or with no text its deletion.
type parcel struct {
	path, text string
	// changes counts those that each machine has made to the file.
	changes [2]int
}

func (p parcel) knows(other parcel) bool {
	return p.changes[0] >= other.changes[0] && p.changes[1] >= other.changes[1]
}

// machine has a data folder that a sync tool watches, and may have a window open on it.
type machine struct {
	number int
	files  *storage.Memory
	window *window
	known  map[string]parcel
	// outbox has the parcels that are on their way to the other machine.
	outbox []parcel
	// backups are all that have been made here.
	backups [][]byte
}

func (m *machine) text(path string) string {
	data, _ := m.files.Read(path, recordfile.MaxSize)
	return string(data)
}

// notice posts a file if it has changed.
func (m *machine) notice(path string) parcel {
	known := m.known[path]
	if text := m.text(path); text != known.text {
		known.path, known.text = path, text
		known.changes[m.number]++
		m.known[path], m.outbox = known, append(m.outbox, known)
	}
	return known
}

func (m *machine) noticeAll(t *testing.T) {
	paths := append(slices.Sorted(maps.Keys(m.known)), indexFile)
	for _, dir := range []string{gamesDir, sparesDir} {
		for _, name := range list(t, m.files, dir) {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	for _, path := range paths {
		m.notice(path)
	}
}

// receive replaces only a file that the sender knew. In a conflict one text keeps the name, the same on both
// machines but not the later one, and the other becomes a copy. So does a record that comes late or twice,
// which real tools would drop.
func (m *machine) receive(t *testing.T, p parcel, random *rand.Rand) {
	local := m.notice(p.path)
	winner, loser := p, local
	keepsName := func(p parcel) uint32 { return crc32.ChecksumIEEE([]byte(p.text)) }
	if local.knows(p) || !p.knows(local) && keepsName(local) > keepsName(p) {
		winner, loser = local, p
	}
	if loser.text != "" && loser.text != winner.text && (local.knows(p) || !p.knows(local)) {
		m.keepAsCopy(t, p.path, loser.text, random)
	}
	if winner.text != local.text && winner.text == "" {
		require.NoError(t, m.files.Remove(p.path))
	} else if winner.text != local.text {
		put(t, m.files, p.path, []byte(winner.text))
	}
	winner.changes = [2]int{max(p.changes[0], local.changes[0]), max(p.changes[1], local.changes[1])}
	if !local.knows(p) && !p.knows(local) && p.text != local.text {
		winner.changes[m.number]++ // Settling a conflict is a change.
		m.outbox = append(m.outbox, winner)
	}
	m.known[p.path] = winner
}

func (m *machine) keepAsCopy(t *testing.T, path, text string, random *rand.Rand) {
	extension, name := filepath.Ext(path), conflictNames[random.IntN(len(conflictNames))]
	for number := 2; ; number++ {
		copied := fmt.Sprintf(name, strings.TrimSuffix(path, extension), number) + extension
		if m.text(copied) == "" {
			put(t, m.files, copied, []byte(text))
			return
		}
	}
}

// deliver takes parcels in any order, and leaves some to come again.
func (m *machine) deliver(t *testing.T, to *machine, n int, again float64, random *rand.Rand) {
	for ; n > 0 && len(m.outbox) > 0; n-- {
		i := random.IntN(len(m.outbox))
		to.receive(t, m.outbox[i], random)
		if random.Float64() >= again {
			m.outbox = slices.Delete(m.outbox, i, i+1)
		}
	}
}

func (m *machine) open(t *testing.T, random *rand.Rand) *window {
	if m.window == nil {
		m.window = openWith(t, m.files, dataDir, playtest.Dealt(t, 4, random.Uint64()))
	}
	return m.window
}

func (m *machine) quit() {
	if m.window != nil {
		m.window.quit()
		m.window = nil
	}
}

// act is one thing that a player or the sync tool does on a machine.
func (m *machine) act(t *testing.T, other *machine, played *promises, random *rand.Rand) {
	switch roll := random.IntN(22); {
	case roll < 6:
		w := m.open(t, random)
		for range 1 + random.IntN(3) {
			played.play(w, random.IntN(4))
		}
		*played = append(*played, lineOf(w.Record()))
	case roll < 7:
		m.open(t, random).Undo(false)
	case roll < 8:
		m.open(t, random).Begin(playtest.Dealt(t, 4, random.Uint64()))
	case roll < 10:
		m.quit()
	case roll < 13:
		m.open(t, random).catchUp()
	case roll < 16:
		m.noticeAll(t)
	case roll < 17:
		data, err := m.open(t, random).backUp()
		require.NoError(t, err)
		m.backups = append(m.backups, data)
	case roll < 18:
		if all := slices.Concat(m.backups, other.backups); len(all) > 0 {
			require.NoError(t, m.open(t, random).merge(all[random.IntN(len(all))]))
		}
	default:
		m.deliver(t, other, random.IntN(5), 0.3, random)
	}
	time.Sleep(time.Duration(1+random.IntN(200)) * time.Millisecond)
	synctest.Wait()
}

func TestTwoMachinesThatShareAFolderEndAlikeAndLoseNoMove(t *testing.T) {
	for seed := range uint64(cmp.Or(*syncs, 40/playtest.Stride())) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			cryptotest.SetGlobalRandom(t, seed) // IDs decide some ties.
			synctest.Test(t, func(t *testing.T) { shareAFolder(t, rand.New(rand.NewPCG(seed, 15))) })
		})
	}
}

func shareAFolder(t *testing.T, random *rand.Rand) {
	var machines [2]*machine
	for i := range machines {
		machines[i] = &machine{number: i, files: &storage.Memory{}, known: map[string]parcel{}}
	}
	var played promises
	for range 120 {
		i := random.IntN(2)
		machines[i].act(t, machines[1-i], &played, random)
	}
	for round, busy := 0, true; busy; round++ {
		require.Less(t, round, 20, "the machines keep answering each other")
		busy = false
		for i, m := range machines {
			m.open(t, random).catchUp()
			m.window.flush()
			m.noticeAll(t)
			busy = busy || len(m.outbox) > 0
			m.deliver(t, machines[1-i], len(m.outbox), 0, random)
			time.Sleep(time.Second)
		}
	}

	one, other := machines[0].window, machines[1].window
	played.require(t, one.files)
	lines, kept := linesIn(t, one.files)
	otherLines, _ := linesIn(t, other.files)
	assert.Equal(t, lines, otherLines)
	if one.Snapshot().Moves+other.Snapshot().Moves > 0 { // Each may keep a deal that nobody has played.
		assert.Equal(t, one.board(), other.board())
	}
	var best int64
	one.store.Scan(t.Context(), func(record *play.Record, _ store.Notes) { best = max(best, record.Earned) })
	assert.Equal(t, best, one.Snapshot().Best)
	assert.Equal(t, best, other.Snapshot().Best)
	assert.Empty(t, list(t, one.files, filepath.Join(dataDir, "damaged")))
	for i, listed := range lines {
		others := slices.Delete(slices.Clone(lines), i, i+1)
		// One that is the start of another may be there for a line that it has kept.
		hasKept := slices.ContainsFunc(kept, func(earlier line) bool { return earlier.seed == listed.seed })
		assert.True(
			t,
			hasKept || !slices.ContainsFunc(others, listed.startsWith),
			"a game is in the table twice",
		)
	}
}
