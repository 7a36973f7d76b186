package storage

import (
	"strings"
	"syscall/js"

	"tilewise/internal/base/browser"
)

// pocketPrefix begins the keys in localStorage. Released: never change it.
const pocketPrefix = databaseName + "/unsaved/"

// Pocket holds a few small texts by name. It is the only storage that a page can still write to as it
// closes, as it never waits. It fails in silence, being only a second chance.
type Pocket struct{}

// Put keeps a text.
func (Pocket) Put(name string, text []byte) {
	_ = browser.Try(func() { pocket().Call("setItem", pocketPrefix+name, string(text)) })
}

// Drop forgets one.
func (Pocket) Drop(name string) {
	_ = browser.Try(func() { pocket().Call("removeItem", pocketPrefix+name) })
}

// All returns the texts by their names.
func (Pocket) All() map[string][]byte {
	texts := map[string][]byte{}
	keys := js.Global().Get("Object").Call("keys", pocket())
	for i := range keys.Length() {
		key := keys.Index(i).String()
		if name, isOurs := strings.CutPrefix(key, pocketPrefix); isOurs {
			texts[name] = []byte(pocket().Get(key).String())
		}
	}
	return texts
}

func pocket() js.Value { return js.Global().Get("localStorage") }
