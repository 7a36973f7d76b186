package levels

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/yamlfile"
	"tilewise/logic/match3"
)

func levelIn(text string) Level { return Read(&yamlfile.File{Text: text}, "any") }

func TestALevelFromElsewhereReplacesNoneAndIsKeptOnce(t *testing.T) {
	folder := Beside(filepath.Join(t.TempDir(), "config.yaml"))
	var ids []string
	for _, moves := range []string{"5", "6", "5", "6"} {
		kept, err := folder.Add(levelIn("name: The Moat\nscore: 9\nmoves: " + moves))
		require.NoError(t, err)
		ids = append(ids, kept.ID)
	}
	assert.Equal(t, []string{"the-moat", "the-moat-2", "the-moat", "the-moat-2"}, ids)
	all, faults := folder.Levels()
	assert.Empty(t, faults)
	assert.Len(t, all, len(BuiltIn())+2)
}

func TestAnyNameGivesASafeFileName(t *testing.T) {
	for name, id := range map[string]string{
		"../../etc/passwd": "etc-passwd",
		`C:\Windows`:       "c-windows",
		"护城河":              "护城河",
		"41":               Unnamed,
		"Endless":          Unnamed,
		"NUL":              Unnamed,
		"…":                Unnamed,
	} {
		assert.Equal(t, id, IDFor(Level{Name: Text{"en": name}}))
	}
}

func TestSavingKeepsAFilesNameCommentsAndTranslations(t *testing.T) {
	folder := Beside(filepath.Join(t.TempDir(), "config.yaml"))
	path := filepath.Join(folder.Path(), "Moat.yml")
	require.NoError(t, os.MkdirAll(folder.Path(), 0o700))
	const written = "# For Sunday\nname: {en: Moat, zh-CN: 护城河}\nmoves: 5 # too few?\nscore: 9\n# The end\n"
	require.NoError(t, os.WriteFile(path, []byte(written), 0o600))
	for range 2 {
		all, _ := folder.Levels()
		level, known := all[len(all)-1], all[len(all)-1]
		level.Moves++
		keptAs, err := folder.Save(level, known)
		require.NoError(t, err)
		require.Empty(t, keptAs)
	}
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	const start = "# For Sunday\n# too few?\n# The end\nname:\n  en: Moat\n  zh-cn: 护城河\ncolours: 6\nmoves: 7\n"
	assert.Equal(t, start, string(saved[:len(start)]))
}

// The games that check a rating are on other seeds than those that it was made on.
func TestARatingAndItsProposalHoldOnOtherDeals(t *testing.T) {
	const games = 100
	level := BuiltIn()[39].Level
	rating, isDone := Rate(t.Context(), level)
	require.True(t, isDone)
	play := func(level match3.Level) (wins, threeStars int) {
		for seed := range uint64(games) {
			if end, _ := playOut(match3.BestMove, level, 5000+seed); end.Won() {
				wins, threeStars = wins+1, threeStars+level.StarsFor(end.Score())/3
			}
		}
		return wins, threeStars
	}
	wins, _ := play(level)
	assert.InDelta(t, wins, rating.Wins, 13)
	level.Moves, level.Stars = rating.Proposal.Moves, rating.Proposal.Stars
	wins, threeStars := play(level)
	assert.InDelta(t, ProposedPercent, wins, 13)
	assert.InDelta(t, 0.35, float64(threeStars)/float64(wins), 0.15)
}

func TestARatingStopsWhenAskedOrHopeless(t *testing.T) {
	ended, end := context.WithCancel(t.Context())
	end()
	_, isDone := Rate(ended, BuiltIn()[0].Level)
	assert.False(t, isDone)
	rating, _ := Rate(t.Context(), levelIn("moves: 5\ncollect: {red: 9999}").Level)
	assert.Equal(t, Rating{Games: hopelessGames}, rating)
}
