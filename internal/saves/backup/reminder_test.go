package backup

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/base/storage"
)

func TestABackupIsOfferedAfterSomeGamesAndThenOnlyNowAndThen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := Reminder{Files: &storage.Memory{}, Dir: "data"}
		isFirst, isDue := r.NoteEnding()
		assert.True(t, isFirst && !isDue)
		var offers []int
		for game := 2; game <= 30; game++ {
			time.Sleep(12 * time.Hour)
			isFirst, isDue = r.NoteEnding()
			assert.False(t, isFirst)
			if isDue {
				offers = append(offers, game)
			}
			if game == 16 {
				r.Restart()
			}
		}
		assert.Equal(t, []int{3, 13, 26}, offers)
	})
}
