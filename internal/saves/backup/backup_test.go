package backup

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/base/yamlfile"
	"tilewise/internal/learn/progress"
	"tilewise/internal/levels"
	"tilewise/internal/records"
	"tilewise/internal/saves/learning"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/faulty"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/review"
)

// device has its games in memory, and its settings on the disk.
type device struct {
	t      *testing.T
	dir    string
	files  *faulty.Files
	store  *store.Store
	source *config.Source
}

func newDevice(t *testing.T) *device {
	d := &device{t: t, dir: t.TempDir(), files: faulty.Over(&storage.Memory{})}
	d.store = store.Open(d.files, "data", nil)
	d.source = config.NewSource(filepath.Join(d.dir, "my.yaml"), nil)
	t.Cleanup(func() { _ = d.store.Close() })
	return d
}

func (d *device) write(name, text string) {
	require.NoError(d.t, storage.System().Replace(filepath.Join(d.dir, name), []byte(text)))
}

// play leaves a game in play, a little later than the last.
func (d *device) play(game *play.Game) play.ID {
	time.Sleep(2 * time.Millisecond)
	session.Start(d.store, game).Close()
	return game.Record().ID
}

func (d *device) playOn(moves int) {
	time.Sleep(2 * time.Millisecond)
	s := session.Resume(d.store, playtest.Dealt(d.t, 4, 99))
	defer s.Close()
	for range moves {
		require.NoError(d.t, s.Play(playtest.Legal(s.Snapshot().State)[0], playtest.Pace))
	}
}

func (d *device) addReplay(seed uint64, moves int) play.ID {
	replay := playtest.Replay(d.t, playtest.PlayOn(d.t, playtest.Dealt(d.t, 4, seed), moves))
	id, _, err := d.store.NewBatch().AddReplay(replay)
	require.NoError(d.t, err)
	return id
}

func TestABackupBringsTheTimesOfAGameThatIsHereWithoutThem(t *testing.T) {
	replay := playtest.Replay(t, playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60))
	here, there := newDevice(t), newDevice(t)
	_, _, err := here.store.NewBatch().AddReplay(replay)
	require.NoError(t, err)
	id, _, err := there.store.NewBatch().AddReplay(playtest.Timed(replay))
	require.NoError(t, err)

	merged, err := here.tryToMerge(there.backUp())
	require.NoError(t, err)
	assert.Equal(t, 1, merged.Known)
	game, err := here.store.Read(id)
	require.NoError(t, err)
	assert.Equal(t, replay.Record().Times, game.Record().Times)
}

const sunset, meadow = "extends: dark\nbackground: \"#301020\"\n", "moves: 5\nscore: 100\n"

// wellUsed has something of each kind.
func wellUsed(t *testing.T) *device {
	d := newDevice(t)
	d.write("my.yaml", "# Mine\nplayer: Zoë\ntheme: sunset\nthemes:\n  inline: {background: \"#ffeedd\"}\n")
	d.write("themes/sunset.yaml", sunset)
	d.write("levels/meadow.yaml", meadow)
	level := playtest.Level(t, levels.BuiltIn()[0].Level, 1)
	for !level.State().Over() {
		swap, _ := match3.BestMove(level.State())
		_, err := level.Play(swap)
		require.NoError(t, err)
	}
	d.play(level)
	lost := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), grid.MaxMoves)
	graded := learning.Review{
		Accuracy: 61,
		Method:   review.Method,
		Moves:    lost.Record().Cursor,
		Score:    lost.Record().Score,
	}
	require.NoError(t, d.store.PutReview(d.play(lost), graded))
	d.play(playtest.PlayOn(t, playtest.Dealt(t, 4, 2), 20))
	require.NoError(t, d.store.MarkOwn(true, d.addReplay(3, 120)))
	d.store.Note(
		progress.Attempt{At: time.Now().UTC().Truncate(time.Second), Lesson: "hold", Task: "a", Solved: true},
	)
	return d
}

func (d *device) backUp() []byte {
	data, _, err := Write(d.t.Context(), d.store, d.source)
	require.NoError(d.t, err)
	return data
}

func (d *device) tryToMerge(data []byte) (*Result, error) {
	opened, err := Open(data)
	if err != nil {
		return nil, err
	}
	return opened.MergeInto(d.t.Context(), Home{Games: d.store.NewBatch(), Config: d.source, Adopts: true})
}

func (d *device) merge(data []byte) *Result {
	result, err := d.tryToMerge(data)
	require.NoError(d.t, err)
	return result
}

// holdings is all that a player can see.
type holdings struct {
	Table    records.Table
	Entries  map[play.Slot]string
	Last     play.Slot
	Progress progress.Log
	Settings config.Settings
	Levels   []levels.Level
}

func (d *device) holdings() holdings {
	d.store.Refresh()
	known := d.store.Index()
	all := holdings{
		Table:    records.Load(d.t.Context(), d.store),
		Last:     known.Last(""),
		Progress: d.store.Progress(),
	}
	all.Entries = map[play.Slot]string{}
	for slot, entry := range known.Slots {
		all.Entries[slot] = fmt.Sprint(entry.Current, entry.Ahead, entry.Scores, entry.Stars)
	}
	var faults []yamlfile.Fault
	all.Settings, faults = d.source.Load()
	require.Empty(d.t, faults)
	found, _ := levels.Beside(d.source.Path()).Levels()
	all.Levels = found[len(levels.BuiltIn()):]
	return all
}

// bytesOnDisk returns each file that the device has.
func (d *device) bytesOnDisk() map[string]string {
	all := map[string]string{}
	for _, dir := range []string{"", "games", "reviews", "progress", "own", "spares", "damaged"} {
		names, _ := d.files.List(filepath.Join("data", dir))
		for _, name := range names {
			data, _ := d.files.Read(filepath.Join("data", dir, name), recordfile.MaxSize)
			all[dir+"/"+name] = string(data)
		}
	}
	_ = filepath.WalkDir(d.dir, func(path string, _ fs.DirEntry, _ error) error {
		data, _ := os.ReadFile(path)
		all[path] = string(data)
		return nil
	})
	return all
}

func TestEverythingComesToANewDeviceAndTwiceIsTheSameAsOnce(t *testing.T) {
	old, fresh := wellUsed(t), newDevice(t)
	data := old.backUp()
	result := fresh.merge(data)
	assert.Equal(t, store.Merged{Added: 4, Answers: 1}, result.Merged)
	assert.Equal(t, config.Merged{Themes: 1, HasAdopted: true}, result.Own)
	assert.Equal(t, 1, result.Levels)
	want := old.holdings()
	require.Equal(t, 3, want.Table.Of(play.Match3, "")[0].Stars)
	assert.Equal(t, want, fresh.holdings())

	once := fresh.bytesOnDisk()
	assert.False(t, fresh.merge(data).IsNews())
	assert.Equal(t, once, fresh.bytesOnDisk())
	assert.False(t, old.merge(fresh.backUp()).IsNews())
	assert.Equal(t, want, old.holdings())
}

func TestAnOldBackupSetsNothingBack(t *testing.T) {
	d := wellUsed(t)
	data := d.backUp()
	d.playOn(10)
	d.play(playtest.Dealt(t, 4, 7))
	d.addReplay(3, 130)
	best := d.holdings().Table.Only(records.Real)[1]
	require.NotNil(t, best.Accuracy)
	later := learning.Review{Accuracy: 62, Method: review.Method + 1, Moves: best.Moves, Score: best.Score}
	require.NoError(t, d.store.PutReview(best.ID, later))
	d.write("my.yaml", "player: Max\nthemes:\n  inline: {background: \"#ffeedd\"}\n")

	want := d.holdings()
	result := d.merge(data)
	assert.False(t, result.IsNews())
	assert.Equal(t, want, d.holdings())
	assert.Equal(
		t,
		[]config.Choice{{Key: "theme", Text: "sunset"}, {Key: "player", Text: "Zoë"}},
		result.Own.Choices,
	)
}

func TestWhatDiffersGoesBesideWhatIsHere(t *testing.T) {
	there, here := wellUsed(t), newDevice(t)
	here.write("my.yaml", "themes:\n  sunset: {background: \"#000000\"}\n")
	here.write("levels/Meadow.yml", "moves: 9\nscore: 100\n")
	there.write("themes/broken.yaml", "background: red\n")
	there.write("themes/child.yaml", "extends: broken\n")
	here.merge(there.backUp())
	s := session.Resume(here.store, playtest.Dealt(t, 4, 9))
	require.NoError(t, s.Play(playtest.Legal(s.Snapshot().State)[1], playtest.Pace))
	s.Close()
	there.playOn(5)

	for range 2 {
		result := here.merge(there.backUp())
		all := here.holdings()
		assert.Equal(
			t,
			[]string{"inline", "sunset", "sunset-2"},
			slices.Sorted(maps.Keys(all.Settings.Themes)),
		)
		assert.Contains(t, result.Own.Choices, config.Choice{Key: "theme", Text: "sunset-2"})
		assert.Equal(t, []string{"themes/broken.yaml", "themes/child.yaml"}, lostNames(result))
		assert.Len(t, all.Levels, 2)
		assert.Len(t, all.Table, 5)
	}
}

func TestSettingsThatAreAdoptedNameTheThemesAsTheyAreHere(t *testing.T) {
	there, here := wellUsed(t), newDevice(t)
	there.write("themes/dusk.yaml", "extends: sunset\n")
	here.write("themes/sunset.yaml", `background: "#000000"`)
	here.write("themes/inline.yaml", `background: "#000000"`)
	assert.True(t, here.merge(there.backUp()).Own.HasAdopted)
	settings := here.holdings().Settings
	assert.Equal(t, []string{"Zoë", "sunset-2"}, []string{settings.Player, settings.Theme})
	assert.Equal(t, "sunset-2", settings.Themes["dusk"].Extends)
	assert.Len(t, settings.Themes, 5)
	again := here.merge(there.backUp())
	assert.Equal(t, config.Merged{}, again.Own)
	assert.Zero(t, again.Levels)

	there.write("themes/sunset.yaml", "background: red")
	fresh := newDevice(t)
	fresh.merge(there.backUp())
	assert.Equal(t, config.Auto, fresh.holdings().Settings.Theme)
}

func TestTheLongLineStaysTheGameInWhicheverOrderTheBackupsCome(t *testing.T) {
	long, short := newDevice(t), newDevice(t)
	long.playOn(10)
	short.merge(long.backUp())
	long.playOn(50)
	time.Sleep(2 * time.Millisecond)
	s := session.Resume(short.store, playtest.Dealt(t, 4, 9))
	require.NoError(t, s.Play(playtest.Legal(s.Snapshot().State)[1], playtest.Pace))
	s.Close()
	backups := [][]byte{long.backUp(), short.backUp()}
	for _, d := range []*device{long, short} {
		for _, data := range slices.Concat(backups, backups) {
			d.merge(data)
		}
		game, _, err := d.store.Current("", "")
		require.NoError(t, err)
		assert.Len(t, game.Record().Moves, 60)
	}
}

func TestARecordInABackupStandsForItsReplay(t *testing.T) {
	there, here := newDevice(t), newDevice(t)
	there.play(playtest.PlayOn(t, playtest.Dealt(t, 4, 3), 30))
	here.addReplay(3, 30)
	here.merge(there.backUp())
	assert.Equal(t, there.holdings().Table, here.holdings().Table)
}

func TestARecordThatWasTornBeforeItWasZippedKeepsItsSoundMoves(t *testing.T) {
	record := playtest.PlayOn(t, playtest.Dealt(t, 4, 3), 30).Record()
	text, err := recordfile.Export(record)
	require.NoError(t, err)
	p, d := newPacker(), newDevice(t)
	p.add("games/"+string(record.ID)+recordfile.Extension, append(text, `{"at":30,"mo`...))
	require.NoError(t, p.zip.Close())
	assert.Len(t, d.merge(p.Bytes()).Lost, 1)
	assert.False(t, d.merge(p.Bytes()).IsNews())
	assert.Equal(t, 30, d.holdings().Table[0].Moves)
}

func TestMovesThatCouldNotBeSavedAreInABackup(t *testing.T) {
	full, fresh := newDevice(t), newDevice(t)
	full.files.Follow(faulty.Plan{Fault: faulty.Fail, Hits: faulty.Each("Replace", "Append")})
	full.playOn(7)
	fresh.merge(full.backUp())
	game, _, err := fresh.store.Current("", "")
	require.NoError(t, err)
	assert.Len(t, game.Record().Moves, 7)
}

func TestAMergeThatMeetsAFaultAtAnyCallIsCompletedByTheNext(t *testing.T) {
	old := wellUsed(t)
	data, want := old.backUp(), old.holdings()
	counted := newDevice(t)
	counted.merge(data)
	for at := 1; at <= counted.files.Calls(); at += playtest.Stride() {
		for _, fault := range []faulty.Fault{faulty.Fail, faulty.Tear} {
			d := newDevice(t)
			d.files.Follow(faulty.Plan{Fault: fault, At: at, PowerCut: fault == faulty.Tear})
			_, _ = d.tryToMerge(data)
			_ = d.store.Close()
			d.files.Follow(faulty.Plan{})
			d.store = store.Open(d.files, "data", nil)
			d.merge(data)
			require.Equal(t, want, d.holdings(), "%s at call %d", fault, at)
		}
	}
}

func lostNames(result *Result) (names []string) {
	for _, loss := range result.Lost {
		names = append(names, loss.Name)
	}
	return names
}

// contentsOf returns the files that can be unpacked, and the names of those that cannot.
func contentsOf(b *Backup) (whole map[string]string, named []string) {
	whole = map[string]string{}
	for _, file := range b.files {
		if data, err := file.Read(recordfile.MaxSize); err == nil {
			whole[file.Name] = string(data)
		} else {
			named = append(named, file.Name)
		}
	}
	for _, loss := range b.missing {
		named = append(named, loss.Name)
	}
	return whole, named
}

func TestADamagedBackupGivesWhatIsWholeAndNamesTheRest(t *testing.T) {
	data := wellUsed(t).backUp()
	sound, err := Open(data)
	require.NoError(t, err)
	all, _ := contentsOf(sound)
	// check returns how many files are lost.
	check := func(damaged []byte, where string) int {
		require.True(t, Is(damaged), where)
		opened, err := Open(damaged)
		require.NoError(t, err, where)
		whole, named := contentsOf(opened)
		lost := 0
		for name, text := range all {
			if whole[name] != text && name != listName {
				require.Contains(t, named, name, where)
				lost++
			}
		}
		return lost
	}
	afterList, directory := bytes.Index(data, []byte("config.yaml")), bytes.Index(data, []byte(directoryMark))
	for at := 0; at < len(data); at += playtest.Stride() {
		flipped := slices.Clone(data)
		flipped[at] ^= 0x41
		require.LessOrEqual(t, check(flipped, fmt.Sprint("changed at ", at)), 1)
		if at >= afterList {
			lost := check(data[:at], fmt.Sprint("cut at ", at))
			require.LessOrEqual(t, lost, 1+bytes.Count(data[max(at-len(fileMark), 0):], []byte(fileMark)))
			require.True(t, at < directory || lost == 0, "cut at %d", at)
		}
	}

	d := newDevice(t)
	result := d.merge(data[:bytes.LastIndex(data[:directory], []byte("games/"))+80])
	assert.Equal(t, 3, result.Added)
	assert.Len(t, result.Lost, 2, "the oldest game, and a review")
}

// zipped returns a zip file of a backup's files under other names, and some more.
func zipped(t *testing.T, data []byte, rename func(string) string, more ...*zip.FileHeader) []byte {
	opened, err := Open(data)
	require.NoError(t, err)
	whole, _ := contentsOf(opened)
	p := newPacker()
	for _, name := range slices.Sorted(maps.Keys(whole)) {
		p.add(rename(name), []byte(whole[name]))
	}
	for _, header := range more {
		_, err := p.zip.CreateRaw(header)
		require.NoError(t, err)
	}
	require.NoError(t, p.zip.Close())
	return p.Bytes()
}

func TestABackupThatWasUnpackedAndZippedAgainIsTheSame(t *testing.T) {
	old := wellUsed(t)
	for _, rename := range []func(string) string{
		func(name string) string { return "my backup/" + name },
		func(name string) string { return strings.ReplaceAll(name, "/", `\`) },
		func(name string) string { return "tilewise/" + strings.Replace(name, listName, "notes.txt", 1) },
	} {
		fresh := newDevice(t)
		finders := &zip.FileHeader{Name: "__MACOSX/my backup/games/._a.tilewise"}
		assert.Empty(t, fresh.merge(zipped(t, old.backUp(), rename, finders)).Lost)
		assert.Equal(t, old.holdings(), fresh.holdings())
	}
}

func TestABackupPastALimitOrWithANameThatLeadsOutIsRefusedWhole(t *testing.T) {
	data, same := wellUsed(t).backUp(), strings.Clone
	large := func(count int, size uint64) (headers []*zip.FileHeader) {
		for i := range count {
			name := fmt.Sprintf("games/%d.tilewise", i)
			headers = append(headers, &zip.FileHeader{Name: name, UncompressedSize64: size})
		}
		return headers
	}
	refusals := map[string][][]byte{
		"leads out of its folder": nil,
		"unpacks to more than 512 MB, or has a file of more than 64 MB": {
			zipped(t, data, same, large(1, 65<<20)...),
			zipped(t, data, same, large(1, 1<<40)...),
			zipped(t, data, same, large(9, 60<<20)...),
		},
		"more than 250000 files": {bytes.Repeat([]byte(fileMark), 2*mostFiles)},
		"no Tilewise backup": {
			zipped(t, data, func(name string) string { return filepath.Base(name) + ".jpg" }),
		},
	}
	for _, name := range []string{"../a", "games/../../a.tilewise", "/etc/a", `..\a`, `C:\a`} {
		const refusal = "leads out of its folder"
		refusals[refusal] = append(refusals[refusal], zipped(t, data, same, &zip.FileHeader{Name: name}))
	}
	for want, files := range refusals {
		for _, file := range files {
			_, err := Open(file)
			assert.Contains(t, words.English(err), want)
			_, err = Open(file[:len(file)-endLength])
			assert.Contains(t, words.English(err), want, "also with its end cut off")
		}
	}

	p := newPacker()
	p.add(listName, fmt.Appendf(nil, listHead, format+1))
	require.NoError(t, p.zip.Close())
	_, err := Open(p.Bytes())
	assert.ErrorIs(t, err, play.ErrNewer)
}

// The sample must open whole in every later version.
func TestABackupOfFormat1Opens(t *testing.T) {
	data, err := os.ReadFile(filepath.Join("testdata", "format-1.zip"))
	require.NoError(t, err)
	d := newDevice(t)
	assert.Equal(t, store.Merged{Added: 4, Answers: 1}, d.merge(data).Merged)
	all := d.holdings()
	assert.Equal(t, "Zoë", all.Settings.Player)
	assert.Len(t, all.Settings.Themes, 2)
	assert.Len(t, all.Levels, 1)
	assert.Len(t, all.Table.Only(records.Real), 3)
}
