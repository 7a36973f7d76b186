package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/kit"
)

const frameTime = 40 * time.Millisecond

// threeWaves clears blue, then green and then red down its first column, and wins with the red.
var threeWaves = match3.Level{
	ID:      "waves",
	Edition: 2,
	Colours: 6,
	Moves:   8,
	Collect: [match3.MaxColours]int{3},
	Stars:   match3.Stars{100, 200, 90_000},
	Layout: `
	R O P O P O P O
	G P O P O P O P
	B O P O P O P O
	B P O P O P O P
	Y B P O P O P O
	G P O P O P O P
	G O P O P O P O
	R P O P O P O P
	R O P O P O P O`,
}

var firstWave = grid.Move{From: grid.Cell{Row: 4, Col: 1}, Dir: grid.Left}

// saidAfter returns the rest of the label that begins with a word.
func (a *testApp) saidAfter(word string) string {
	for _, label := range a.Said() {
		if rest, found := strings.CutPrefix(label, word); found {
			return rest
		}
	}
	return ""
}

// eachFrame runs the clock until a level's ending is all on show, or the board is at rest.
func (a *testApp) eachFrame(look func()) {
	for a.game().Board.Remaining() > 0 || a.game().Overlay.IsArriving() {
		look()
		a.advanceClock(frameTime)
	}
}

// drawnTexts include those that are not spoken.
func (a *testApp) drawnTexts() (texts []string) {
	for _, text := range a.Root().Texts() {
		texts = append(texts, text.Text())
	}
	return texts
}

func TestThePanelFollowsTheCascadeWhileTheGameIsAhead(t *testing.T) {
	a := start(t, "", playtest.Level(t, threeWaves, 1))
	a.drag(firstWave)
	require.True(t, a.latest().Won)
	assert.Subset(t, a.Said(), []string{"MOVES 7", "SCORE 0", "3 red to collect"})

	var scores, moves, goals, texts []string
	a.eachFrame(func() {
		scores, moves = append(scores, a.saidAfter("SCORE ")), append(moves, a.saidAfter("MOVES "))
		if a.Says("3 red to collect") {
			goals = append(goals, a.saidAfter("SCORE "))
		}
		texts = append(texts, a.drawnTexts()...)
	})
	assert.Equal(t, []string{"0", "60", "180", "360"}, slices.Compact(scores)[:4])
	assert.Contains(t, goals, "360", "the red candies count when they have flown to their goal")
	assert.Equal(t, strings.Fields("7 6 5 4 3 2 1 0"), slices.Compact(moves))
	assert.Subset(t, texts, []string{"+60", "+120", "+180", "Lovely!", "Goals met!", "+300"})
	score := a.kit.Words.Number(a.latest().Score)
	assert.Subset(t, a.Said(), []string{"SCORE " + score, score + " points · next star at 90,000"})
}

func TestAnyInputSkipsTheFinaleAndIsNotTakenForAChoice(t *testing.T) {
	skipUnderRace(t)
	for name, skip := range map[string]func(*testApp){
		"Enter":    func(a *testApp) { a.key(fyne.KeyReturn) },
		"Esc":      func(a *testApp) { a.key(fyne.KeyEscape) },
		"an arrow": func(a *testApp) { a.key(fyne.KeyUp) },
		"a letter": func(a *testApp) { a.key(fyne.KeyX) },
		"a tap":    func(a *testApp) { a.touch(grid.Cell{}) },
		"a drag":   func(a *testApp) { a.drag(firstWave) },
	} {
		a := start(t, "", playtest.Level(t, threeWaves, 1))
		a.drag(firstWave)
		a.advanceClock(frameTime)
		cues := a.cuesOf(func() { skip(a) })
		assert.Equal(t, []sound.Cue{{Effect: sound.Win}}, cues, name)
		assert.Contains(t, a.Said(), "Level cleared!", name)
		assert.Equal(t, a.pixels(), a.picture(), "%s: nothing is left to move", name)
	}
}

func TestEnterWhileTheStarsComeShowsThemAndStaysOnTheCard(t *testing.T) {
	a := start(t, "", playtest.Level(t, threeWaves, 1))
	a.drag(firstWave)
	a.advanceClock(a.game().Board.Remaining() + kit.StarDelay(1))
	a.key(fyne.KeyReturn)
	assert.True(t, a.showsGame() && !a.game().Overlay.IsArriving())
	a.key(fyne.KeyReturn)
	assert.False(t, a.showsGame())
}

func TestAnUndoInTheFinaleIsNotLost(t *testing.T) {
	a := start(t, "", playtest.Level(t, threeWaves, 1))
	a.drag(firstWave)
	assert.Empty(t, a.cuesOf(func() { a.press(input.Undo) }))
	assert.Subset(t, a.Said(), []string{"MOVES 8", "SCORE 0"})
	a.tap("Redo")
	assert.True(t, a.latest().Won)
}

func effectsOf(cues []sound.Cue, wanted sound.Effect) []sound.Cue {
	return slices.DeleteFunc(slices.Clone(cues), func(cue sound.Cue) bool { return cue.Effect != wanted })
}

func TestEachWaveIsHeardAsItClearsAndEachStarAsItComes(t *testing.T) {
	a := start(t, "", playtest.Level(t, threeWaves, 1))
	cues := a.cuesOf(func() { a.drag(firstWave) })
	end, begun := a.game().Board.Remaining(), a.now
	for wave, score := range []string{"60", "180", "360"} {
		cue := effectsOf(cues, sound.Match)[wave]
		assert.Equal(t, wave+1, cue.Step)
		a.advanceClock(begun.Add(cue.After - frameTime).Sub(a.now))
		assert.NotEqual(t, score, a.saidAfter("SCORE "))
		a.advanceClock(3 * frameTime)
		assert.Equal(t, score, a.saidAfter("SCORE "))
	}
	assert.NotEmpty(t, effectsOf(cues, sound.Stripe))
	assert.Equal(t, []sound.Cue{
		{Effect: sound.Win, After: end},
		{Effect: sound.Star, Step: 1, After: end + kit.StarDelay(1)},
		{Effect: sound.Star, Step: 2, After: end + kit.StarDelay(2)},
	}, cues[len(cues)-3:])
}

func TestWithAnimationOffNothingMovesAndTheCascadeIsStillHeard(t *testing.T) {
	a := start(t, withoutAnimation, playtest.Level(t, threeWaves, 1))
	refused := a.cuesOf(func() { a.drag(grid.Move{From: grid.Cell{Col: 4}, Dir: grid.Right}) })
	assert.Equal(t, []sound.Cue{{Effect: sound.Refused}}, refused)

	cues := a.cuesOf(func() { a.drag(firstWave) })
	assert.Contains(t, a.Said(), "Level cleared!")
	assert.Equal(t, a.pixels(), a.picture())
	waves := effectsOf(cues, sound.Match)
	require.GreaterOrEqual(t, len(waves), 3)
	assert.Less(t, waves[1].After, waves[2].After)
	assert.Less(t, effectsOf(cues, sound.Win)[0].After, time.Second)
}

func TestTheLastFiveMovesAreMarkedAndALossSaysHowCloseItWas(t *testing.T) {
	level := twoMatches
	level.Moves, level.Score = 6, 0
	level.Collect = [match3.MaxColours]int{500}
	a := start(t, "", playtest.Level(t, level, 1))
	card := uitest.First[*kit.Stat](a.View)
	assert.False(t, card.Urgent)
	a.drag(topLeft)
	a.advanceClock(a.game().Board.Remaining() + frameTime)
	assert.True(t, card.Urgent)
	assert.Contains(t, a.drawnTexts(), "5 moves left")

	level.Moves, level.Collect = 1, [match3.MaxColours]int{4}
	a = start(t, "", playtest.Level(t, level, 1))
	cues := a.cuesOf(func() { a.drag(topLeft) })
	a.settle()
	assert.Contains(t, a.Said(), "You got 75% of the way, with 1 red to collect.")
	assert.Len(t, effectsOf(cues, sound.Loss), 1)
}

// This draws each effect and flight, which the other tests' clock jumps over.
func TestThePanelEndsEachTurnOfEveryKindWhereTheGameIs(t *testing.T) {
	const turns = 6
	for _, number := range []int{7, 15, 37, 49, 72} {
		a := start(t, "", playtest.Level(t, levels.BuiltIn()[number-1].Level, 1))
		a.key(fyne.KeyEscape)
		for turn := 0; turn < turns && !a.latest().Over; turn++ {
			a.key(fyne.KeyT, fyne.KeyReturn)
			require.Equal(t, turn+1, a.moves())
			a.eachFrame(func() {})
			a.advanceClock(600 * time.Millisecond) // The last flights land.
			said := a.Said()
			a.settle()
			require.Equal(t, a.Said(), said, "level %d, move %d", number, turn+1)
		}
	}
}
