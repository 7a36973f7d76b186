//go:build linux && !ci

package e2e

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
)

var soak = flag.Duration("soak", 10*time.Minute, "how long BenchmarkSoak plays")

// megabytes returns the memory that a process holds.
func (d *display) megabytes(pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	require.NoError(d.tb, err)
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	require.NoError(d.tb, err)
	return kilobytes / 1024
}

func BenchmarkRestarts(b *testing.B) {
	d := newDisplay(b)
	for b.Loop() {
		a := d.newHome().open("--level", "36")
		restart := func(times int) float64 {
			a.xdo("key --delay 60 " + strings.Repeat("ctrl+n ", times))
			a.still()
			return d.megabytes(a.cmd.Process.Pid)
		}
		warm := restart(50)
		b.ReportMetric(restart(200)/warm, "after-200/before")
		a.kill()
	}
}

// BenchmarkLevels goes through the map and makes a move in each level. It reports the memory after 200 more
// levels against that after the first 72, by when every piece has been seen.
func BenchmarkLevels(b *testing.B) {
	d, levels := newDisplay(b), len(levels.BuiltIn())
	for b.Loop() {
		h := d.newHome()
		a := h.open("--level", "1")
		visit := func(from, to int) float64 {
			for i := from; i < to; i++ {
				step := "Up"
				if i%levels == levels-1 {
					step = strings.Repeat("Down ", levels-1)
				}
				a.xdo("key ctrl+l " + step + " Return Return sleep 0.3 key Escape t Return sleep 0.9")
			}
			a.still()
			return d.megabytes(a.cmd.Process.Pid)
		}
		early := visit(0, levels)
		late := visit(levels, levels+200)
		require.Positive(b, h.show("--level", strconv.Itoa(levels)).Moves, "the keys reach the last level")
		b.Logf("%.0f MB, then %.0f MB", early, late)
		b.ReportMetric(late/early, "after-200/before")
		a.kill()
	}
}

// BenchmarkChanges reports the memory after 300 changes of game or screen, against that after 20.
func BenchmarkChanges(b *testing.B) {
	d := newDisplay(b)
	rounds := map[string][]string{
		"games":   {"ctrl+g"},
		"screens": {"F1", "Escape", "F2", "Escape", "m", "Escape", "ctrl+r", "Escape"},
		"both":    {"m", "Down Down Down Return", "ctrl+c", "ctrl+r", "ctrl+g", "ctrl+l", "F1", "F2", "m", "ctrl+g"},
	}
	for b.Loop() {
		for name, keys := range rounds {
			h := d.newHome()
			playtest.Fill(b, h.dir, 20)
			a := h.open()
			change := func(from, to int) float64 {
				for i := from; i < to; i++ {
					a.awaitChange(func() { a.keys(keys[i%len(keys)]) })
				}
				a.still()
				return d.megabytes(a.cmd.Process.Pid)
			}
			early := change(0, 20)
			late := change(20, 300)
			b.Logf("%s: %.0f MB, then %.0f MB", name, early, late)
			b.ReportMetric(late/early, name+"-300/20")
			a.kill()
		}
	}
}

// soakRound has xdotool go through every screen: autoplay, a hint, the review and its puzzles, sharing, Explore,
// Learn, a lesson and a puzzle, the records and the statistics, the calendar, the help, the settings, the map and a level.
const soakRound = `key ctrl+n p plus plus sleep 2 key plus sleep 0.3 key x t sleep 0.3 key t sleep 0.3
	key m Tab Tab Tab Tab Tab Return sleep 2 key Home Right Down Down ctrl+c sleep 0.3
	key Escape e Left Down t Tab Tab sleep 0.5 key Escape Escape Escape
	key i sleep 1 key shift+Tab Return sleep 0.5 key Tab Return sleep 1 key t Up t t sleep 0.5 key Escape Escape
	key shift+Tab Return sleep 0.5 key Up t t sleep 0.5 key Escape Escape
	key ctrl+r sleep 0.5 key t sleep 0.5 key Escape m Tab Tab Return sleep 0.5 key Escape Escape
	key F1 Right Right Right Next sleep 0.3 key Escape F2 Next Next sleep 0.3 key Escape
	key ctrl+g sleep 0.3 key ctrl+l sleep 0.3 key Up Return Return sleep 0.3 key Escape t Return sleep 1.5 key ctrl+g`

// BenchmarkSoak goes through all screens again and again, under changing themes and sizes, and reports the most
// memory in each fifth of the time.
func BenchmarkSoak(b *testing.B) {
	h := newDisplay(b).newHome()
	for b.Loop() {
		a, begun := h.open(), time.Now()
		var most [5]float64
		for i := 0; time.Since(begun) < *soak; i++ {
			fifth := min(4, 5*time.Since(begun) / *soak)
			h.configure(fmt.Sprintf("theme: %s\nboard: {size: %d}", []string{"dark", "garden", "neon", "classic"}[i%4], 4+i%3))
			a.xdo("sleep 0.5")
			for line := range strings.Lines(soakRound) {
				a.xdo(strings.ReplaceAll(line, "key ", "key --delay 60 "))
				most[fifth] = max(most[fifth], h.megabytes(a.cmd.Process.Pid))
			}
		}
		require.Positive(b, h.show("--game", "match3").Moves, "the keys have kept in step with the screens")
		b.Logf("MB: %.0f", most)
		b.ReportMetric(most[4]/most[0], "last/first")
		a.kill()
	}
}

// BenchmarkScenes reports what the scenes add to the memory in use, after a walk through all six places, and
// counts the repaints of a level at rest.
func BenchmarkScenes(b *testing.B) {
	p := newDisplay(b).probe()
	inUse := func(backdrop string, width, height int) float64 {
		h := p.newHome()
		h.configure("theme: mine\nthemes: {mine: {backdrop: " + backdrop + "}}")
		a := h.open("--level", "12")
		defer a.kill()
		p.watch()
		a.resize(width, height)
		a.xdo("key ctrl+l" + strings.Repeat(" sleep 0.5 key Next", 5) + " sleep 0.5 key Return Return sleep 8")
		p.repaints()
		time.Sleep(5 * time.Second)
		require.Zero(b, p.repaints())
		return p.megabytes(a.cmd.Process.Pid)
	}
	for b.Loop() {
		for _, size := range [][2]int{{800, 480}, {1920, 1080}} {
			plain := inUse("plain", size[0], size[1])
			b.ReportMetric(plain, fmt.Sprintf("plain-%d-MB", size[0]))
			b.ReportMetric(inUse("scenes", size[0], size[1])-plain, fmt.Sprintf("added-%d-MB", size[0]))
		}
	}
}
