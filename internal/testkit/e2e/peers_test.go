//go:build linux && !ci

package e2e

import (
	"bytes"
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

	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
)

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

// medianMs returns "-" for no times.
func medianMs(times []time.Duration) string {
	if len(times) == 0 {
		return "-"
	}
	return fmt.Sprint(slices.Sorted(slices.Values(times))[len(times)/2].Round(time.Millisecond).Milliseconds())
}

// varied tells a window that has something in it from one that is only filled.
func varied(pixels []byte) bool {
	return len(pixels) > 4 && !bytes.Equal(pixels[4:], pixels[:len(pixels)-4])
}

// contender is a program in the table.
type contender struct {
	name                  string
	command               func() *exec.Cmd
	shown, drawn, answers []time.Duration
	megabytes, cpu        float64
	repaints              int
}

// launch starts a program, and notes how long it takes to show a window and to draw in it.
func (p *probe) launch(c *contender) (pid int, window xproto.Window, stop func()) {
	cmd, begun := c.command(), time.Now()
	p.repaints()
	require.NoError(p.tb, cmd.Start())
	window = p.watch()
	c.shown = append(c.shown, time.Since(begun))
	drawn, ok := p.paintedUntil(window, patience, varied)
	require.True(p.tb, ok, c.name)
	c.drawn = append(c.drawn, drawn.Sub(begun))
	return cmd.Process.Pid, window, func() {
		require.NoError(p.tb, cmd.Process.Kill())
		_ = cmd.Wait()
		p.await("no window", func() bool { return p.shown() == 0 })
	}
}

func (p *probe) restAndPlay(c *contender) {
	const rest = 5 * time.Second
	pid, window, stop := p.launch(c)
	defer stop()
	time.Sleep(2 * time.Second)
	p.repaints()
	before := p.cpuSeconds(pid)
	time.Sleep(rest)
	c.cpu, c.megabytes, c.repaints = 100*(p.cpuSeconds(pid)-before)/rest.Seconds(), p.megabytes(pid), p.repaints()

	c.answers = p.timeKeys(window, "LDRU")
}

// timeKeys presses some in turn, and returns the time to the first changed pixel after each.
func (p *probe) timeKeys(window xproto.Window, keys string) (answers []time.Duration) {
	const presses = 48
	for i := range presses {
		// The pauses differ, so that the keys meet every part of a frame.
		time.Sleep(800*time.Millisecond + time.Duration(i)*time.Second/60/presses)
		still := p.pixels(window)
		p.repaints()
		pressed := time.Now()
		p.press(string(keys[i%len(keys)]))
		if at, ok := p.paintedUntil(window, time.Second/4, func(now []byte) bool { return !bytes.Equal(still, now) }); ok {
			answers = append(answers, at.Sub(pressed))
		}
	}
	return answers
}

// keysPlayed sends 200 keys 2 ms apart, and returns how many moves were saved of those that the rules allow.
func (p *probe) keysPlayed() (played, legal int) {
	h, model, moves := p.newHome(), playtest.Dealt(p.tb, 6, 5), strings.Repeat("LDRU", 50)
	a := h.open("--seed", "5", "--size", "6")
	defer a.kill()
	for _, move := range moves {
		p.press(string(move))
		time.Sleep(2 * time.Millisecond)
	}
	follow(model, moves)
	a.still()
	return h.show().Moves, model.Record().Cursor
}

// BenchmarkPeers prints a table of Tilewise, with a long game and 1,000 records, beside Debian's two 2048s.
func BenchmarkPeers(b *testing.B) {
	const starts = 31
	p := newDisplay(b).probe()
	h, bare := p.newHome(), build(b, "./testdata/bare", "")
	h.configure("board: {size: 6}")
	playtest.Fill(b, h.dir, 1000)
	st := store.Open(storage.System(), h.dir, nil)
	session.Start(st, playtest.Long(b, 120_000)).Close()
	require.NoError(b, st.Close())
	for b.Loop() {
		contenders := []*contender{
			{name: "Tilewise", command: func() *exec.Cmd { return h.tilewise() }},
			{name: "gnome-2048", command: func() *exec.Cmd { return p.command("/usr/games/gnome-2048") }},
			{name: "2048-qt", command: func() *exec.Cmd { return p.command("/usr/games/2048-qt") }},
			{name: "bare Fyne", command: func() *exec.Cmd { return p.command(bare) }},
		}
		// They take turns, so that a slow spell of the machine falls on all.
		for _, c := range slices.Repeat(contenders, starts-1) {
			_, _, stop := p.launch(c)
			stop()
		}
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
		_, _ = fmt.Fprintln(table, "\n\twindow ms\tfirst drawing ms\tkey to pixel ms\tMB at rest\tCPU % at rest\trepaints at rest\t")
		for _, c := range contenders {
			p.restAndPlay(c)
			_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%.1f\t%.1f\t%d\t\n",
				c.name, medianMs(c.shown), medianMs(c.drawn), medianMs(c.answers), c.megabytes, c.cpu, c.repaints)
		}
		require.NoError(b, table.Flush())
		played, legal := p.keysPlayed()
		fmt.Printf("Tilewise played %d of the %d legal moves in 200 keys sent 2 ms apart.\n", played, legal)
	}
}

// BenchmarkCoachedKeys prints what the coach adds to a key, in a game that is past its opening.
func BenchmarkCoachedKeys(b *testing.B) {
	p := newDisplay(b).probe()
	for b.Loop() {
		for _, isCoached := range []bool{false, true} {
			h := p.newHome()
			h.configure(fmt.Sprintf("coach: {live: %t}", isCoached))
			c := &contender{name: "Tilewise", command: func() *exec.Cmd {
				return h.tilewise("--seed", "5", "--board", "0,0,0,0/0,0,0,0/2,0,0,0/32,16,0,0")
			}}
			p.restAndPlay(c)
			fmt.Printf("coached %t: key to pixel %s ms, %.1f MB at rest\n", isCoached, medianMs(c.answers), c.megabytes)
		}
	}
}

// BenchmarkDrillKeys prints how soon a key is answered in a game, and then in a drill to 32768.
func BenchmarkDrillKeys(b *testing.B) {
	p := newDisplay(b).probe()
	for b.Loop() {
		a := p.newHome().open("--seed", "5", "--board", "0,0,0,0/0,0,0,0/2,0,0,0/32,16,0,0")
		window := p.watch()
		inGame := medianMs(p.timeKeys(window, "LDR"))
		a.keys("i shift+Tab Return" + strings.Repeat(" Tab", 16) + " Return")
		a.still()
		fmt.Printf("key to pixel: %s ms in a game, %s ms in a drill\n", inGame, medianMs(p.timeKeys(window, "LDR")))
		a.kill()
	}
}
