package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tilewise/internal/base/refusal"
	"tilewise/internal/base/textfile"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

const (
	// Extension ends the name of a record's file.
	Extension = ".tilewise"
	// MaxFileSize leaves room for the largest record and a journal as large again.
	MaxFileSize = 64 << 20
)

var (
	errCutShort  = refusal.New("refusal.cut")
	errNotRecord = refusal.New("refusal.not_record")

	nullField  = regexp.MustCompile(`[{,]\s*"(\w+)"\s*:\s*null`)
	nullChance = regexp.MustCompile(`([{,]\s*"four_chance"\s*:\s*)null`)
)

// version is a record as one file has it.
type version struct {
	play.Record
	History history `json:"history,omitempty"`
	// Rescued marks a game that was saved elsewhere because its data folder could not be written.
	Rescued bool `json:"rescued,omitempty"`
	// Open marks a spare whose game was still in play.
	Open bool `json:"open,omitempty"`
}

// isBare reports whether it is a deal that nobody has played, and so no loss.
func (v *version) isBare() bool { return len(v.Moves) == 0 && v.Start.Dealt }

// savedEdit is an edit as a file has it.
type savedEdit struct {
	play.Edit
	// Sitting is set on the first edit of one.
	Sitting string `json:"sitting,omitempty"`
}

// File is a record that has been replayed.
type File struct {
	Game *play.Game
	// Warning names something that was read, but may not mean what it was taken to.
	Warning error
	// Rescued marks the player's own game, which its data folder could not take.
	Rescued bool
	history history
}

func (f *File) version() *version {
	return &version{Record: f.Game.Record().Clone(), History: f.history}
}

// Decode replays a record in UTF-8, and refuses one that is not whole.
func Decode(text []byte) (*File, error) {
	file, err := decode(text)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Encode returns a record as its file holds it.
func Encode(record *play.Record) ([]byte, error) { return jsonLines(version{Record: *record}) }

// decode returns the game up to a faulty edit, along with the error, if its checkpoint is sound.
func decode(text []byte) (*File, error) {
	file, err := replay(text, math.MaxInt)
	null := firstNull(text)
	switch {
	case null == "" || errors.Is(err, play.ErrNewer):
	case nullChance.Match(text):
		return decodeWithNullChance(text, file, err)
	case file != nil:
		file.Warning = refusal.New("refusal.null").Quoting(null)
	}
	return file, err
}

func firstNull(text []byte) (field string) {
	if !bytes.Contains(text, []byte("null")) {
		return "" // This is many times faster than the pattern.
	}
	if match := nullField.FindSubmatch(text); match != nil {
		return string(match[1])
	}
	return ""
}

// decodeWithNullChance keeps to a chance of 0, unless only the standard one gives the stated boards.
func decodeWithNullChance(text []byte, asZero *File, err error) (*File, error) {
	warning := refusal.New("refusal.null_chance")
	if err == nil {
		asZero.Warning = warning.With("Value", "0")
		return asZero, nil
	}
	standard := strconv.FormatFloat(twenty48.StandardFourChance, 'g', -1, 64)
	file, err := replay(nullChance.ReplaceAll(text, []byte("${1}"+standard)), math.MaxInt)
	if file != nil {
		file.Warning = warning.With("Value", standard)
	}
	return file, err
}

// replay returns the game as far as its edits are sound, up to a number of them, and the fault that stopped it.
func replay(text []byte, edits int) (*File, error) {
	head, decoder, err := decodeCheckpoint(text)
	if err != nil {
		return nil, err
	}
	game, err := play.Restore(head.Record)
	if err != nil {
		return nil, err
	}
	file := &File{Game: game, Rescued: head.Rescued, history: head.History}
	for i := range edits {
		edit, err := decodeEdit(decoder)
		if edit == nil {
			return file, err
		}
		if err := game.ApplyEdit(edit.Edit); err != nil {
			sound, _ := replay(text, i)
			return sound, err
		}
		file.history = file.history.after(edit.Sitting)
	}
	return file, nil
}

// skim returns a record as it states itself, with no replay. It is nil if only a replay can make sense of it.
func skim(text []byte) *version {
	head, decoder, err := decodeCheckpoint(text)
	if err != nil || firstNull(text) != "" {
		return nil
	}
	for {
		edit, err := decodeEdit(decoder)
		switch {
		case edit == nil && err == nil:
			return head
		case edit == nil || !head.Fits(edit.Edit):
			return nil
		}
		head.Apply(edit.Edit)
		head.History = head.History.after(edit.Sitting)
	}
}

func decodeCheckpoint(text []byte) (head *version, rest *json.Decoder, err error) {
	text = bytes.TrimRight(text, "\x00") // A power cut can leave zeros where the end should be.
	head, rest = &version{}, json.NewDecoder(bytes.NewReader(text))
	if err := rest.Decode(head); err != nil || head.Format != head.RecordFormat() {
		return nil, nil, whyNot(text, formatOf(text), cmp.Or(err, error(errNotRecord)))
	}
	if len(head.History) == 0 {
		head.History = historyOf(text[:rest.InputOffset()])
	}
	return head, rest, nil
}

// formatOf returns the format that this version would give to the record in a text.
func formatOf(text []byte) int {
	if bytes.Contains(text, []byte(`"given"`)) {
		return play.GivenFormat
	}
	return play.Format
}

// decodeEdit returns nil at the end of the file, too.
func decodeEdit(decoder *json.Decoder) (*savedEdit, error) {
	edit := &savedEdit{}
	switch err := decoder.Decode(edit); {
	case errors.Is(err, io.EOF):
		return nil, nil
	case err != nil:
		return nil, explain(err)
	}
	return edit, nil
}

// whyNot says why a text is not of a format. It looks at the number first, as a newer format may give any
// field a new shape.
func whyNot(text []byte, format int, cause error) error {
	var stated struct {
		Format int `json:"format"`
	}
	err := json.NewDecoder(bytes.NewReader(text)).Decode(&stated)
	wrong, isWrongKind := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err != nil && (!isWrongKind || wrong.Field != ""):
		return explain(err)
	case stated.Format < 1:
		return errNotRecord
	case stated.Format > format:
		return play.ErrNewer
	}
	return explain(cause)
}

// explain puts an error of the JSON decoder into a player's words.
func explain(err error) error {
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		return refusal.New("refusal.syntax").Number("Byte", int(syntax.Offset))
	}
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is && wrong.Field != "" {
		return refusal.New("refusal.field").Quoting(wrong.Field[strings.LastIndex(wrong.Field, ".")+1:])
	}
	if wrong, is := errors.AsType[*time.ParseError](err); is {
		return refusal.New("refusal.time").Quoting(wrong.Value)
	}
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errCutShort
	case errors.As(err, new(*refusal.Error)):
		return err
	}
	return refusal.New("refusal.value")
}

// jsonLines returns each value on a line of its own.
func jsonLines[T version | savedEdit | index | Review](values ...T) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return nil, err
		}
	}
	return textfile.EscapeControls(text.Bytes()), nil
}
