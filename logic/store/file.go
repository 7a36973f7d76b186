package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	atomicfile "github.com/natefinch/atomic"

	"tilewise/internal/textfile"
	"tilewise/logic/play"
)

const (
	recordExt = ".tilewise"
	// maxFileSize leaves room for the largest record and a journal as large again.
	maxFileSize = 64 << 20
)

// damageError is a fault in what a file holds, as opposed to a failure to read it.
type damageError struct{ error }

// ReadFile reads a record from anywhere, and refuses one that is not whole.
func ReadFile(path string) (*play.Game, error) {
	game, err := readRecord(path)
	if err != nil {
		return nil, err
	}
	return game, nil
}

// WriteFile saves a record anywhere, atomically.
func WriteFile(path string, record *play.Record) error {
	text, err := jsonLines(*record)
	if err != nil {
		return err
	}
	return atomicfile.WriteFile(path, text)
}

// readRecord returns the game up to the damage, along with the error, if only the journal is damaged.
func readRecord(path string) (game *play.Game, err error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	record, edits, err := decodeRecord(text)
	if record != nil {
		var replayErr error
		if game, replayErr = replay(record, edits); replayErr != nil {
			err = replayErr
		}
	}
	return game, describe(path, err)
}

func readText(path string) ([]byte, error) {
	text, err := textfile.Read(path, maxFileSize)
	if errors.As(err, new(textfile.TooLargeError)) {
		return nil, describe(path, err)
	}
	return text, err
}

// describe turns a fault found in a file's text into a message that names the file.
func describe(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, play.ErrNewer):
		return fmt.Errorf("cannot open %s: %w", path, err)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("it is cut short")
	}
	return damageError{fmt.Errorf("cannot open %s: %w", path, err)}
}

// decodeRecord splits a file into its checkpoint and the journal after it.
func decodeRecord(text []byte) (record *play.Record, edits []play.Edit, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	head, err := decodeVersioned[play.Record](decoder, play.Format)
	if err != nil {
		return nil, nil, err
	}
	for {
		var edit play.Edit
		if err := decoder.Decode(&edit); errors.Is(err, io.EOF) {
			return head, edits, nil
		} else if err != nil {
			return head, edits, err
		}
		edits = append(edits, edit)
	}
}

// decodeVersioned looks at the format number first, as a newer format may give any field a new shape.
func decodeVersioned[T play.Record | index](decoder *json.Decoder, format int) (*T, error) {
	var raw json.RawMessage
	var version struct {
		Format int `json:"format"`
	}
	err := decoder.Decode(&raw)
	switch syntax, isSyntax := errors.AsType[*json.SyntaxError](err); {
	case isSyntax:
		return nil, fmt.Errorf("it is not a Tilewise file, as it is not JSON: %w at byte %d", err, syntax.Offset)
	case err != nil:
		return nil, err
	case json.Unmarshal(raw, &version) != nil || version.Format < 1:
		return nil, errors.New(`it is not a Tilewise file, as it has no whole number for "format"`)
	case version.Format > format:
		return nil, play.ErrNewer
	}
	value := new(T)
	return value, json.Unmarshal(raw, value)
}

// replay returns the game as far as its edits are sound, and the fault that stopped it.
func replay(record *play.Record, edits []play.Edit) (*play.Game, error) {
	game, err := play.Restore(record.Clone())
	if err != nil {
		return nil, err
	}
	for i, edit := range edits {
		if err := game.Replay(edit); err != nil {
			sound, _ := replay(record, edits[:i])
			return sound, err
		}
	}
	return game, nil
}

// jsonLines returns each value on a line of its own.
func jsonLines[T play.Record | play.Edit | index](values ...T) (*bytes.Buffer, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return nil, err
		}
	}
	return &text, nil
}
