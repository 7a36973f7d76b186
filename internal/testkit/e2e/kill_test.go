//go:build linux && !ci

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/exchange"
	"tilewise/internal/records"
	"tilewise/internal/saves"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

var kills = flag.Int("kills", 2000, "how often BenchmarkKills kills the app")

// killer kills the app in the middle of one activity after another, all in one data folder.
type killer struct {
	*probe
	home   *home
	random *rand.Rand
	// games and answers are what the folder had after the last kill.
	games   records.Table
	answers int
	// oldest is the longest that a position had been left when the app was killed and then reopened on it.
	oldest time.Duration
}

func (k *killer) activities() []func() {
	typing := func(keys string, args ...string) func() {
		return func() { k.killWhileTyping(strings.Fields(keys), args...) }
	}
	const oneFromLosing = "512,256,128,64/256,128,64,32/64,32,8,128/32,32,16,8"
	return []func(){
		k.killInPlay,
		k.killInALevel,
		k.killInAnImport,
		typing("L D ctrl+n L D R Backspace Backspace Backspace Backspace D ctrl+n U", "--size", "5"),
		typing("ctrl+n p"+strings.Repeat(" =", 40), "--size", "4"),
		// The first move loses the game, which is then reviewed and practised.
		typing("R t "+strings.Repeat("U D ", 8)+"t U Enter", "--board", oneFromLosing),
		typing("i Tab Enter U D t Enter t Enter Esc Tab Tab Tab Enter t U L t Enter t", "--game", "2048"),
		typing("F2 Tab R R Esc ctrl+5 L ctrl+g t Enter ctrl+g ctrl+4 D", "--game", "2048"),
		k.killInPlay,
		k.killAtTheStart,
	}
}

// start opens the window, and returns what kills it.
func (k *killer) start(args ...string) (kill func()) {
	_, window, kill := k.launch(&contender{name: "Tilewise", command: func() *exec.Cmd { return k.home.tilewise(args...) }})
	k.awaitFocus(window)
	return kill
}

// pause is never under a millisecond, in which GLFW takes two presses of a key for one.
func (k *killer) pause(most time.Duration) {
	time.Sleep(max(time.Millisecond, time.Duration(k.random.Int64N(int64(most)))))
}

func (k *killer) killWhileTyping(keys []string, args ...string) {
	defer k.start(args...)()
	for _, key := range keys[:len(keys)-k.random.IntN(len(keys)/2)] {
		k.press(key)
		k.pause(60 * time.Millisecond)
	}
}

func (k *killer) killAfter(most time.Duration, args ...string) {
	cmd := k.home.tilewise(args...)
	require.NoError(k.tb, cmd.Start())
	k.pause(most)
	require.NoError(k.tb, cmd.Process.Kill())
	_ = cmd.Wait()
	k.await("no window", func() bool { return k.shown() == 0 })
}

func (k *killer) killAtTheStart() { k.killAfter(250*time.Millisecond, "--size", "5") }

func (k *killer) killInAnImport() {
	var files []string
	for range 3 {
		replay, err := exchange.ExportVerse(playtest.PlayOn(k.tb, playtest.Dealt(k.tb, 4, k.random.Uint64()), 60))
		require.NoError(k.tb, err)
		files = append(files, filepath.Join(k.home.dir, "..", fmt.Sprint(len(files), ".vrs")))
		require.NoError(k.tb, os.WriteFile(files[len(files)-1], replay, 0o600))
	}
	k.killAfter(400*time.Millisecond, files...)
}

// position is one that the player had, until the key that was pressed at left.
type position struct {
	saved
	left time.Time
}

// killAmongTurns checks that the game is saved at a position that the player had. turn presses the keys of one
// turn, and makes it on the model.
func (k *killer) killAmongTurns(slot play.Slot, turns int, turn func(model *play.Game), args ...string) {
	kill := k.start(args...)
	var model *play.Game
	k.await("the game to be saved", func() bool {
		model, _ = k.current(slot)
		return model != nil
	})
	var had []position
	for range turns {
		had = append(had, position{savedOf(model), time.Now()})
		turn(model)
	}
	killed := time.Now()
	had = append(had, position{savedOf(model), killed})
	kill()

	found, err := k.current(slot)
	require.NoError(k.tb, err)
	slices.Reverse(had)
	i := slices.IndexFunc(had, func(p position) bool { return p.saved == savedOf(found) })
	require.GreaterOrEqual(k.tb, i, 0, "the player never had %v", savedOf(found))
	k.oldest = max(k.oldest, killed.Sub(had[i].left))
}

func (k *killer) current(slot play.Slot) (game *play.Game, err error) {
	kind, _ := slot.Split()
	k.look(func(st *store.Store) { game, _, err = st.Current(kind, slot) })
	return game, err
}

// killInPlay has moves and undos, the first of which rewrite the whole file.
func (k *killer) killInPlay() {
	k.killAmongTurns(play.SizeSlot(6), 1+k.random.IntN(40), func(model *play.Game) {
		if key := string("LDRU"[k.random.IntN(4)]); k.random.IntN(8) > 0 || model.Record().Cursor == 0 {
			k.press(key)
			follow(model, key)
		} else {
			k.press("Backspace")
			model.Undo()
		}
		k.pause(20 * time.Millisecond)
	}, "--size", "6")
}

// killInALevel plays hints, which are the bot's moves, in the middle of their cascades.
func (k *killer) killInALevel() {
	k.killAmongTurns(play.LevelSlot(match3.Endless), 1+k.random.IntN(5), func(model *play.Game) {
		k.press("t")
		k.press("Enter")
		best, _ := match3.BestMove(model.State())
		_, err := model.Play(best)
		require.NoError(k.tb, err)
		k.pause(120 * time.Millisecond)
	}, "--level", match3.Endless)
}

// look fails on any file that is damaged.
func (k *killer) look(see func(*store.Store)) {
	st := store.Look(storage.System(), k.home.dir, func(event saves.Event) {
		assert.NotContains(
			k.tb,
			[]saves.EventKind{saves.SetAside, saves.Recovered, saves.ProgressRepaired},
			event.Kind,
			event,
		)
	})
	see(st)
	_ = st.Close()
}

// checkFolder holds that no game is gone or has fallen back, nor an answer, and that the settings are sound.
func (k *killer) checkFolder() (table records.Table) {
	k.look(func(st *store.Store) {
		table = records.Load(k.tb.Context(), st)
		require.GreaterOrEqual(k.tb, st.Progress().Answers(), k.answers)
		k.answers = st.Progress().Answers()
	})
	games := map[play.ID]records.Entry{}
	for _, entry := range table {
		games[entry.ID] = entry
	}
	for _, before := range k.games {
		now, isThere := games[before.ID]
		require.True(k.tb, isThere, "%+v is gone", before)
		require.GreaterOrEqual(k.tb, now.Undos, before.Undos, before.ID)
		// A move after an undo gives up the moves that were undone.
		if now.Undos == 0 {
			require.GreaterOrEqual(k.tb, now.Moves, before.Moves, before.ID)
			require.GreaterOrEqual(k.tb, now.Score, before.Score, before.ID)
		}
	}
	k.games = table
	_, faults := config.NewSource(filepath.Join(k.home.dir, config.FileName), nil).Load()
	require.Empty(k.tb, faults)
	require.NoDirExists(k.tb, filepath.Join(k.home.dir, "damaged"))
	return table
}

func killRepeatedly(tb testing.TB, kills int) (*killer, records.Table) {
	p := newDisplay(tb).probe()
	k := &killer{probe: p, home: p.newHome(), random: rand.New(rand.NewPCG(2, 2))}
	activities := k.activities()
	var table records.Table
	for i := range kills {
		activities[i%len(activities)]()
		table = k.checkFolder()
	}
	k.look(func(st *store.Store) {
		for _, entry := range table {
			_, err := st.Read(entry.ID)
			require.NoError(tb, err, "each game replays")
		}
	})
	return k, table
}

func TestAKillInAnyActivityLosesNoGame(t *testing.T) {
	killRepeatedly(t, len(new(killer).activities()))
}

func BenchmarkKills(b *testing.B) {
	for b.Loop() {
		k, table := killRepeatedly(b, *kills)
		traces := map[string]func(records.Entry) bool{
			"reviewed":  func(e records.Entry) bool { return e.Accuracy != nil },
			"imported":  func(e records.Entry) bool { return e.Origin == play.Replay },
			"by-solver": func(e records.Entry) bool { return e.SolverMoves > 0 },
			"undone":    func(e records.Entry) bool { return e.Undos > 0 },
			"match-3":   func(e records.Entry) bool { return e.Game == play.Match3 },
		}
		for name, isTrace := range traces {
			require.True(b, slices.ContainsFunc(table, isTrace), "the keys led to a game that is "+name)
		}
		require.Positive(b, k.answers, "the keys led to a lesson")
		b.Log(*kills, "kills,", len(table), "games,", k.answers, "answers")
		b.ReportMetric(k.oldest.Seconds()*1000, "oldest-ms")
	}
}

func TestACrashLeavesALog(t *testing.T) {
	h := newDisplay(t).newHome()
	a := h.open()
	require.NoError(t, a.cmd.Process.Signal(syscall.SIGABRT))
	require.Error(t, a.cmd.Wait())
	h.open()
	log, err := os.ReadFile(filepath.Join(h.dir, "crash.log"))
	require.NoError(t, err)
	assert.Contains(t, string(log), "goroutine")
}
