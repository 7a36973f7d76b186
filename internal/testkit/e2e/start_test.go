//go:build linux && !ci

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
)

func newHomeWithoutOpenGL(t *testing.T) *home {
	h := newDisplay(t, "-extension", "GLX").newHome()
	h.setenv("PATH", t.TempDir()) // It has no program that could show a dialog.
	return h
}

// failToStart returns the last line that the program prints before it exits with 1.
func (h *home) failToStart() string {
	var said strings.Builder
	cmd := h.tilewise()
	cmd.Stderr = &said
	require.NoError(h.tb, cmd.Start())
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	h.await("the program's end", func() bool { return len(ended) > 0 })
	var exit *exec.ExitError
	require.ErrorAs(h.tb, <-ended, &exit)
	assert.Equal(h.tb, 1, exit.ExitCode(), said.String())
	lines := strings.Split(strings.TrimSpace(said.String()), "\n")
	return lines[len(lines)-1]
}

func TestWithNoOpenGLItSaysSoInThePlayersLanguageAndEnds(t *testing.T) {
	h := newHomeWithoutOpenGL(t)
	english := "tilewise: " + words.New("en").Text("start.no_graphics")
	chinese := "tilewise: " + words.New("zh-CN").Text("start.no_graphics")
	assert.Equal(t, english, h.failToStart())

	h.setenv("LANG", "zh_CN.UTF-8")
	assert.Equal(t, chinese, h.failToStart())

	h.configure("language: en")
	assert.Equal(t, english, h.failToStart())
	assert.NoFileExists(t, filepath.Join(h.dir, "crash.log"))
}

// notifier stands in for the desktop's, and takes the texts of notifications.
type notifier chan string

func (n notifier) Notify(_ string, _ uint32, _, _, text string, _ []string, _ options, _ int32) (uint32, *dbus.Error) {
	n <- text
	return 1, nil
}

func TestWithNoOpenGLAndNoTerminalTheDesktopIsNotified(t *testing.T) {
	const name = "org.freedesktop.Notifications"
	h, texts := newHomeWithoutOpenGL(t), make(notifier, 1)
	bus := h.startBus()
	require.NoError(t, bus.Export(texts, "/org/freedesktop/Notifications", name))
	_, err := bus.RequestName(name, dbus.NameFlagDoNotQueue)
	require.NoError(t, err)

	h.failToStart()
	require.Len(t, texts, 1)
	assert.Equal(t, words.New("en").Text("start.no_graphics"), <-texts)
}

func TestWithNoOpenGLAndNoNotifierADialogIsShown(t *testing.T) {
	h, programs := newHomeWithoutOpenGL(t), t.TempDir()
	h.setenv("PATH", programs)
	kdialog := filepath.Join(programs, "kdialog")
	require.NoError(t, os.WriteFile(kdialog, []byte("#!/bin/sh\necho \"$@\" >\"$0.asked\"\n"), 0o700))

	h.failToStart()
	h.await("the dialog", func() bool {
		asked, _ := os.ReadFile(kdialog + ".asked")
		return strings.Contains(string(asked), words.New("en").Text("start.no_graphics"))
	})
}

func TestADisplayThatDoesNotAnswerIsNoCrash(t *testing.T) {
	h := newDisplay(t).newHome()
	h.env = append(h.env, "DISPLAY=no address")
	assert.Contains(t, h.failToStart(), "there is no display")
}
