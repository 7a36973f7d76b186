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
