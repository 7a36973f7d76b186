//go:build linux && !ci

package web

import "cmp"

// source is a keyboard or a pointer with what it does, as both kinds of WebDriver take that.
type source struct {
	ID         string            `json:"id"`
	Type       string            `json:"type"`
	Parameters map[string]string `json:"parameters,omitempty"`
	Actions    []action          `json:"actions"`
}

type action struct {
	Type   string `json:"type"`
	Value  string `json:"value,omitempty"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Button int    `json:"button"`
}

// keyValues are WebDriver's characters for the keys that type none.
var keyValues = map[string]string{
	"Backspace": "\ue003", "Tab": "\ue004", "Enter": "\ue006", "Escape": "\ue00c", "PageDown": "\ue00f",
	"Shift": "\ue008", "Ctrl": "\ue009", "Alt": "\ue00a", "F2": "\ue032",
	"ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015",
}

func keyActions(stroke keystroke) []source {
	key := cmp.Or(keyValues[stroke.key], stroke.key)
	actions := []action{{Type: "keyDown", Value: key}, {Type: "keyUp", Value: key}}
	if modifier := keyValues[stroke.modifier]; modifier != "" {
		actions = []action{{Type: "keyDown", Value: modifier}, actions[0], actions[1], {Type: "keyUp", Value: modifier}}
	}
	return []source{{ID: "keyboard", Type: "key", Actions: actions}}
}

// pointerActions takes the kind of pointer: mouse or touch.
func pointerActions(kind string, path []point) []source {
	var actions []action
	for i, at := range path {
		actions = append(actions, action{Type: "pointerMove", X: int(at.x), Y: int(at.y)})
		if i == 0 {
			actions = append(actions, action{Type: "pointerDown"})
		}
	}
	actions = append(actions, action{Type: "pointerUp"})
	return []source{{ID: kind, Type: "pointer", Parameters: map[string]string{"pointerType": kind}, Actions: actions}}
}
