//go:build linux && !ci

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/solver"
)

var pictures = flag.String("pictures", "", "remake the pictures of the docs in `DIR`")

// showpiece has every tile up to 2048.
const showpiece = "0,0,2,0/4,8,0,2/16,32,64,128/2048,1024,512,256"

// still waits until the window has not changed for a moment. A busy machine fools it, so it is
// for pictures and benchmarks, and not for tests.
func (a *app) still() {
	previous := ""
	a.await("a still window", func() bool {
		time.Sleep(200 * time.Millisecond)
		latest := a.look()
		same := latest == previous
		previous = latest
		return same
	})
}

// shot saves the window, once it is still, and returns the file.
func (a *app) shot() string {
	a.xdo("mousemove 1990 1190")
	a.still()
	path := filepath.Join(a.tb.TempDir(), "shot.png")
	a.run("import", "-window", a.id, path)
	return path
}

// publish lays shots out in a picture of the docs.
func (d *display) publish(name, grid string, shots ...string) {
	path := filepath.Join(*pictures, name)
	d.run("montage", append(shots, "-background", "none", "-tile", grid, "-geometry", "+6+6", "-depth", "8", "-strip", path)...)
	d.run("optipng", "-quiet", path)
	require.FileExists(d.tb, path)
}

// slipshod returns the keys of a scripted player, who has the solver's moves but for one in ten.
func slipshod(tb testing.TB, seed uint64) string {
	game := playtest.Dealt(tb, 4, seed)
	expert, random := solver.New(solver.Fast), rand.New(rand.NewPCG(seed, 0))
	var moves strings.Builder
	for legal := playtest.Legal(game.State()); len(legal) > 0; legal = playtest.Legal(game.State()) {
		move, _ := expert.Move(game.State())
		if random.IntN(10) == 0 {
			move = legal[random.IntN(len(legal))]
		}
		_, err := game.Play(move)
		require.NoError(tb, err)
		moves.WriteByte("UDLR"[move.Dir])
	}
	return arrowKeys.Replace(moves.String())
}

func TestPictures(t *testing.T) {
	if *pictures == "" {
		t.Skip("make pictures runs this")
	}
	d := newDisplay(t)
	pose := func(width, height int, keys string, args ...string) string {
		a := d.newHome().open(args...)
		defer a.kill()
		a.resize(width, height)
		if keys != "" {
			a.xdo("key --delay 2 " + keys + " sleep 1")
		}
		return a.shot()
	}
	d.publish("coach.png", "x1", pose(1100, 640, slipshod(t, 23)+"sleep 1 key t t sleep 4", "--theme", "classic", "--seed", "23"))
	lost := arrowKeys.Replace(strings.Repeat("LDRDLDLU", 60) + strings.Repeat("LDRU", 40))
	cycled := arrowKeys.Replace(strings.Repeat("URDL", 120))
	d.publish("habit.png", "x1",
		pose(380, 740, cycled+"sleep 2", "--theme", "classic", "--seed", "1"),
		pose(380, 740, cycled+"t sleep 2", "--theme", "classic", "--seed", "1"),
		pose(380, 740, "c sleep 6 key Up", "--theme", "classic", "--board", "0,0,0,0/2,4,0,0/8,16,32,4/512,256,128,64"))
	d.publish("screens.png", "x1",
		pose(360, 640, "t", "--theme", "classic", "--board", showpiece),
		pose(360, 640, "t", "--theme", "dark", "--level", "72", "--seed", "3"),
		pose(360, 640, lost+"t t sleep 3", "--theme", "garden", "--seed", "4"))
	d.publish("learn.png", "x1",
		pose(360, 720, lost+"i sleep 3", "--theme", "classic", "--seed", "4"),
		pose(360, 720, "i sleep 1 key Return t Left Return Down Return Left", "--theme", "dark"),
		pose(360, 720, "i sleep 1 key Tab Return t Return t Return", "--theme", "garden"))
	d.publish("levels.png", "x1",
		pose(360, 780, "x sleep 5", "--theme", "classic", "--level", "37", "--seed", "3"),
		pose(360, 780, "ctrl+l sleep 1", "--theme", "classic", "--level", "4"),
		pose(360, 780, "Return Return sleep 2 key t", "--theme", "dark", "--level", "49", "--seed", "3"))
	d.film("play.gif")

	var themes []string
	for _, name := range []string{"classic", "dark", "contrast", "colorblind", "garden", "neon"} {
		themes = append(themes, pose(320, 540, "", "--theme", name, "--board", showpiece))
	}
	d.publish("themes.png", "3x", themes...)
}

// film records both games side by side, a frame at a time. The animations are slowed down, so that the frames can keep up.
func (d *display) film(name string) {
	const frames, slow = 44, "animation: {slide: 500ms, pop: 600ms}\n"
	reel := func(settings string, keys func(frame int) string, args ...string) (shots []string) {
		h := d.newHome()
		h.configure(slow + settings)
		a := h.open(args...)
		defer a.kill()
		a.resize(330, 560)
		a.xdo("mousemove 1990 1190")
		for frame := range frames {
			next := time.After(260 * time.Millisecond)
			if pressed := keys(frame); pressed != "" {
				a.keys(pressed)
			}
			shots = append(shots, filepath.Join(h.dir, fmt.Sprint(frame, ".png")))
			a.run("import", "-window", a.id, shots[frame])
			<-next
		}
		return shots
	}
	tiles := reel("theme: classic", func(frame int) string {
		return map[int]string{4: "Left", 9: "Left", 14: "Down", 19: "Left", 24: "Down", 29: "Right", 34: "Right"}[frame]
	}, "--seed", "3", "--board", "0,0,0,0/0,0,2,0/0,32,16,16/1024,512,256,128")
	candies := reel("theme: dark", func(frame int) string {
		return map[int]string{1: "Return", 5: "Return"}[frame]
	}, "--level", "7", "--seed", "2")
	args := []string{"-delay", "7"}
	for frame := range frames {
		args = append(args, "(", tiles[frame], candies[frame], "+append", "+repage", ")")
	}
	d.run("convert", append(args, "+dither", "-fuzz", "2%", "-layers", "Optimize", filepath.Join(*pictures, name))...)
}
