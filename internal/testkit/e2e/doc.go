// Package e2e drives the real binary under Xvfb with xdotool. It holds only tests.
package e2e
