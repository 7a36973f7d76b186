package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// attachConsole lets a command print. The program is linked to open no console of its own, so
// it starts with no streams, other than those that were redirected.
func attachConsole() {
	const parentProcess = uintptr(^uint32(0))
	if len(os.Args) < 2 {
		return // An attached window would close with the terminal.
	}
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	for stream, device := range map[**os.File]string{&os.Stdin: "CONIN$", &os.Stdout: "CONOUT$", &os.Stderr: "CONOUT$"} {
		if _, err := (*stream).Stat(); err == nil {
			continue
		}
		if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}
