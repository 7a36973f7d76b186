package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/device"
	"tilewise/internal/saves/autosave"
	"tilewise/ui/internal/screens/unsaved"
)

func (a *app) followLifecycle() {
	lifecycle := a.fyne.Lifecycle()
	lifecycle.SetOnEnteredForeground(func() { a.tasks.InTurn(a.library.GainFocus) })
	lifecycle.SetOnExitedForeground(a.leaveForeground)
	if device.IsPhone {
		lifecycle.SetOnStopped(a.saveNow)
		return
	}
	dropStopHook(lifecycle)
}

// dropStopHook leaves Fyne nothing to do as its loop ends. It would hand that to the loop itself, and then now and
// again hang or panic. Its own hook only hurries the saving of preferences, which the app does not use.
func dropStopHook(lifecycle fyne.Lifecycle) {
	if hooked, ok := lifecycle.(interface{ SetOnStoppedHookExecuted(hook func()) }); ok {
		hooked.SetOnStoppedHookExecuted(nil)
	}
}

func (a *app) leaveForeground() {
	a.leaveAt(time.Now())
	if !device.IsPhone {
		a.library.Save()
		return
	}
	a.tasks.InTurn(func() { a.library.Screen().Halt() })
	a.saveNow() // A phone may end an app in the background without another word.
}

func (a *app) leaveAt(at time.Time) {
	a.tasks.InTurn(func() {
		a.library.LoseFocus(at)
		a.keepDrill()
	})
}

// saveNow is for when no window is on show to be kept waiting. A failure shows as a notice, if one comes back.
func (a *app) saveNow() { _ = a.store.Flush() }

// askToQuit closes the window, unless that would lose moves.
func (a *app) askToQuit() {
	a.library.Secure(func(files []autosave.Unsaved, cause error) {
		if len(files) == 0 {
			a.fyne.Quit()
			return
		}
		if _, asking := a.window.Top().(*unsaved.Screen); asking {
			a.window.Back()
		}
		trouble := unsaved.Trouble{
			Cause:  cause,
			Rescue: func(saved func(dir string)) { a.transfer.Rescue(files, saved) },
		}
		for _, file := range files {
			if file.IsProgress {
				trouble.HasAnswers = true
			} else {
				trouble.Games++
			}
		}
		a.screens.unsaved().Open(trouble)
	})
}

func (a *app) quitAnyway() {
	a.givenUp = true
	a.fyne.Quit()
}

func (a *app) close() error {
	a.saveNow() // A logout may not wait for the jobs to end.
	a.tasks.Stop()
	a.window.Close(a.launch.Files, a.launch.DataDir) // Its screens cancel their jobs.
	a.tasks.Wait()
	a.settings.Close()
	if err := a.library.Close(); err != nil && !a.givenUp {
		return err
	}
	return nil
}
