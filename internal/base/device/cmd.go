//go:build !js

package device

import "runtime"

// HasCmd reports whether Cmd takes the place of Ctrl.
func HasCmd() bool { return runtime.GOOS == "darwin" }
