//go:build linux && !ci

package web

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/rated"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/solver"
)

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// timeUntil notes the first frame of the page in which a condition holds.
func timeUntil(condition string) string {
	return `(function look() {
		requestAnimationFrame(() => (` + condition + `) ? (globalThis.begun = performance.now()) : look())
	})()`
}

// BenchmarkFirstBoard takes turns between the two pages, each in a new browser and then once more.
func BenchmarkFirstBoard(b *testing.B) {
	b.Run("loopback", func(b *testing.B) { timeFirstBoard(b, 0) })
	b.Run("100Mbit", func(b *testing.B) { timeFirstBoard(b, 100e6/8) })
}

func timeFirstBoard(b *testing.B, bytesPerSecond float64) {
	const visits = 7
	pages := []struct {
		host      *host
		isShown   string
		new, next []float64
	}{
		{host: newHost(b, packagedSite(b)), isShown: "globalThis.cover?.hidden"},
		{host: newHost(b, bareSite(b, "")), isShown: "probe.frames.length > 0"},
	}
	for visit := range 2 * visits {
		page, fresh := &pages[visit%2], newChromium(b)
		page.host.change(func() { page.host.bytesPerSecond = bytesPerSecond })
		tab := fresh.newTab(laptop, timeUntil(page.isShown))
		for _, times := range []*[]float64{&page.new, &page.next} {
			time.Sleep(2 * time.Second) // The browser is busy with its own start.
			tab.open(page.host.address)
			tab.await("globalThis.begun > 0")
			*times = append(*times, evaluate[float64](tab, "begun"))
		}
		_, _ = chromedp.CallBrowser(tab.devTools(), cdpbrowser.Close, cdp.Empty{}) // It may end before it answers.
	}
	app, bare := &pages[0], &pages[1]
	b.ReportMetric(median(app.new), "first-ms")
	b.ReportMetric(median(app.new)/median(bare.new), "first/bare")
	b.ReportMetric(median(app.next), "again-ms")
	b.ReportMetric(median(app.next)/median(bare.next), "again/bare")
}

// keepPressing has the page press keys in turn, until stopPressing. A comma joins keys of one turn.
func (t *tab) keepPressing(gap time.Duration, keys ...string) {
	t.run(fmt.Sprintf(`const keys = %q.split(" "); let count = 0
		globalThis.pressing = setInterval(() => {
			globalThis.lastKey = performance.now()
			for (const named of keys[count++ %% keys.length].split(",")) {
				const key = named.replace("Ctrl+", "")
				document.dispatchEvent(new KeyboardEvent("keydown", {key, ctrlKey: key != named}))
			}
		}, %d)`, strings.Join(keys, " "), gap.Milliseconds()))
}

func (t *tab) stopPressing() { t.run("clearInterval(pressing)") }

func (t *tab) frameRate() float64 {
	const seconds = 8
	time.Sleep(3 * time.Second) // The browser compiles what runs often once more.
	t.run("probe.frames = []")
	time.Sleep(seconds * time.Second)
	return evaluate[float64](t, "1000 * (probe.frames.length - 1) / (probe.frames.at(-1) - probe.frames[0])")
}

// The gaps are shorter than a move's animation, and the undo in slides keeps the game alive.
const slideGap, swapGap, cascadeGap = 100 * time.Millisecond, 500 * time.Millisecond, 1400 * time.Millisecond

var slides = []string{"ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp", "Backspace"}

// settled returns a tab on a game in which a move has been made, and that has nothing left to download.
func settled(b *testing.B, game *play.Game) *tab {
	b.Helper()
	h := newHost(b, packagedSite(b))
	t := newBrowser(b).visit(linkTo(h, game), laptop)
	t.awaitGame(game)
	t.run("await tilewise.keepAll()")
	return t
}

func BenchmarkFrames(b *testing.B) {
	const moving = `globalThis.Go = class extends Go { constructor() { super(); this.argv.push("move") } };`
	bare := newBrowser(b).newTab(laptop)
	bare.open(newHost(b, bareSite(b, moving)).address)
	bare.await("probe.frames.length > 0 && (cover.hidden = true)")
	bareRate := bare.frameRate()
	bare.close()
	b.ReportMetric(bareRate, "bare-fps")

	for _, size := range []int{4, 6} {
		tab := settled(b, playtest.Dealt(b, size, 7))
		tab.keepPressing(slideGap, slides...)
		b.ReportMetric(tab.frameRate()/bareRate, fmt.Sprintf("%d×%[1]d/bare", size))
		tab.close()
	}
	tab := settled(b, playtest.Level(b, match3.EndlessLevel(), 7))
	tab.keepPressing(swapGap, "t,Enter")
	b.ReportMetric(tab.frameRate()/bareRate, "match-3/bare")
	tab.stopPressing()

	tab.paste(playtest.BusiestLevel)
	tab.until("the level is in play", func() bool { return tab.saved().Rules.Match3.Level.Moves > 0 })
	tab.press("Escape", " ", "ArrowRight")
	tab.keepPressing(cascadeGap, "Ctrl+z,Ctrl+y")
	b.ReportMetric(tab.frameRate()/bareRate, "cascade/bare")
}

// BenchmarkSaving finds the longest time from the last key of a run to the end of its game's write.
func BenchmarkSaving(b *testing.B) {
	const runs = 20
	tab := settled(b, playtest.Dealt(b, 6, 7))
	var delays []float64
	for run := range runs {
		tab.keepPressing(30*time.Millisecond, slides[:4]...)
		time.Sleep(time.Duration(400+7*run) * time.Millisecond)
		tab.stopPressing()
		time.Sleep(time.Second)
		delays = append(delays, evaluate[float64](tab, "probe.gameSaved - lastKey"))
	}
	b.ReportMetric(median(delays), "median-ms")
	b.ReportMetric(slices.Max(delays), "longest-ms")
}

// BenchmarkLeaving counts the times that a move is lost in a tab which is closed or reloaded 250 ms after it.
func BenchmarkLeaving(b *testing.B) {
	const runs = 20
	h, game, visitor := newHost(b, packagedSite(b)), playtest.Dealt(b, 6, 7), newBrowser(b)
	tab, lost := visitor.visit(linkTo(h, game), laptop), 0
	tab.awaitGame(game)
	for run := range runs {
		tab.pressMoves(playOn(b, game, 10))
		time.Sleep(250 * time.Millisecond)
		if run%2 == 0 {
			tab.reload()
		} else {
			tab.close()
			tab = visitor.visit(h.address, laptop)
		}
		if missing := game.Record().Moves[tab.saved().Cursor:]; len(missing) > 0 {
			lost++
			tab.pressMoves(missing)
		}
	}
	b.ReportMetric(float64(lost), "lost/20")
}

// awaitIdle returns once Go has not paused for a while.
func (t *tab) awaitIdle() {
	time.Sleep(time.Second)
	t.await("performance.now() - probe.paused > 1000")
}

func solve(tb testing.TB, game *play.Game, moves int) *play.Game {
	tb.Helper()
	player := solver.New(solver.Fast)
	for game.Record().Cursor < moves && !game.State().Over() {
		move, _ := player.Move(game.State())
		_, err := game.Play(move)
		require.NoError(tb, err)
	}
	return game
}

func playedBySolver(tb testing.TB, size, moves int) string {
	tb.Helper()
	game := solve(tb, playtest.Dealt(tb, size, 3), moves)
	text, err := json.Marshal(playtest.Replay(tb, playtest.PlayOn(tb, game, 300)).Record())
	require.NoError(tb, err)
	return string(text)
}

// BenchmarkHolds finds the longest time for which each kind of work keeps the page from a frame.
func BenchmarkHolds(b *testing.B) {
	tab := settled(b, playtest.Dealt(b, 4, 7))
	measure := func(name string, work func()) {
		tab.awaitIdle()
		tab.run("probe.longestGap = 0")
		begun := evaluate[float64](tab, "performance.now()")
		work()
		tab.awaitIdle()
		b.ReportMetric(evaluate[float64](tab, "probe.longestGap"), name+"-hold-ms")
		b.ReportMetric(evaluate[float64](tab, "probe.paused")-begun, name+"-ms")
	}
	tab.run("probe.watchGaps()")
	tab.press("ArrowLeft")
	measure("first-hint", tab.askForHint)
	measure("autoplay", func() {
		tab.press("p", "+", "+", "+")
		time.Sleep(5 * time.Second)
		tab.press("p")
	})
	endgame := playtest.Endgames(b)[0].Board
	tab.paste(endgame)
	tab.awaitUnplayed(endgame)
	measure("endgame", func() { tab.press("t") })
	for _, size := range []int{4, 6} {
		replay := playedBySolver(b, size, 2000)
		name := fmt.Sprintf("review-%d×%[1]d", size)
		measure(name, func() {
			tab.paste(replay)
			tab.awaitScreens(1)
			tab.run("for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)")
			b.ReportMetric(evaluate[float64](tab, "probe.longestGap"), name+"-opening-hold-ms")
			tab.run("probe.longestGap = 0")
		})
		tab.press("Escape")
		tab.awaitScreens(0)
	}
	measure("level", func() { tab.paste(playtest.BusiestLevel) })
	measure("map", func() { tab.press("Shift+L", "PageDown") })
	measure("editor", func() { tab.press("Tab", "Tab", "Tab", "Enter", "Tab", "Enter", " ") })
}

// BenchmarkVerdict times the last move of a game until its verdict's plan is saved.
func BenchmarkVerdict(b *testing.B) {
	tab := settled(b, playtest.Dealt(b, 4, 7))
	moves := playtest.Cycle(b, solve(b, playtest.Dealt(b, 4, 7), 500), nil).Record().Moves
	tab.pressMoves(moves[:len(moves)-1])
	tab.awaitRest()
	tab.run("probe.watchGaps()")
	begun := time.Now()
	tab.pressMoves(moves[len(moves)-1:])
	tab.awaitVerdict()
	b.ReportMetric(float64(time.Since(begun).Milliseconds()), "verdict-ms")
	b.ReportMetric(evaluate[float64](tab, "probe.longestGap"), "verdict-hold-ms")
}

// BenchmarkPuzzles answers a date's puzzles as fast as the keys allow. The first waits for the coach's download.
func BenchmarkPuzzles(b *testing.B) {
	tab := settled(b, playtest.Dealt(b, 4, 7))
	tab.run("probe.watchGaps()")
	begun := time.Now()
	tab.run(`location.hash = "puzzles=20261225"`)
	tab.await("history.state == 1")
	b.ReportMetric(float64(time.Since(begun).Milliseconds()), "open-ms")
	for i, daily := range rated.OfDate(time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)) {
		tab.pressMoves(grid.Moves{{Dir: daily.Home.Symmetry().Direction(daily.Answer)}})
		tab.until("the answer is saved", func() bool { return strings.Contains(fmt.Sprint(tab.files()), daily.Task) })
		if tab.press("Enter"); i == 0 {
			b.ReportMetric(float64(time.Since(begun).Milliseconds()), "first-saved-ms")
		}
	}
	b.ReportMetric(float64(time.Since(begun).Milliseconds()), "all-saved-ms")
	b.ReportMetric(evaluate[float64](tab, "probe.longestGap"), "puzzles-hold-ms")
}

// BenchmarkDrills opens the first drill and the one with the largest table, and sets their keys beside a game's.
func BenchmarkDrills(b *testing.B) {
	const keys = 21
	tab := settled(b, playtest.Dealt(b, 4, 7))
	tab.run("probe.watchGaps()")
	// Each key is timed to the next frame. Up would break a drill's formation.
	keyTime := func() float64 {
		var times []float64
		for i := range keys {
			time.Sleep(300 * time.Millisecond)
			times = append(times, evaluate[float64](tab, fmt.Sprintf("probe.timeKey(%q)", slides[i%3])))
		}
		return median(times)
	}
	inGame := keyTime()
	b.ReportMetric(inGame, "game-key-ms")
	tab.press("i", "Shift+Tab", "Enter")
	tab.awaitScreens(2)
	for _, drill := range []struct {
		name string
		tabs int
	}{{"first", 1}, {"largest", 6}} {
		tab.press(slices.Repeat([]string{"Tab"}, drill.tabs)...)
		tab.awaitIdle()
		tab.run("probe.longestGap = 0")
		begun := time.Now()
		tab.press("Enter")
		tab.awaitScreens(3)
		tab.run("await new Promise(requestAnimationFrame)")
		b.ReportMetric(float64(time.Since(begun).Milliseconds()), drill.name+"-open-ms")
		b.ReportMetric(keyTime()/inGame, drill.name+"-key/game")
		b.ReportMetric(evaluate[float64](tab, "probe.longestGap"), drill.name+"-hold-ms")
		tab.press("Escape")
		tab.awaitScreens(2)
	}
}
