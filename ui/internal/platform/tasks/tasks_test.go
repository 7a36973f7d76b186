package tasks_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/uitest"
)

type log []string

func (l *log) note(step string) func() { return func() { *l = append(*l, step) } }

func (l *log) job(step string) tasks.Job { return func() func() { return l.note(step) } }

func TestActionsWaitInTheirOrderForAnAwaitedJob(t *testing.T) {
	var done log
	thread := uitest.NewThread(t)
	runner := tasks.NewRunner(thread.Do)
	runner.InTurn(done.note("at once"))
	runner.Await(done.job("first job"))
	runner.InTurn(func() { runner.Await(done.job("second job")) })
	runner.InTurn(done.note("last"))
	assert.Equal(t, log{"at once"}, done)

	thread.Finish(runner)
	assert.Equal(t, log{"at once", "first job", "second job", "last"}, done)
}

func TestAJobBesidePlayHoldsNothingUpAndIsDroppedOnceCancelled(t *testing.T) {
	var done log
	thread := uitest.NewThread(t)
	runner := tasks.NewRunner(thread.Do)
	ctx, cancel := context.WithCancel(t.Context())
	runner.Go(t.Context(), done.job("kept"))
	runner.Go(ctx, done.job("dropped"))
	runner.InTurn(done.note("key"))
	runner.Wait()
	cancel() // Its finish is already on its way.

	thread.Finish(runner)
	assert.Equal(t, log{"key", "kept"}, done)
}

func TestAFinishNeverRunsWhileAnotherJobHasTheSession(t *testing.T) {
	var done log
	thread := uitest.NewThread(t)
	runner := tasks.NewRunner(thread.Do)
	runner.Go(t.Context(), done.job("beside"))
	runner.Wait()
	runner.Await(done.job("awaited"))

	thread.Finish(runner)
	assert.Equal(t, log{"awaited", "beside"}, done)
}

func TestNothingIsDeliveredAfterStop(t *testing.T) {
	var done log
	thread := uitest.NewThread(t)
	runner := tasks.NewRunner(thread.Do)
	runner.Go(t.Context(), done.job("beside"))
	runner.Await(done.job("awaited"))
	runner.Stop()

	thread.Finish(runner)
	assert.Empty(t, done)
}
