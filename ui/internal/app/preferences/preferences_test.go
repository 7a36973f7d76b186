package preferences_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/uitest/gametest"
)

var start = gametest.Starter(game2048.Descriptor)

func TestABrokenFileGivesANoticeAndIsLeftAlone(t *testing.T) {
	a := start(t, "board: {size: 5}", nil)
	const broken = "board:\n\tsize: 6\n"
	a.Write(config.FileName, broken)
	a.AwaitText("line 2: the line is indented with a tab")
	assert.Equal(t, 5, a.Settings.Now().Board.Size)

	a.Tap("4×4")
	assert.Equal(t, 4, a.Settings.Now().Board.Size)
	a.AwaitText("lasts only until you quit")
	assert.Equal(t, broken, a.SettingsFile())
}

func TestValuesFromTheEnvironmentAreNeverWritten(t *testing.T) {
	t.Setenv("TILEWISE_THEME", "neon")
	a := start(t, "# mine\n", nil)
	a.Tap("6×6")
	assert.Equal(t, "neon", a.Settings.Now().Theme)
	assert.Equal(t, "# mine\nboard:\n  size: 6\n", a.SettingsFile())
}

func TestASettingThatCouldNotBeWrittenIsTriedAgainAtQuitting(t *testing.T) {
	a := start(t, "", nil)
	path := filepath.Join(a.Dir, config.FileName)
	require.NoError(t, os.Chmod(path, 0o400))
	a.Tap("5×5")
	a.AwaitText("could not be written")
	require.NoError(t, os.Chmod(path, 0o600))
	a.Reopen()
	assert.Equal(t, 5, a.Latest().Rules.Size)
}
