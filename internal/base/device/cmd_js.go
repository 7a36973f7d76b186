package device

import (
	"strings"
	"syscall/js"
)

// HasCmd reports whether Cmd takes the place of Ctrl.
func HasCmd() bool {
	return strings.Contains(js.Global().Get("navigator").Get("userAgent").String(), "Mac OS")
}
