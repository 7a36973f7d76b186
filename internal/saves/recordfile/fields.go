package recordfile

import (
	"bytes"
	"encoding/json"

	"tilewise/internal/saves"
)

// A later version may add a field to a checkpoint without raising the format. This one carries such fields along,
// so that two machines with different versions can share a game.

// mostUnknown is how many bytes of them are carried. More are junk, and could push a record past MaxSize.
const mostUnknown = 64 << 10

// unknownFields is their JSON, with a comma before each.
type unknownFields string

// checkpoint has all the fields that this version knows.
type checkpoint struct {
	*Copy
	Check json.RawMessage `json:"check"`
}

// decodeKnown fails at a field that this version does not know.
func decodeKnown(text []byte, into *Copy) (*json.Decoder, error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder, decoder.Decode(&checkpoint{Copy: into})
}

// unknownIn takes a checkpoint that is sound JSON.
func unknownIn(text []byte) (fields unknownFields) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	_, _ = decoder.Token() // The opening brace.
	for seen := 0; decoder.More() && seen < mostFields; seen++ {
		token, _ := decoder.Token()
		name, _ := token.(string)
		var value json.RawMessage
		if decoder.Decode(&value) != nil || isKnown(name) || len(fields)+len(name)+len(value) > mostUnknown {
			continue
		}
		object, _ := saves.Line(json.Marshal(map[string]json.RawMessage{name: value}))
		fields += "," + unknownFields(object[len("{"):len(object)-len("}\n")])
	}
	return fields
}

func isKnown(field string) bool {
	object, _ := json.Marshal(map[string]json.RawMessage{field: nil})
	_, err := decodeKnown(object, &Copy{})
	return err == nil
}

// nullFields returns the names of those that are null, as far as a text is JSON.
func nullFields(text []byte) (names []string) {
	if !bytes.Contains(text, []byte("null")) {
		return nil // This is many times faster than reading it.
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	for name := ""; len(names) < mostFields; {
		token, err := decoder.Token()
		if err != nil {
			break
		}
		if token == nil && name != "" {
			names = append(names, name)
		}
		name, _ = token.(string)
	}
	return names
}
