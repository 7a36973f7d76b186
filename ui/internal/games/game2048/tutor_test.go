package game2048

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/uitest/gametest"
	"tilewise/ui/internal/widgets/bound"
)

// scriptedTutor leaves it to a test to say what is due, and that a tile is a first.
type scriptedTutor struct {
	gameview.Tutor
	due     *bound.Value[int]
	onFirst func()
}

func (s *scriptedTutor) Due() bound.Source[int] { return s.due }

func (s *scriptedTutor) NoteTile(_ play.Slot, _ play.ID, _ int64, onFirst func()) {
	s.onFirst = onFirst
}

func startTutored(t *testing.T, first *play.Game) (*gametest.Stage, *scriptedTutor) {
	tutor, descriptor := &scriptedTutor{due: bound.New[int]()}, *Descriptor
	descriptor.NewScreen = func(needs gameview.Needs) *gameview.Screen {
		tutor.Tutor, needs.Tutor = needs.Tutor, tutor
		return newScreen(needs)
	}
	return gametest.Starter(&descriptor)(t, "", first), tutor
}

func TestLearnHasALabelAndCountsWhatIsDue(t *testing.T) {
	a, tutor := startTutored(t, nil)
	a.Resize(fyne.NewSize(320, 480))
	for _, step := range []struct {
		due   int
		said  string
		drawn []string
	}{
		{3, "Learn, 3 puzzles are due", []string{"Learn", "3"}},
		{12, "Learn, 12 puzzles are due", []string{"Learn", "9+"}},
		{0, "Learn", []string{"Learn"}},
	} {
		tutor.due.Publish(step.due)
		var drawn []string
		for _, text := range a.Control("Learn").Texts() {
			drawn = append(drawn, text.Text())
			assert.True(t, a.Root().Holds(text))
		}
		assert.Equal(t, step.drawn, drawn)
		assert.Contains(t, a.Said(), step.said)
	}
}

func TestTheFirstOfALargerTileIsCelebratedWhileItIsOnTheBoard(t *testing.T) {
	for _, isUndone := range []bool{false, true} {
		a, tutor := startTutored(t, playtest.Typed(t, "1024,1024,1024,1024/0,0,0,0/0,0,0,0/0,0,0,0"))
		a.Keys(fyne.KeyLeft, fyne.KeyLeft)
		require.False(t, a.Kit.Confetti().IsFlying() || a.Game().Overlay.IsOpen())
		if isUndone {
			a.Press(input.Undo)
		}
		cues := a.CuesOf(tutor.onFirst)
		assert.Equal(t, !isUndone, a.Kit.Confetti().IsFlying())
		assert.Equal(t, !isUndone, len(cues) == 1 && cues[0].Effect == sound.Win)
	}
}
