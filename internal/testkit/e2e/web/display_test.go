//go:build linux && !ci

package web

import (
	"bufio"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// display is an X server, without which Firefox and WebKit have no WebGL.
type display struct {
	tb   testing.TB
	home string
	env  []string
}

// newDisplay gives its programs an empty home, and none of the user's proxies or desktop services.
func newDisplay(tb testing.TB) *display {
	tb.Helper()
	home := tb.TempDir()
	d := &display{tb, home, []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1",
	}}
	output := d.start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset")
	number, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(tb, err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	return d
}

// start runs a program until the test ends, and returns its output.
func (d *display) start(program string, arguments ...string) io.Reader {
	d.tb.Helper()
	command := exec.Command(program, arguments...)
	command.Env = d.env
	// A browser is many processes, and they end as a group.
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	output, err := command.StdoutPipe()
	require.NoError(d.tb, err)
	require.NoError(d.tb, command.Start(), "make test-web installs it")
	d.tb.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Wait()
	})
	return output
}

// freePort is for a program that cannot pick one itself and tell which.
func freePort(tb testing.TB) string {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(tb, err)
	require.NoError(tb, listener.Close())
	return portOf(listener)
}

func portOf(listener net.Listener) string { return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port) }
