package host

import "golang.org/x/sys/windows"

// showAlert waits for the player, as the box would close with the process.
func showAlert(text string) {
	const style = windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(alertTitle), style)
}
