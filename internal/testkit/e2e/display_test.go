//go:build linux && !ci

package e2e

import (
	"bufio"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience bounds each wait. It is long because no test here measures time.
const patience = 30 * time.Second

var (
	required = flag.Bool("require", false, "fail, rather than skip, where Xvfb or xdotool is missing")
	packaged = flag.String("binary", "", "drive this `PROGRAM` rather than a new build")

	buildDir string
	builds   sync.Map
)

func TestMain(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "tilewise-e2e"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

// build makes a program once for each set of tags.
func build(tb testing.TB, source, tags string) string {
	tb.Helper()
	path := filepath.Join(buildDir, filepath.Base(source)+tags)
	if _, built := builds.LoadOrStore(path, true); !built {
		output, err := exec.CommandContext(tb.Context(), "go", "build", "-tags", tags, "-o", path, source).CombinedOutput()
		require.NoError(tb, err, string(output))
	}
	return path
}

// display is an X server of the test's own, with a window manager.
type display struct {
	tb  testing.TB
	env []string
	// alsaFile holds all that ALSA knows. Until a test writes it, there is no sound card.
	alsaFile string
	// probe connects when it is first asked for.
	probe func() *probe
}

func newDisplay(tb testing.TB, serverFlags ...string) *display {
	tb.Helper()
	for _, tool := range []string{"Xvfb", "xdotool", "openbox", "setxkbmap", "xprop", "import", "dbus-daemon"} {
		if _, err := exec.LookPath(tool); err != nil && !*required {
			tb.Skipf("%s is missing; make test installs it", tool)
		}
	}
	// With no address for D-Bus, a window would find the user's own bus, and open real file dialogs.
	env := []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + tb.TempDir(), "LANG=C.UTF-8", "DBUS_SESSION_BUS_ADDRESS=disabled:",
	}
	alsaFile := filepath.Join(tb.TempDir(), "asoundrc")
	d := &display{tb: tb, env: append(env, "ALSA_CONFIG_PATH="+alsaFile), alsaFile: alsaFile}
	d.probe = sync.OnceValue(d.newProbe)
	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", "2000x1200x24", "-nolisten", "tcp", "-noreset")
	server.Args = append(server.Args, serverFlags...)
	announced, err := server.StdoutPipe()
	require.NoError(tb, err)
	d.background(server)
	number, err := bufio.NewReader(announced).ReadString('\n')
	require.NoError(tb, err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	d.background(d.command("openbox", "--config-file", d.testdata("openbox.xml")))
	d.await("the window manager", func() bool { return strings.Contains(d.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "0x") })
	return d
}

func (d *display) testdata(name string) string {
	path, err := filepath.Abs(filepath.Join("testdata", name))
	require.NoError(d.tb, err)
	return path
}

// setenv is for the processes that start later. DISPLAY stays last, where the probe finds it.
func (d *display) setenv(name, value string) {
	d.env = slices.Insert(slices.Clone(d.env), len(d.env)-1, name+"="+value)
}

func (d *display) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(d.tb.Context(), name, args...)
	cmd.Env, cmd.Dir = d.env, os.TempDir()
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, 5*time.Second
	return cmd
}

// background starts a process that ends with the test.
func (d *display) background(cmd *exec.Cmd) {
	require.NoError(d.tb, cmd.Start())
	d.tb.Cleanup(func() { _ = cmd.Wait() })
}

func (d *display) run(name string, args ...string) string {
	d.tb.Helper()
	output, err := d.command(name, args...).CombinedOutput()
	require.NoError(d.tb, err, "%s %s: %s", name, args, output)
	return strings.TrimSpace(string(output))
}

// xdo runs xdotool, whose commands can be chained in one line.
func (d *display) xdo(line string) string {
	d.tb.Helper()
	return d.run("xdotool", strings.Fields(line)...)
}

// eventually reports whether something comes to hold before patience runs out.
func eventually(holds func() bool) bool {
	const pollEvery = 20 * time.Millisecond
	deadline := time.Now().Add(patience)
	for !holds() {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pollEvery)
	}
	return true
}

func (d *display) await(what string, holds func() bool) {
	d.tb.Helper()
	require.True(d.tb, eventually(holds), "never happened: "+what)
}

// windowOf waits for the window that xdotool finds by an option and its value.
func (d *display) windowOf(option, value string) (id string) {
	d.tb.Helper()
	d.await("a window", func() bool {
		found, _ := d.command("xdotool", "search", "--onlyvisible", option, value).Output()
		id, _, _ = strings.Cut(string(found), "\n")
		return id != ""
	})
	return id
}
