package uitest

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

var stageSize = fyne.NewSize(800, 480)

// Stage shows one screen, in English and with no motion, and with nothing else of the app built.
// It is that screen's screens.Navigator, screens.Notifier and screens.Settings.
type Stage struct {
	Driver
	Keyboard *input.Keyboard

	// Top is the screen on show, or nil once it has gone back.
	Top screens.Screen
	// Told has each notice and toast.
	Told []string

	settings *config.Settings
}

// NewStage returns an empty stage.
func NewStage(tb testing.TB) *Stage {
	settings, _ := config.NewSource(filepath.Join(tb.TempDir(), config.FileName), nil).Load()
	settings.Language, settings.Animation.Enabled = "en", false
	s := &Stage{Driver: Driver{View: View{TB: tb}, Thread: NewThread(tb)}, settings: &settings}
	handle := func(command input.Command) { s.Top.Handle(command) }
	s.Drive(test.NewTempApp(tb).NewWindow(""), kit.New(s.settings), tasks.NewRunner(s.Do), handle)
	s.Keyboard = input.Listen(s.Canvas, nil, handle)
	tb.Cleanup(s.Tasks.Wait)
	return s
}

// Open implements screens.Navigator.
func (s *Stage) Open(next screens.Screen) {
	s.Top = next
	s.frame.SetPadded(false)
	s.frame.SetContent(next.View())
	s.frame.Resize(stageSize)
	next.Show()
	next.View().Refresh()
}

// Back implements screens.Navigator.
func (s *Stage) Back() {
	s.Top.Hide()
	s.Top.Close()
	s.Top = nil
}

// Home implements screens.Navigator.
func (s *Stage) Home(home screens.Screen) { s.Open(home) }

// Notify implements screens.Notifier.
func (s *Stage) Notify(_ screens.Topic, text func() string) { s.Toast(text) }

// Withdraw implements screens.Notifier.
func (*Stage) Withdraw(screens.Topic) {}

// Toast implements screens.Notifier.
func (s *Stage) Toast(text func() string) { s.Told = append(s.Told, text()) }

// Now implements screens.Settings.
func (s *Stage) Now() *config.Settings { return s.settings }

// Change implements screens.Settings.
func (s *Stage) Change(key config.Key, value string) {
	changed, err := s.settings.With(key, value)
	require.NoError(s.TB, err)
	s.settings = &changed
	s.Top.View().Refresh()
}
