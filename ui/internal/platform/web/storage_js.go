package web

import "tilewise/internal/base/browser"

// IsStorageLasting reports whether the browser has agreed to keep the site's storage. It is for a job.
func IsStorageLasting() bool { return askStorage("persisted") }

// AskForLastingStorage reports whether the browser agrees now. It is for a job, as the player may be asked.
func AskForLastingStorage() bool { return askStorage("persist") }

// askStorage returns false where the browser has no storage manager to ask, as over plain HTTP.
func askStorage(question string) bool {
	manager := window.Get("navigator").Get("storage")
	if !manager.Truthy() || !manager.Get(question).Truthy() {
		return false
	}
	answer, err := browser.Await(manager.Call(question))
	return err == nil && answer.Truthy()
}

// IsSafarisApp reports whether Safari has opened the page as an app of its own, from the home screen or the Dock.
func IsSafarisApp() bool { return window.Get("navigator").Get("standalone").Truthy() }
