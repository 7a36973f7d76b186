//go:build !android

package host

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheScalingIsTheDPIOfTheDesktopsText(t *testing.T) {
	for resources, want := range map[string]float32{
		"Xft.dpi:\t96\n": 1,
		"Xcursor.size:\t48\nXft.dpi:\t192\nXft.hinting:\t1\n": 2,
		"Xft.dpi: 144.0":        1.5,
		"":                      0,
		"Emacs.Xft.dpi:\t192\n": 0,
		"Xft.dpi:\t0\n":         0,
		"Xft.dpi:\t-1\n":        0,
		"Xft.dpi:\t196608\n":    0,
	} {
		assert.InDelta(t, want, scalingIn([]byte(resources)), 0, resources)
	}
}
