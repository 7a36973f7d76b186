package gamematch3

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
	"tilewise/ui/internal/widgets/gamecards"
)

const frameTime = 40 * time.Millisecond

// saidAfter returns the rest of the label that begins with a word.
func saidAfter(a *gametest.Stage, word string) string {
	for _, label := range a.Said() {
		if rest, found := strings.CutPrefix(label, word); found {
			return rest
		}
	}
	return ""
}

// lettered returns the words of the lettering that is drawn, if there is one.
func lettered(a *gametest.Stage) string {
	over := uitest.First[*flights](a.View)
	isLettering := func(part uitest.Placed) bool {
		picture, isPicture := part.CanvasObject.(*canvas.Image)
		return isPicture && picture.Image.Bounds().Dx() > picture.Image.Bounds().Dy()
	}
	if !slices.ContainsFunc(a.Find(over).Tree(), isLettering) {
		return ""
	}
	message, _ := over.script.bannerAt(over.now)
	return a.Kit.Words.Text(message)
}

// eachFrame runs the clock until a level's ending is all on show, or the board is at rest.
func eachFrame(a *gametest.Stage, look func()) {
	for a.Game().Board.Remaining() > 0 || a.Game().Overlay.IsArriving() {
		look()
		a.AdvanceClock(frameTime)
	}
}

func TestThePanelFollowsTheCascadeWhileTheGameIsAhead(t *testing.T) {
	a := start(t, "", playtest.Level(t, gametest.ThreeWaves, 1))
	a.Drag(gametest.FirstWave)
	require.True(t, a.Latest().Won)
	assert.Subset(t, a.Said(), []string{"MOVES 7", "SCORE 0", "3 red to collect"})

	var scores, moves, goals, texts []string
	eachFrame(a, func() {
		scores, moves = append(scores, saidAfter(a, "SCORE ")), append(moves, saidAfter(a, "MOVES "))
		if a.Says("3 red to collect") {
			goals = append(goals, saidAfter(a, "SCORE "))
		}
		texts = append(append(texts, a.DrawnTexts()...), lettered(a))
	})
	assert.Equal(t, []string{"0", "60", "180", "360"}, slices.Compact(scores)[:4])
	assert.Contains(t, goals, "360", "the red candies count when they have flown to their goal")
	assert.Equal(t, strings.Fields("7 6 5 4 3 2 1 0"), slices.Compact(moves))
	assert.Subset(t, texts, []string{"+60", "+120", "+180", "Lovely!", "Goals met!", "+300"})
	score := a.Kit.Words.Number(a.Latest().Score)
	assert.Subset(t, a.Said(), []string{"SCORE " + score, score + " points · next star at 90,000"})
}

func TestAnyInputSkipsTheFinaleAndIsNotTakenForAChoice(t *testing.T) {
	gametest.SkipUnderRace(t)
	for name, skip := range map[string]func(*gametest.Stage){
		"Enter":    func(a *gametest.Stage) { a.Keys(fyne.KeyReturn) },
		"Esc":      func(a *gametest.Stage) { a.Keys(fyne.KeyEscape) },
		"an arrow": func(a *gametest.Stage) { a.Keys(fyne.KeyUp) },
		"a letter": func(a *gametest.Stage) { a.Keys(fyne.KeyX) },
		"a tap":    func(a *gametest.Stage) { touch(a, grid.Cell{}) },
		"a drag":   func(a *gametest.Stage) { a.Drag(gametest.FirstWave) },
	} {
		a := start(t, "", playtest.Level(t, gametest.ThreeWaves, 1))
		a.Drag(gametest.FirstWave)
		a.AdvanceClock(frameTime)
		cues := a.CuesOf(func() { skip(a) })
		assert.Equal(t, []sound.Cue{{Effect: sound.Win}}, cues, name)
		assert.Contains(t, a.Said(), "Level cleared!", name)
		assert.Equal(t, a.Pixels(), a.Picture(), "%s: nothing is left to move", name)
	}
}

func TestEnterWhileTheStarsComeShowsThemAndStaysOnTheCard(t *testing.T) {
	a := start(t, "", playtest.Level(t, gametest.ThreeWaves, 1))
	a.Drag(gametest.FirstWave)
	a.AdvanceClock(a.Game().Board.Remaining() + gamecards.StarDelay(1))
	a.Keys(fyne.KeyReturn)
	assert.True(t, a.ShowsGame() && !a.Game().Overlay.IsArriving())
	a.Keys(fyne.KeyReturn)
	assert.False(t, a.ShowsGame())
}

func TestAnUndoInTheFinaleIsNotLost(t *testing.T) {
	a := start(t, "", playtest.Level(t, gametest.ThreeWaves, 1))
	a.Drag(gametest.FirstWave)
	assert.Empty(t, a.CuesOf(func() { a.Press(input.Undo) }))
	assert.Subset(t, a.Said(), []string{"MOVES 8", "SCORE 0"})
	a.Tap("Redo")
	assert.True(t, a.Latest().Won)
}

func effectsOf(cues []sound.Cue, wanted sound.Effect) []sound.Cue {
	return slices.DeleteFunc(slices.Clone(cues), func(cue sound.Cue) bool { return cue.Effect != wanted })
}

func TestEachWaveIsHeardAsItClearsAndEachStarAsItComes(t *testing.T) {
	a := start(t, "", playtest.Level(t, gametest.ThreeWaves, 1))
	cues := a.CuesOf(func() { a.Drag(gametest.FirstWave) })
	end, begun := a.Game().Board.Remaining(), a.Clock
	for wave, score := range []string{"60", "180", "360"} {
		cue := effectsOf(cues, sound.Match)[wave]
		assert.Equal(t, wave+1, cue.Step)
		a.AdvanceClock(begun.Add(cue.After - frameTime).Sub(a.Clock))
		assert.NotEqual(t, score, saidAfter(a, "SCORE "))
		a.AdvanceClock(3 * frameTime)
		assert.Equal(t, score, saidAfter(a, "SCORE "))
	}
	assert.NotEmpty(t, effectsOf(cues, sound.Stripe))
	assert.Equal(t, []sound.Cue{
		{Effect: sound.Win, After: end},
		{Effect: sound.Star, Step: 1, After: end + gamecards.StarDelay(1)},
		{Effect: sound.Star, Step: 2, After: end + gamecards.StarDelay(2)},
	}, cues[len(cues)-3:])
}

func TestWithAnimationOffNothingMovesAndTheCascadeIsStillHeard(t *testing.T) {
	a := start(t, gametest.WithoutAnimation, playtest.Level(t, gametest.ThreeWaves, 1))
	refused := a.CuesOf(func() { a.Drag(grid.Move{From: grid.Cell{Col: 4}, Dir: grid.Right}) })
	assert.Equal(t, []sound.Cue{{Effect: sound.Refused}}, refused)

	cues := a.CuesOf(func() { a.Drag(gametest.FirstWave) })
	assert.Contains(t, a.Said(), "Level cleared!")
	assert.Equal(t, a.Pixels(), a.Picture())
	waves := effectsOf(cues, sound.Match)
	require.GreaterOrEqual(t, len(waves), 3)
	assert.Less(t, waves[1].After, waves[2].After)
	assert.Less(t, effectsOf(cues, sound.Win)[0].After, time.Second)
}

func TestTheLastFiveMovesAreMarkedAndALossSaysHowCloseItWas(t *testing.T) {
	level := gametest.TwoMatches
	level.Moves, level.Score = 6, 0
	level.Collect = [match3.MaxColours]int{500}
	a := start(t, "", playtest.Level(t, level, 1))
	card := uitest.First[*gamecards.Stat](a.View)
	assert.False(t, card.Urgent)
	a.Drag(topLeft)
	a.AdvanceClock(a.Game().Board.Remaining() + frameTime)
	assert.True(t, card.Urgent)
	assert.Equal(t, "5 moves left", lettered(a))

	level.Moves, level.Collect = 1, [match3.MaxColours]int{4}
	a = start(t, "", playtest.Level(t, level, 1))
	cues := a.CuesOf(func() { a.Drag(topLeft) })
	a.Settle()
	assert.Contains(t, a.Said(), "You got 75% of the way. Go on with 10 more moves, for no stars?")
	assert.Len(t, effectsOf(cues, sound.Loss), 1)
}

// This draws each effect and flight, which the other tests' clock jumps over.
func TestThePanelEndsEachTurnOfEveryKindWhereTheGameIs(t *testing.T) {
	const turns = 6
	for _, number := range []int{7, 15, 37, 49, 72} {
		a := start(t, "", playtest.Level(t, levels.BuiltIn()[number-1].Level, 1))
		a.Keys(fyne.KeyEscape)
		for turn := 0; turn < turns && !a.Latest().Over; turn++ {
			a.Keys(fyne.KeyT, fyne.KeyReturn)
			require.Equal(t, turn+1, a.Moves())
			eachFrame(a, func() {})
			a.AdvanceClock(600 * time.Millisecond) // The last flights land.
			said := a.Said()
			a.Settle()
			require.Equal(t, a.Said(), said, "level %d, move %d", number, turn+1)
		}
	}
}
