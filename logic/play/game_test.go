package play_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

var left, right, down = grid.Move{Dir: grid.Left}, grid.Move{Dir: grid.Right}, grid.Move{Dir: grid.Down}

func mustPlay(t *testing.T, game *play.Game, m grid.Move) play.Edit {
	t.Helper()
	edit, err := game.Play(m)
	require.NoError(t, err)
	return edit
}

func playToTheEnd(t *testing.T, game *play.Game) {
	t.Helper()
	for !game.State().Over() {
		mustPlay(t, game, playtest.Legal(game.State())[0])
	}
}

// playOtherwise undoes until there is a choice, and takes one that redo would not.
func playOtherwise(t *testing.T, game *play.Game) {
	t.Helper()
	for {
		_, ok := game.Undo()
		require.True(t, ok)
		for _, m := range playtest.Legal(game.State()) {
			if m != game.Record().Moves[game.Record().Cursor] {
				mustPlay(t, game, m)
				return
			}
		}
	}
}

func TestABlockedMoveAddsNoUndoStep(t *testing.T) {
	game := playtest.Typed(t, "2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0")
	before := game.Record().Clone()
	_, err := game.Play(left)
	require.ErrorIs(t, err, play.ErrBlocked)
	assert.Equal(t, before, *game.Record())
	_, undone := game.Undo()
	assert.False(t, undone)
}

func TestRepeatingAMoveRepeatsItsTile(t *testing.T) {
	game := playtest.Typed(t, "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
	first := mustPlay(t, game, left)
	undone, _ := game.Undo()
	assert.Zero(t, undone.Score)
	mustPlay(t, game, down)
	game.Undo()
	assert.Equal(t, first.Outcome, mustPlay(t, game, left).Outcome)
	assert.Equal(t, 2, game.Record().Undos)
}

func TestAFinishedLineIsKept(t *testing.T) {
	game := playtest.Dealt(t, 4, 1)
	game.Follow("", 1_000_000)
	playToTheEnd(t, game)
	finished := game.Record().Clone()

	game.Seek(finished.Cursor - 20)
	playOtherwise(t, game)

	record := game.Record()
	require.Len(t, record.Kept, 1)
	assert.Equal(t, finished.Outcome, record.Kept[0].Outcome)
	assert.Equal(t, finished.Moves, slices.Concat(record.Moves[:record.Kept[0].At], record.Kept[0].Moves))
	assert.Equal(t, finished.ID, record.ID, "it is still one game")

	game.Seek(1)
	playOtherwise(t, game)
	require.Len(t, record.Kept, 1)
	assert.Equal(t, finished.Moves, record.Kept[0].Moves, "the kept line outlives the moves that it shared")
}

func TestALineIsKeptOnlyIfItSetTheBest(t *testing.T) {
	for best, kept := range map[int64]int{0: 1, 1_000_000: 0} {
		game := playtest.Dealt(t, 4, 1)
		game.Follow("", best)
		for game.State().Score() < 100 {
			mustPlay(t, game, playtest.Legal(game.State())[0])
		}
		peak := game.State().Score()
		playOtherwise(t, game)
		assert.Len(t, game.Record().Kept, kept)
		assert.GreaterOrEqual(t, game.Best(), peak)
	}
}

func TestOnlyStandardGamesSetABest(t *testing.T) {
	odd, err := play.New(play.Deal(play.Rules2048(twenty48.Rules{Size: 4, Goal: 2048, FourChance: 0.5})), "")
	require.NoError(t, err)
	lowGoal, err := play.New(play.Deal(play.Rules2048(twenty48.Rules{Size: 4, Goal: 64, FourChance: 0.1})), "")
	require.NoError(t, err)
	adopted := playtest.Dealt(t, 4, 1)
	adopted.Adopt("")
	typed := playtest.Typed(t, "512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0")

	for game, ranked := range map[*play.Game]bool{odd: false, adopted: false, typed: false, lowGoal: true} {
		playToTheEnd(t, game)
		assert.Equal(t, ranked, game.Best() > 0)
	}
}

// A walk of random moves, undos and redos is checked against a plain stack of
// positions, while a copy of the record follows by edits alone.
func TestRandomHistories(t *testing.T) {
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		random := rand.New(rand.NewPCG(2, uint64(size)))
		game := playtest.Dealt(t, size, 7)
		follower, err := play.Restore(game.Record().Clone())
		require.NoError(t, err)
		seen := []play.Outcome{game.Record().Outcome}
		for moves := 0; moves < 10_000; {
			record := game.Record()
			var edit play.Edit
			switch legal, roll := playtest.Legal(game.State()), random.IntN(100); {
			case len(legal) == 0:
				edit = game.Seek(random.IntN(record.Cursor))
			case roll < 15 && record.Cursor > 0:
				edit, _ = game.Undo()
			case roll < 25 && record.Cursor < len(record.Moves):
				edit = game.Seek(record.Cursor + 1)
			default:
				if edit = mustPlay(t, game, legal[random.IntN(len(legal))]); len(edit.Moves) > 0 {
					seen = append(seen[:edit.Cursor], edit.Outcome)
				}
				moves++
			}
			require.Equal(t, seen[edit.Cursor], edit.Outcome)
			require.NoError(t, follower.ApplyEdit(edit))
		}
		require.NotEmpty(t, game.Record().Kept)
		assert.Equal(t, game.Record(), follower.Record())

		text, err := json.Marshal(game.Record())
		require.NoError(t, err)
		var saved play.Record
		require.NoError(t, json.Unmarshal(text, &saved))
		reopened, err := play.Restore(saved)
		require.NoError(t, err)
		assert.Equal(t, game.Record(), reopened.Record())
	}
}

func TestRestoreRefusesWhatTheMovesDoNotGive(t *testing.T) {
	game := playtest.Dealt(t, 4, 1)
	playToTheEnd(t, game)
	playOtherwise(t, game)
	for want, spoil := range map[string]func(*play.Record){
		"stated board and score":    func(r *play.Record) { r.Score += 4 },
		"stated peak":               func(r *play.Record) { r.Peak, r.Earned = r.Peak+4, r.Earned+4 },
		"does not deal":             func(r *play.Record) { r.Seed++ },
		"its cursor is at move -1":  func(r *play.Record) { r.Cursor = -1 },
		"cannot be played":          func(r *play.Record) { r.Moves = slices.Repeat(grid.Moves{right}, 200) },
		"kept line 1 does not end":  func(r *play.Record) { r.Kept[0].Score++ },
		"a line starts at move 999": func(r *play.Record) { r.Kept[0].At = 999 },
		"no valid ID":               func(r *play.Record) { r.Previous = "../../elsewhere" },
		"is not an origin":          func(r *play.Record) { r.Origin = "" },
		"the board size is 9":       func(r *play.Record) { r.Rules.Size = 9 },
		"newer version":             func(r *play.Record) { r.Rules.Version++ },
		"at most 5,000,000 moves":   func(r *play.Record) { r.Moves = make(grid.Moves, grid.MaxMoves+1) },
	} {
		record := game.Record().Clone()
		spoil(&record)
		_, err := play.Restore(record)
		assert.Contains(t, words.English(err), want)
	}
}

// Tables show a record's end as its score, and dropping a game makes that its outcome.
func TestAnEndThatTheMovesDoNotGiveIsRefused(t *testing.T) {
	game := playtest.Dealt(t, 4, 1)
	playToTheEnd(t, game)
	follower, err := play.Restore(game.Record().Clone())
	require.NoError(t, err)
	undo, _ := game.Undo()
	record := game.Record().Clone()

	record.End.Score += 4
	_, err = play.Restore(record)
	assert.Contains(t, words.English(err), "stated board and score")

	record.End = play.Outcome{}
	_, err = play.Restore(record)
	assert.NoError(t, err, "a record need not state its end")

	undo.End.Won = true
	assert.Contains(t, words.English(follower.ApplyEdit(undo)), "stated board and score")
}
