//go:build linux && !ci

package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
)

// framesPerSecond runs a window under Mesa's frame counter, and returns its rate while it is drawing.
func (d *display) framesPerSecond(open func() *app, animate func(*app)) float64 {
	dump, plain := d.tb.TempDir(), d.env
	d.env = append(d.env, "GALLIUM_HUD=frametime", "GALLIUM_HUD_PERIOD=0", "GALLIUM_HUD_VISIBLE=false", "GALLIUM_HUD_DUMP_DIR="+dump)
	a := open()
	d.env = plain
	time.Sleep(time.Second)
	animate(a)
	a.kill()

	files, err := filepath.Glob(filepath.Join(dump, "frametime*"))
	require.NoError(d.tb, err)
	require.NotEmpty(d.tb, files, "this needs Mesa's OpenGL")
	text, err := os.ReadFile(files[0])
	require.NoError(d.tb, err)
	const pause = 100 // ms. A longer frame is a rest between animations.
	var frames, spent float64
	for field := range strings.FieldsSeq(string(text)) {
		if ms, err := strconv.ParseFloat(field, 64); err == nil && ms < pause {
			frames, spent = frames+1, spent+ms
		}
	}
	require.Greater(d.tb, frames, 100.0)
	return 1000 * frames / spent
}

func (d *display) openBusiest() *app {
	h := d.newHome()
	levels := filepath.Join(h.dir, "levels")
	require.NoError(d.tb, os.MkdirAll(levels, 0o700))
	require.NoError(d.tb, os.WriteFile(filepath.Join(levels, "busiest.yaml"), []byte(playtest.BusiestLevel), 0o600))
	return h.open("--level", "busiest", "--seed", "1")
}

func BenchmarkFrames(b *testing.B) {
	d := newDisplay(b)
	for b.Loop() {
		slide := d.framesPerSecond(func() *app { return d.newHome().open("--size", "6", "--seed", "1") }, func(a *app) {
			a.xdo("key --delay 150 " + strings.Repeat("Left Down Right Up ", 20))
		})
		cascade := d.framesPerSecond(d.openBusiest, func(a *app) {
			a.xdo("key Escape space Right" + strings.Repeat(" sleep 1.4 key ctrl+z ctrl+y", 12))
		})
		bare := d.framesPerSecond(func() *app { return d.newHome().start(d.command(build(b, "./testdata/bare", ""), "move")) }, func(*app) {
			time.Sleep(12 * time.Second)
		})
		b.ReportMetric(bare, "bare-fps")
		b.ReportMetric(slide, "slide-fps")
		b.ReportMetric(cascade, "cascade-fps")
		b.ReportMetric(slide/bare, "slide/bare")
		b.ReportMetric(cascade/bare, "cascade/bare")
	}
}
