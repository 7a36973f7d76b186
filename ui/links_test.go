package ui

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/exchange"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens/explore"
)

func TestALinkFromABrowserIsPastedAnywhere(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 5, 77))
	a.transfer.LinkTo = func(kind, text string) string { return "https://4-you.example/2048/#" + kind + "=" + text }
	a.transfer.CopyCode(exchange.Code(playtest.Dealt(t, 6, 1234).Record().Setup))
	a.Press(input.Paste)
	a.FinishJobs()
	assert.Equal(t, playtest.Dealt(t, 6, 1234).State().String(), a.Latest().State.String())

	a.pasteText("https://games.example/tilewise/#board=2,4,8,16/0,0,0,32/0,0,0,64/0,0,2,128")
	assert.Equal(t, "2,4,8,16/0,0,0,32/0,0,0,64/0,0,2,128", a.Latest().State.String())
}

func TestALinksBoardIsExploredOrElsePlayed(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	before := a.Latest().State.String()
	examine := func(board string) {
		a.transfer.Examine(board, a.openExplore)
		a.FinishJobs()
	}
	examine("2,4,8,16/0,0,0,32/0,0,0,64/0,0,2,128")
	assert.IsType(t, &explore.Screen{}, a.window.Top())
	assert.Equal(t, before, a.Latest().State.String())

	examine("2,4,8/16")
	assert.True(t, a.ShowsNotice())

	examine("r,r,g,b,y,p/g,b,r,y,p,o/y,p,o,g,b,r/o,g,b,r,p,y/b,y,p,o,g,b/p,o,g,b,y,r")
	assert.True(t, a.ShowsGame())
	assert.Equal(t, play.Match3, a.Latest().Rules.Game)
}
