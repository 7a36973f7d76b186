package tutor

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
)

func TestAReviewWaitsWhilePlayGoesOnAndEndsWhenItIsStopped(t *testing.T) {
	game := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 20)
	for _, isStopped := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			tutor, ended := New(Needs{}), make(chan error, 1)
			defer tutor.Stop()
			tutor.Yield()
			go func() {
				_, err := tutor.coach(tutor.open, game)
				ended <- err
			}()
			for range 100 {
				time.Sleep(restTime / 2)
				tutor.Yield()
			}
			assert.Empty(t, ended)
			if isStopped {
				tutor.Stop()
			}
			assert.Equal(t, isStopped, <-ended != nil)
		})
	}
}
