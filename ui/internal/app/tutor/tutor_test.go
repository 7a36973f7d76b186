package tutor

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/tasks"
)

func TestAReviewWaitsWhilePlayGoesOnAndEndsWhenItIsStopped(t *testing.T) {
	game := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 20)
	for _, isStopped := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			runner := tasks.NewRunner(nil)
			defer runner.Stop()
			tutor, ended := New(Needs{Tasks: runner}), make(chan error, 1)
			tutor.Yield()
			go func() {
				_, err := tutor.coach(runner.Context(), game)
				ended <- err
			}()
			for range 100 {
				time.Sleep(restTime / 2)
				tutor.Yield()
			}
			assert.Empty(t, ended)
			if isStopped {
				runner.Stop()
			}
			assert.Equal(t, isStopped, <-ended != nil)
		})
	}
}
