package ui

import (
	"bytes"
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/lang"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/base/words"
	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/input"
)

func TestALanguageIsPickedByItsOwnName(t *testing.T) {
	a := start(t, "language: de", nil)
	a.Press(input.Settings)
	a.Tap("Deutsch")
	assert.Subset(t, a.Said(), []string{"English", "Русский", "繁體中文", "日本語", "한국어"})
	a.Tap("日本語")
	a.FinishJobs()
	assert.Contains(t, a.Said(), "設定")
	assert.Equal(t, "language: ja", a.SettingsFile())
}

func TestAutoSpeaksTheFirstOfTheSystemsLanguagesThatItKnows(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes its languages from the environment")
	}
	a := newFolder(t)
	t.Setenv("LC_ALL", "it_IT.UTF-8")
	t.Setenv("LANGUAGE", "it_IT:zh_HK:en")
	a.open(nil)
	assert.Equal(t, "zh-TW", a.kit.Words.Language())
}

func TestFynesDialogsSpeakTheAppsLanguage(t *testing.T) {
	a := start(t, "language: ko", nil)
	a.kit.TranslateFyne()
	assert.Equal(t, "취소", lang.L("Cancel"))
	a.settings.Change(config.KeyLanguage, "en")
	a.kit.TranslateFyne()
	assert.Equal(t, "Cancel", lang.L("Cancel"))
}

func TestAHintIsOneMessageWhoseGapIsADirection(t *testing.T) {
	a := start(t, "language: ja", nil)
	a.Keys(fyne.KeyT)
	a.FinishJobs()
	assert.Regexp(t, "おすすめは「[上下左右]」です。", strings.Join(a.Said(), "\n"))
}

func TestThePictureToShareIsInThePlayersLanguage(t *testing.T) {
	a, game := start(t, "", nil), playtest.Dealt(t, 4, 1)
	game.CountHint()
	english, err := allGames.PNG(game, a.kit.Look(), words.New("en"))
	require.NoError(t, err)
	chinese, err := allGames.PNG(game, a.kit.Look(), words.New("zh-CN"))
	require.NoError(t, err)
	assert.False(t, bytes.Equal(english, chinese))
}

// A text with no font of its own has Fyne load all the system's, which takes 40 MB.
func TestEachTextOfAGameNamesItsFont(t *testing.T) {
	for _, language := range []string{"en", "ja"} {
		a := start(t, "language: "+language, nil)
		for range allGames {
			a.Keys(fyne.KeyT)
			a.FinishJobs()
			for _, p := range a.Visible() {
				if text, isText := p.CanvasObject.(*canvas.Text); isText {
					assert.NotNil(t, text.FontSource, text.Text)
				}
			}
			a.Press(input.OtherGame)
		}
	}
}
