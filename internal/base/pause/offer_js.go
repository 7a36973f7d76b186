package pause

import (
	"sync"
	"syscall/js"
	"time"

	"tilewise/internal/base/browser"
)

// turn is how long all goroutines together may keep the page waiting. It leaves half a frame for drawing.
const turn = 8 * time.Millisecond

// The one thread guards these.
var (
	turnBegan time.Time
	// resumed is nil unless a pause has begun. The page goes on only once every goroutine waits.
	resumed chan struct{}
)

// port ends a pause by a message, as a timer waits 4 ms, and a second in a hidden tab.
var port = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", browser.Func(func(js.Value) {
		close(resumed)
		resumed, turnBegan = nil, time.Now()
	}))
	return channel.Get("port2")
})

// Offer is for each millisecond or so of long work. It waits for the page if Go has had its turn.
func Offer() {
	if time.Since(turnBegan) < turn {
		return
	}
	if resumed == nil {
		resumed = make(chan struct{})
		port().Call("postMessage", nil)
	}
	<-resumed
}
