package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"tilewise/internal/textfile"
	"tilewise/logic/play"
)

const (
	// Extension ends the name of a record's file.
	Extension = ".tilewise"
	// MaxFileSize leaves room for the largest record and a journal as large again.
	MaxFileSize = 64 << 20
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

// Decode is ReadFile for text that is already in UTF-8.
func Decode(text []byte) (*play.Game, error) {
	game, err := replay(text, math.MaxInt)
	if err != nil {
		return nil, err
	}
	return game, nil
}

// Encode returns a record as its file holds it.
func Encode(record *play.Record) (*bytes.Buffer, error) { return jsonLines(*record) }

// readRecord returns the game up to the damage, along with the error, if its start is sound.
func readRecord(path string) (*play.Game, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	game, err := replay(text, math.MaxInt)
	return game, describe(path, err)
}

func readText(path string) ([]byte, error) {
	text, err := textfile.Read(path, MaxFileSize)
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
	}
	return damageError{fmt.Errorf("cannot open %s: %w", path, err)}
}

// ErrCutShort says that a file ends in the middle of a value.
var ErrCutShort = errors.New("it is cut short")

// replay returns the game as far as its edits are sound, up to a number of them, and the fault that stopped it.
func replay(text []byte, edits int) (*play.Game, error) {
	text = bytes.TrimRight(text, "\x00") // A power cut can leave zeros where the end should be.
	decoder := json.NewDecoder(bytes.NewReader(text))
	record, err := decodeVersioned[play.Record](decoder, play.Format)
	if errors.Is(err, ErrCutShort) {
		return replayStump(text), err
	} else if err != nil {
		return nil, err
	}
	game, err := play.Restore(*record)
	if err != nil {
		return nil, err
	}
	for i := range edits {
		var edit play.Edit
		switch err := decoder.Decode(&edit); {
		case errors.Is(err, io.EOF):
			return game, nil
		case errors.Is(err, io.ErrUnexpectedEOF):
			return game, ErrCutShort
		case err != nil:
			return game, err
		}
		if err := game.ApplyEdit(edit); err != nil {
			sound, _ := replay(text, i)
			return sound, err
		}
	}
	return game, nil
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
		return nil, ErrCutShort
	case json.Unmarshal(raw, &version) != nil || version.Format < 1:
		return nil, errors.New(`it is not a Tilewise file, as it has no whole number for "format"`)
	case version.Format > format:
		return nil, play.ErrNewer
	}
	value := new(T)
	return value, json.Unmarshal(raw, value)
}

// jsonLines returns each value on a line of its own.
func jsonLines[T play.Record | play.Edit | index | Review](values ...T) (*bytes.Buffer, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return nil, err
		}
	}
	return &text, nil
}
