//go:build linux && !ci

package e2e

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var pictures = flag.String("pictures", "", "remake the pictures of the docs in `DIR`")

// showpiece has every tile up to 2048.
const showpiece = "0,0,2,0/4,8,0,2/16,32,64,128/2048,1024,512,256"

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
			a.keys(keys)
		}
		return a.shot()
	}
	played := arrowKeys.Replace(strings.Repeat("LDRD", 45))
	d.publish("screens.png", "x1",
		pose(360, 640, played, "--theme", "classic", "--seed", "4"),
		pose(360, 640, played+played+played, "--theme", "dark", "--seed", "4", "--size", "5"),
		pose(360, 640, "F2", "--theme", "garden"))

	var themes []string
	for _, name := range []string{"classic", "dark", "contrast", "colorblind", "garden", "neon"} {
		themes = append(themes, pose(320, 540, "", "--theme", name, "--board", showpiece))
	}
	d.publish("themes.png", "3x", themes...)
}
