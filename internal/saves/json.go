package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"time"

	"tilewise/internal/base/refusal"
	"tilewise/internal/base/textfile"
	"tilewise/logic/play"
)

// The refusals of a file that is not what its name says.
var (
	ErrCutShort  = refusal.New("refusal.cut")
	ErrNotRecord = refusal.New("refusal.not_record")
)

// Line takes the results of json.Marshal, and returns them as a line of a file.
func Line(value []byte, err error) ([]byte, error) {
	return append(textfile.EscapeControls(value), '\n'), err
}

// WhyNotOfFormat says why a text could not be read as JSON of a format. It looks at the number of the format
// first, as a newer one may give any field a new shape.
func WhyNotOfFormat(text []byte, format int, cause error) error {
	var stated struct {
		Format int `json:"format"`
	}
	err := json.NewDecoder(bytes.NewReader(text)).Decode(&stated)
	wrong, isWrongKind := errors.AsType[*json.UnmarshalTypeError](err)
	isNoObject := isWrongKind && wrong.Field == ""
	switch {
	case err != nil && !isNoObject:
		return Explain(err)
	case stated.Format < 1:
		return ErrNotRecord
	case stated.Format > format:
		return play.ErrNewer
	}
	return Explain(cause)
}

// Explain turns an error of the JSON decoder into one that a player can be told.
func Explain(err error) error {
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
		return ErrCutShort
	case errors.As(err, new(*refusal.Error)):
		return err
	}
	return refusal.New("refusal.value")
}
