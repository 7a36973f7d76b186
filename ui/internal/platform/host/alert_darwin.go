package host

import "os/exec"

// alertScript is given its words as arguments, so that they need no quoting.
const alertScript = `on run argv
activate
display alert (item 1 of argv) message (item 2 of argv) as critical
end run`

func showAlert(text string) {
	_ = exec.Command("/usr/bin/osascript", "-e", alertScript, alertTitle, text).Start()
}
