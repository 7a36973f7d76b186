//go:build linux && !ci

package web

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestALevelIsBuiltByAFingerKeptAndOpenedFromItsLink(t *testing.T) {
	const file = `probe.files().then((all) => all["/tilewise/levels/my-level.yaml"]?.includes(".~ .~ .~"))`
	tab, _, _ := begin(t, phone)
	tab.allowClipboard()
	tab.press("Shift+G", "Shift+L", "Tab", "Tab", "Tab", "Enter", "Tab", "Enter")
	tab.awaitScreens(3)
	tab.awaitRest()
	time.Sleep(time.Second) // Any sooner, the touch would pass for the second half of a double tap.
	tab.touch(point{110, 250}, point{180, 250}, point{250, 250})
	tab.await(file)
	tab.press("Ctrl+c", "Tab", "Enter")
	tab.await(`navigator.clipboard.readText().then((text) => text.includes("#level="))`)
	link := evaluate[string](tab, "navigator.clipboard.readText()")
	tab.reload()
	tab.await(file)

	friend := newBrowser(t).visit(link, laptop)
	friend.await(file)
	friend.until("it is in play", func() bool { return friend.saved().Rules.Match3.Level.ID == "my-level" })
	assert.GreaterOrEqual(t, strings.Count(friend.saved().Start.Board, "~"), 3)
}
