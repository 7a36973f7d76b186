package autosave

import (
	"time"

	"tilewise/internal/saves/copies"
)

// A game gets a spare when it is left. One in play gets one now and then too, as a kill leaves no time to write it.

const (
	// spareGap is the least time from one spare of a game in play to the next.
	spareGap = 2 * time.Second
	// spareGapPerMove keeps the bytes that are written each second from growing with the game.
	spareGapPerMove = 200 * time.Microsecond
)

// spareState is how a journal's spare stands.
type spareState struct {
	// lags is true while it lacks some edit.
	lags      bool
	notBefore time.Time
	// isFinal is true once it has been written after the game was left.
	isFinal bool
}

func (j *Journal) lacksSpare() bool { return j.spare.lags && !j.isClosed && !j.copy.IsUnplayed() }

func (j *Journal) isDueASpare() bool {
	if j.isClosed {
		return j.hasSitting && !j.spare.isFinal
	}
	return j.lacksSpare() && !time.Now().Before(j.spare.notBefore)
}

func (j *Journal) writeSpare() {
	gap := spareGap + time.Duration(len(j.copy.Moves))*spareGapPerMove
	j.spare = spareState{notBefore: time.Now().Add(gap), isFinal: j.isClosed}
	if !j.copy.IsUnplayed() {
		spare := *j.copy
		spare.Open = !j.isClosed
		copies.WriteSpare(j.folder, &spare)
	}
}
