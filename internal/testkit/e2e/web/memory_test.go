//go:build linux && !ci

package web

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
)

const megabyte = 1e6

// processMemory returns a figure of /proc in megabytes, for the largest process that draws a page.
func (t *tab) processMemory(figure string) (largest float64) {
	t.tb.Helper()
	all, err := chromedp.CallBrowser(t.devTools(), systeminfo.GetProcessInfo, cdp.Empty{})
	require.NoError(t.tb, err)
	for _, process := range all.ProcessInfo {
		if process.Type != "renderer" {
			continue
		}
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.ID)) // A spare one may have ended.
		_, amount, _ := strings.Cut(string(status), figure+":")
		var kibibytes float64
		_, _ = fmt.Sscan(amount, &kibibytes)
		largest = max(largest, kibibytes*1024/megabyte)
	}
	return largest
}

// BenchmarkMemory reviews a game on a phone's screen. WebAssembly's memory never shrinks, so its size is its peak.
func BenchmarkMemory(b *testing.B) {
	for _, moves := range []int{700, 12_000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			h, game := newHost(b, packagedSite(b)), playtest.Dealt(b, 4, 7)
			replay := playedBySolver(b, 4, moves)
			tab := newChromium(b).visit(linkTo(h, game), phone)
			report := func(when string) {
				tab.awaitIdle()
				b.ReportMetric(evaluate[float64](tab, "probe.memory.buffer.byteLength")/megabyte, when+"-wasm-MB")
				b.ReportMetric(tab.processMemory("VmRSS"), when+"-held-MB")
				b.ReportMetric(tab.processMemory("VmHWM"), when+"-peak-MB")
			}
			tab.awaitGame(game)
			report("board")
			tab.paste(replay)
			tab.awaitScreens(1)
			tab.awaitReview()
			report("review")
		})
	}
}

// awaitReview returns once one is saved. That of a long game takes longer than one wait allows.
func (t *tab) awaitReview() {
	t.tb.Helper()
	for !evaluate[bool](t, `probe.files().then((all) => Object.keys(all).some((path) => path.includes("/reviews/")))`) {
		paused := evaluate[float64](t, "probe.paused")
		t.await(fmt.Sprint("probe.paused > ", paused, " + 500 || performance.now() - probe.paused > 3000"))
		require.Empty(t.tb, evaluate[string](t, "message.textContent"))
	}
}
