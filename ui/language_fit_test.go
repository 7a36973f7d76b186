package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/kit"
)

// The tour shows one level, one lesson and one warning. These take all the others, in the smallest window.

func inEveryLanguage(t *testing.T, check func(t *testing.T, a *testApp)) {
	gametest.SkipUnderRace(t)
	for _, language := range words.Languages() {
		t.Run(language, func(t *testing.T) {
			if !*allLanguages && language != "en" {
				t.Skip("it needs -languages")
			}
			a := start(t, "language: "+language, nil)
			a.Resize(uitest.WindowSizes[0])
			check(t, a)
		})
	}
}

func TestEveryLevelAndLessonFitsInEveryLanguage(t *testing.T) {
	inEveryLanguage(t, func(t *testing.T, a *testApp) {
		look := func(name string) {
			a.FinishJobs()
			a.Settle()
			a.AssertFits()
			assertLegible(t, a, name)
		}
		for _, level := range levels.BuiltIn() {
			a.OpenLevel(level.ID)
			look("level " + level.ID)
			tip := a.Control(level.TipIn(a.kit.Words))
			assert.False(
				t,
				tip.Overlaps(a.Find(a.Game().Board)),
				"the tip of level %s covers the board",
				level.ID,
			)
			a.Press(input.Levels)
			look("the map at level " + level.ID)
			a.Keys(fyne.KeyReturn)
			look("the preview of level " + level.ID)
		}
		for _, taught := range lesson.All() {
			a.openLesson(taught, nil)
			look(taught.Title)
		}
	})
}

var slips = strings.Fields(
	"death risk_surely risk danger crowd corner return forced lift unlock jam trap free chain middle merge apart worse",
)

func TestEveryWarningAndHabitFitsInEveryLanguage(t *testing.T) {
	inEveryLanguage(t, func(t *testing.T, a *testApp) {
		text := a.kit.Words
		a.Begin(playtest.Dealt(t, 4, 1))
		a.Lose()
		a.FinishJobs()
		a.Settle()
		shown := a.Visible()
		isHabitsLine := func(p uitest.Placed) bool { return p.Label() == text.Text("habit.thinking") }
		room := shown[slices.IndexFunc(shown, isHabitsLine)].Size().Width
		a.Begin(playtest.Dealt(t, 4, 2))
		a.Keys(fyne.KeyC)
		stripSize := uitest.First[*advice.Strip](a.View).Size()
		assertWhole := func(reading advice.Reading) {
			strip := advice.NewStrip(a.kit, func() advice.Reading { return reading })
			strip.Resize(stripSize)
			for _, line := range (uitest.Placed{CanvasObject: strip}).Texts() {
				assert.NotContains(t, line.Text(), "…", "the coach's strip")
			}
		}
		for dir := range grid.Direction(4) {
			args := words.Args{"Played": commentary.DirectionName(text, dir), "Tile": "1024"}
			for _, slip := range slips {
				warning := text.Fill("slip."+slip, args)
				assertWhole(
					advice.Reading{Name: warning, Figure: text.Fill("coach.again", args), IsWarning: true},
				)
			}
		}

		for h := range habit.All.Each {
			name := commentary.HabitName(text, h)
			assertWhole(advice.Reading{Name: name, Figure: text.Count("coach.run", 25)})
			line := text.Fill("habit.next", words.Args{"Name": name})
			assert.LessOrEqual(t, kit.BoldWidth(line, kit.LeastText), room, "%q on the last card", line)
		}
	})
}
