package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/ui/internal/platform/host"
	"tilewise/ui/internal/uitest"
)

// managed is a window whose state a test sets.
type managed struct {
	host.Window
	state host.State
}

func (m *managed) State() host.State { return m.state }

// show opens a window whose sizeFile has a text. Its quit returns the text that it leaves.
func show(t *testing.T, saved string) (w *Window, quit func() string) {
	stage, files := uitest.NewStage(t), &storage.Memory{}
	require.NoError(t, files.Replace(sizeFile, []byte(saved)))
	w = New(test.NewTempApp(t), stage.Kit, stage.Tasks)
	w.Show(files, "", func() {}, nil)
	return w, func() string {
		w.Close(files, "")
		text, err := files.Read(sizeFile, maxSizeFile)
		require.NoError(t, err)
		return string(text)
	}
}

func TestAWindowThatIsLeftAloneKeepsItsFile(t *testing.T) {
	for saved, want := range map[string]string{
		`{"width":400,"height":700}`:                  `{"width":400,"height":700}`,
		`{"width":400.5,"height":700.5}`:              `{"width":400,"height":700}`,
		`{"width":400,"height":700,"maximised":true}`: `{"width":400,"height":700,"maximised":true}`,
		`{"width":`: `{"width":800,"height":480}`,
	} {
		_, quit := show(t, saved)
		assert.JSONEq(t, want, quit(), saved)
	}
}

func TestOnlyASizeThatThePlayerHasChosenIsKept(t *testing.T) {
	for state, want := range map[host.State]string{
		host.Ordinary:  `{"width":1920,"height":1080}`,
		host.Maximised: `{"width":400,"height":700,"maximised":true}`,
		host.Temporary: `{"width":400,"height":700}`,
	} {
		w, quit := show(t, `{"width":400,"height":700}`)
		w.native = &managed{w.native, state}
		w.frame.Resize(fyne.NewSize(1920, 1080))
		assert.JSONEq(t, want, quit())
	}
}

func TestFullScreenLeavesTheOrdinarySizeAlone(t *testing.T) {
	const saved = `{"width":400,"height":700}`
	w, quit := show(t, saved)
	enter := func() {
		w.ToggleFullScreen()
		require.True(t, w.frame.FullScreen())
		w.frame.Resize(fyne.NewSize(1920, 1080))
	}
	enter()
	w.ToggleFullScreen()
	assert.False(t, w.frame.FullScreen())
	assert.Equal(t, fyne.NewSize(400, 700), w.root.Size())
	enter()
	assert.JSONEq(t, saved, quit())
}
