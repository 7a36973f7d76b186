//go:build !race

package records

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/saves/learning"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/review"
)

// saveWithTwoFaults saves a game that circles the arrows to its end. One of its two puzzles is a false alarm.
func saveWithTwoFaults(t *testing.T, st *store.Store) *play.Record {
	t.Helper()
	game := playtest.Typed(t, "1024,128,16,8/0,0,0,0/0,0,0,0/0,0,0,0")
	for !game.State().Over() {
		for _, dir := range []grid.Direction{grid.Up, grid.Right, grid.Down, grid.Left} {
			_, _ = game.Play(grid.Move{Dir: dir})
		}
	}
	save(t, st, game, 0, false)
	return game.Record()
}

func sketch(ctx context.Context, game *play.Game) (*review.Report, error) {
	return review.Sketch(ctx, game, func(int) {})
}

func surveyOf(t *testing.T, st *store.Store) (shown []*Overview) {
	t.Helper()
	Survey(t.Context(), st, sketch, func(overview *Overview) { shown = append(shown, overview) })
	return shown
}

func TestAPuzzleIsPlayedOutBeforeItIsAskedAndOnlyOnce(t *testing.T) {
	st := newStore(t)
	reviewed, err := Review(t.Context(), st, saveWithTwoFaults(t, st).ID, sketch)
	require.NoError(t, err)
	require.Len(t, reviewed.findings.Puzzles, 2)

	first := surveyOf(t, st)
	require.Len(t, first, 2)
	assert.Empty(t, first[0].Puzzles)
	assert.Equal(t, reviewed.findings.Puzzles[1:], first[1].Puzzles)
	assert.Equal(t, first[1:], surveyOf(t, st))
}

func TestAReviewOfMethod2KeepsItsAccuracyUntilItIsRedone(t *testing.T) {
	st := newStore(t)
	record := saveWithTwoFaults(t, st)
	text := fmt.Appendf(nil, `{"accuracy":41.5,"method":2,"moves":%d,"score":%d,"findings":{
		"puzzles":["0,2,0,0/0,8,32,4/2,1024,16,2/8,2,128,8 left"],"costs":{"corner":12},"home":3}}`,
		record.Cursor, record.Score)
	var saved learning.Review
	require.NoError(t, json.Unmarshal(text, &saved))
	require.NoError(t, st.PutReview(record.ID, saved))
	assert.Equal(t, new(41.5), Load(t.Context(), st)[0].OtherAccuracy)

	shown := surveyOf(t, st)
	assert.Empty(t, shown[0].Puzzles)
	assert.NotContains(t, shown[len(shown)-1].Puzzles, saved.Findings.Puzzles[0])
	assert.Equal(t, review.Method, st.NotesOf(record).Review.Method)
}
