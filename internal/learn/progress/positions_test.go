package progress

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/twenty48"
)

func TestTheLastMarkOfABoardDecidesAndItsNameOutlastsDamage(t *testing.T) {
	board, err := twenty48.ParseBoard("1100000000000002")
	require.NoError(t, err)
	first, renamed := Position{board.Grid(), "First"}, Position{board.Grid(), `A "}{" b`}
	at := func(second int64) time.Time { return time.Unix(second, 0).UTC() }
	log := Log{}.With(renamed.Mark(true, at(2)), first.Mark(true, at(1)))
	assert.Equal(t, []Position{renamed}, log.Positions())
	assert.Empty(t, log.With(first.Mark(false, at(3))).Positions())
	assert.Zero(t, log.Answers())

	salvaged, err := Decode(log.Encode()[1:])
	require.Error(t, err)
	assert.Equal(t, log, salvaged)
}
