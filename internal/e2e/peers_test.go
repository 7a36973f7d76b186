//go:build linux && !ci

package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/internal/session"
	"tilewise/internal/store"
)

var soak = flag.Duration("soak", 10*time.Minute, "how long BenchmarkSoak plays")

// probe talks to the X server itself, as starting xdotool takes longer than what is measured.
type probe struct {
	*display
	conn *xgb.Conn
	root xproto.Window
}

func (d *display) newProbe() *probe {
	xgb.Logger.SetOutput(&bytes.Buffer{})
	conn, err := xgb.NewConnDisplay(strings.TrimPrefix(d.env[len(d.env)-1], "DISPLAY="))
	require.NoError(d.tb, err)
	require.NoError(d.tb, xtest.Init(conn))
	d.tb.Cleanup(conn.Close)
	return &probe{d, conn, xproto.Setup(conn).DefaultScreen(conn).Root}
}

// active returns the window that the window manager has shown, or 0.
func (p *probe) active() xproto.Window {
	const name = "_NET_CLIENT_LIST"
	atom, err := xproto.InternAtom(p.conn, false, uint16(len(name)), name).Reply()
	require.NoError(p.tb, err)
	value, err := xproto.GetProperty(p.conn, false, p.root, atom.Atom, xproto.AtomWindow, 0, 1).Reply()
	if require.NoError(p.tb, err); len(value.Value) < 4 {
		return 0
	}
	return xproto.Window(xgb.Get32(value.Value))
}

func (p *probe) pixels(window xproto.Window) []byte {
	size, err := xproto.GetGeometry(p.conn, xproto.Drawable(window)).Reply()
	require.NoError(p.tb, err)
	image, err := xproto.GetImage(p.conn, xproto.ImageFormatZPixmap, xproto.Drawable(window), 0, 0, size.Width, size.Height, 0xffffff).Reply()
	require.NoError(p.tb, err)
	return image.Data
}

// until returns the milliseconds before something holds, or false after so long.
func until(limit time.Duration, holds func() bool) (float64, bool) {
	begun := time.Now()
	for !holds() && time.Since(begun) < limit {
		time.Sleep(time.Millisecond)
	}
	return time.Since(begun).Seconds() * 1000, time.Since(begun) < limit
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func (d *display) cpuSeconds(pid int) float64 {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	require.NoError(d.tb, err)
	var total float64
	for _, path := range threads {
		if text, err := os.ReadFile(path); err == nil {
			nanoseconds, _ := strconv.ParseFloat(strings.Fields(string(text))[0], 64)
			total += nanoseconds / 1e9
		}
	}
	return total
}

type measures struct{ start, memory, answer, cpu float64 }

func (p *probe) measure(command func() *exec.Cmd, takesKeys bool) (m measures) {
	const starts, presses, rest = 5, 12, 4 * time.Second
	var (
		cmd   *exec.Cmd
		times []float64
	)
	stop := func() {
		require.NoError(p.tb, cmd.Process.Kill())
		_ = cmd.Wait()
		p.await("no window", func() bool { return p.active() == 0 })
	}
	for i := range starts {
		cmd = command()
		require.NoError(p.tb, cmd.Start())
		took, shown := until(patience, func() bool { return p.active() != 0 })
		require.True(p.tb, shown, cmd.Path)
		if times = append(times, took); i+1 < starts {
			stop()
		}
	}
	defer stop()
	m.start = median(times)

	time.Sleep(2 * time.Second)
	before := p.cpuSeconds(cmd.Process.Pid)
	time.Sleep(rest)
	m.cpu, m.memory = 100*(p.cpuSeconds(cmd.Process.Pid)-before)/rest.Seconds(), p.megabytes(cmd.Process.Pid)

	times = nil
	for i := 0; takesKeys && i < presses; i++ {
		window := p.active()
		still, arrow := p.pixels(window), []byte{113, 116, 114, 111}[i%4]
		xtest.FakeInput(p.conn, xproto.KeyPress, arrow, 0, p.root, 0, 0, 0)
		xtest.FakeInput(p.conn, xproto.KeyRelease, arrow, 0, p.root, 0, 0, 0)
		if took, changed := until(time.Second/2, func() bool { return !bytes.Equal(still, p.pixels(window)) }); changed {
			times = append(times, took)
		}
		time.Sleep(800 * time.Millisecond)
	}
	m.answer = median(times)
	return m
}

// BenchmarkPeers prints a table of Tilewise, with a long game and 1,000 records, beside Debian's two 2048s.
func BenchmarkPeers(b *testing.B) {
	p := newDisplay(b).newProbe()
	h := p.newHome()
	h.configure("board: {size: 6}")
	playtest.Fill(b, h.dir, 1000)
	st := store.Open(h.dir, func(store.Event) {})
	session.Start(st, playtest.Long(b, 120_000)).Close()
	require.NoError(b, st.Close())
	for b.Loop() {
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
		row := func(name string, command func() *exec.Cmd, takesKeys bool) {
			m := p.measure(command, takesKeys)
			_, _ = fmt.Fprintf(table, "%s\t%.0f\t%.0f\t%.0f\t%.1f\t\n", name, m.start, m.memory, m.answer, m.cpu)
		}
		_, _ = fmt.Fprintln(table, "\n\tstart ms\tmemory MB\tkey to pixel ms\tCPU at rest %\t")
		row("Tilewise", func() *exec.Cmd { return h.tilewise() }, true)
		for _, peer := range []string{"gnome-2048", "2048-qt"} {
			row(peer, func() *exec.Cmd { return p.command("/usr/games/" + peer) }, true)
		}
		row("bare Fyne", func() *exec.Cmd { return p.command(build(b, "./testdata/bare", "")) }, false)
		require.NoError(b, table.Flush())
	}
}

// BenchmarkSoak reports the memory at the end of a long run of autoplay, theme changes and new games, against that a fifth of the way in.
func BenchmarkSoak(b *testing.B) {
	h := newDisplay(b).newHome()
	for b.Loop() {
		a, begun := h.open(), time.Now()
		var early float64
		for i := 0; time.Since(begun) < *soak; i++ {
			h.configure(fmt.Sprintf("theme: %s\nboard: {size: %d}", []string{"dark", "garden", "neon", "classic"}[i%4], 4+i%3))
			a.xdo("sleep 0.5 key ctrl+n p" + strings.Repeat(" plus", 3) + " minus sleep 3 key plus sleep 0.5 key x")
			if time.Since(begun) < *soak/5 {
				early = max(early, h.megabytes(a.cmd.Process.Pid))
			}
		}
		b.ReportMetric(early, "early-MB")
		b.ReportMetric(h.megabytes(a.cmd.Process.Pid)/early, "end/early")
		a.kill()
	}
}
