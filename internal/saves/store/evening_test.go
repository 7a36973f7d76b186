package store_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/learning"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/session"
	"tilewise/internal/testkit/faulty"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
)

// evening is a scripted player, on files that have a fault.
type evening struct {
	*window
	disk   *storage.Memory
	faults *faulty.Files
	plan   faulty.Plan
	// played has all lines so far, of which the first so many were reported saved.
	played    promises
	saved     int
	hasLooked bool
}

// step does something, and then takes the store's word on whether all is saved. With no notice, that is given
// after 200 ms; only a slow or busy file may take longer without one.
func (e *evening) step(do func()) {
	do()
	e.played = append(e.played, lineOf(e.Record()))
	time.Sleep(200 * time.Millisecond)
	synctest.Wait()
	isSaved := slices.Index(e.lastTold(), saves.NotSaving) < 0
	if e.plan.Fault == faulty.Busy || e.plan.Fault == faulty.Delay {
		isSaved = e.store.Flush() == nil
	}
	if !isSaved {
		return
	}
	e.saved = len(e.played)
	// A later write could hide a loss, so look as soon as the fault is past.
	if !e.hasLooked && e.faults.Calls() >= e.plan.At {
		e.hasLooked = true
		e.played.require(e.t, e.disk)
	}
}

// lastTold returns the events since saving last began to work again.
func (e *evening) lastTold() []saves.EventKind {
	told := e.told()
	for slices.Contains(told, saves.SavingAgain) {
		told = told[slices.Index(told, saves.SavingAgain)+1:]
	}
	return told
}

func (e *evening) moves(n, preference int) {
	e.step(func() {
		for range n {
			e.played.play(e.window, preference)
		}
	})
}

func (e *evening) undos(n int) {
	e.step(func() {
		for range n {
			e.Undo(false)
		}
	})
}

func (e *evening) openSize(size int, seed uint64) {
	e.step(func() {
		e.Close()
		e.Session = session.Resume(e.store, playtest.Dealt(e.t, size, seed))
	})
}

// end quits as a player would who is asked, and tries again once.
func (e *evening) end() {
	e.Close()
	if e.store.Flush() != nil {
		_ = e.store.Flush()
	}
	if e.store.Close() == nil || len(e.store.Unsaved()) == 0 {
		e.saved = len(e.played)
	}
	e.played = e.played[:e.saved]
}

// arrive has a sync bring a copy of a game, which has gone another way from its third move.
func (e *evening) arrive(game *play.Game, name string) {
	game = game.Along(game.Record().Moves[:min(2, len(game.Record().Moves))])
	for range 3 {
		_, err := game.Play(playtest.Legal(game.State())[1])
		require.NoError(e.t, err)
	}
	text, err := recordfile.Export(game.Record())
	require.NoError(e.t, err)
	put(e.t, e.disk, filepath.Join(gamesDir, name), text)
	e.played = slices.Insert(e.played, e.saved, lineOf(game.Record()))
	e.saved++
}

// mergeFromAfar opens a backup of another machine, which has the first game gone a third way and one of its own.
func (e *evening) mergeFromAfar(first *play.Game) {
	afar := openOn(e.t, &storage.Memory{}, dataDir, 4)
	afar.Begin(playtest.PlayOn(e.t, playtest.Dealt(e.t, 4, 6), 4))
	lines := promises{lineOf(afar.Record())}
	afar.Begin(first.Along(first.Record().Moves[:min(1, len(first.Record().Moves))]))
	lines.play(afar, 2)
	lines = append(lines, lineOf(afar.Record()))
	data, err := afar.backUp()
	require.NoError(e.t, err)
	if e.merge(data) == nil {
		e.played = slices.Insert(e.played, e.saved, lines...)
		e.saved += len(lines)
	}
}

// backUpAndMerge checks that a backup which is made without a word has all moves, and opens it after later ones.
func (e *evening) backUpAndMerge() {
	data, err := e.backUp()
	isWhole := err == nil && !slices.Contains(e.told(), saves.Unreadable)
	if isWhole {
		fresh := openOn(e.t, &storage.Memory{}, dataDir, 4)
		require.NoError(e.t, fresh.merge(data))
		e.played[:e.saved].require(e.t, fresh.files)
	}
	e.moves(2, 0)
	if err == nil {
		e.step(func() { _ = e.merge(data) })
	}
}

func (e *evening) run() {
	e.moves(6, 0)
	e.undos(2)
	e.moves(2, 1)
	e.step(func() { e.Begin(playtest.Dealt(e.t, 4, 2)) })
	e.moves(3, 0)
	e.undos(4) // Into the first game.
	e.moves(1, 0)
	first := e.Game()
	e.openSize(5, 3)
	e.moves(2, 0)
	e.end()

	e.arrive(first, string(first.Record().ID)+" (conflicted copy).tilewise")
	put(e.t, e.disk, indexFile, []byte(`{"format":1,"rec`))
	e.window = openOn(e.t, e.files, dataDir, 4)
	e.store.Follow()
	e.moves(2, 0)
	older, _ := e.disk.Read(e.path(), recordfile.MaxSize)
	e.moves(2, 0)
	if len(older) > 0 && !e.plan.PowerCut { // Only a window that lives can write the later moves back.
		put(e.t, e.disk, e.path(), older)
		e.catchUp()
		e.moves(1, 0)
		put(e.t, e.disk, e.path(), older)
		e.moves(1, 0)
	}
	e.mergeFromAfar(first)
	e.backUpAndMerge()
	e.step(func() { e.Begin(playtest.Dealt(e.t, 4, 4)) })
	doomed := e.ID()
	e.openSize(5, 5)
	_ = e.store.PutReview(doomed, learning.Review{})
	_ = e.store.Delete(doomed)
	e.moves(1, 0)
	e.end()
}

// playEvening returns the number of calls that it made.
func playEvening(t *testing.T, plan faulty.Plan) (calls int) {
	synctest.Test(t, func(t *testing.T) {
		e := &evening{disk: &storage.Memory{}, plan: plan}
		e.faults = faulty.Over(e.disk)
		e.faults.Follow(plan)
		e.window = openOn(t, e.faults, dataDir, 4)
		e.run()
		calls = e.faults.Calls()

		if !plan.PowerCut {
			require.Greater(t, e.saved, 12, "one fault keeps nothing from being saved in the end")
			require.Empty(t, e.store.Unsaved())
		}
		e.played.require(t, e.disk)
	})
	return calls
}

func TestNoMoveThatWasReportedSavedIsLostToAFaultAtAnyCall(t *testing.T) {
	calls := playEvening(t, faulty.Plan{})
	require.Greater(t, calls, 200)
	for i, plan := range []faulty.Plan{
		{Fault: faulty.Fail},
		{Fault: faulty.Busy},
		{Fault: faulty.Tear},
		{Fault: faulty.Delay},
		{Fault: faulty.Tear, PowerCut: true},
	} {
		t.Run(fmt.Sprint(plan.Fault, " power cut ", plan.PowerCut), func(t *testing.T) {
			t.Parallel()
			stride := playtest.Stride()
			for plan.At = 1 + i%stride; plan.At <= calls; plan.At += stride {
				t.Run(fmt.Sprint(plan.At), func(t *testing.T) { playEvening(t, plan) })
			}
		})
	}
}
