package recordfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"

	"tilewise/internal/saves"
	"tilewise/logic/play"
)

// Only a replay finds a changed seed or move, and that takes several times as long as reading the record. So a
// checkpoint ends in a checksum of itself, and a list of games replays only those that do not match theirs.
const checkField = `,"check":"`

// Export returns a record as a file to pass on, which has no history and no checksum.
func Export(record *play.Record) ([]byte, error) { return saves.Line(json.Marshal(record)) }

// Encode returns the copy as one checkpoint.
func (c *Copy) Encode() ([]byte, error) {
	fields, err := c.fields()
	return append(fields, endingFor(fields)...), err
}

// Rescue returns the copy as a file for somewhere else, when its data folder cannot take it.
func (c *Copy) Rescue() []byte {
	rescued := *c
	rescued.Rescued = true
	text, _ := rescued.fields() // A record that has been played can be written.
	return append(text, "}\n"...)
}

// fields returns the checkpoint without its closing brace.
func (c *Copy) fields() ([]byte, error) {
	text, err := saves.Line(json.Marshal(c))
	return append(bytes.TrimSuffix(text, []byte("}\n")), c.unknown...), err
}

// EncodeEdits returns the lines to append to a file.
func EncodeEdits(edits []Edit) (text []byte, err error) {
	for _, edit := range edits {
		line, err := saves.Line(json.Marshal(edit))
		if err != nil {
			return nil, err
		}
		text = append(text, line...)
	}
	return text, nil
}

func endingFor(fields []byte) string {
	return fmt.Sprintf("%s%08x\"}\n", checkField, crc32.ChecksumIEEE(fields))
}

// IsAsWritten reports whether a file is one checkpoint, byte for byte as Encode left it.
func IsAsWritten(data []byte) bool {
	at := bytes.LastIndex(data, []byte(checkField))
	return at >= 0 && string(data[at:]) == endingFor(data[:at])
}

// CheckpointSize returns the length of a file's first line. It is 0 if nothing may be appended to the file,
// as an editor has saved it in another layout or encoding.
func CheckpointSize(data []byte) int64 {
	if !bytes.HasPrefix(data, []byte(`{"`)) || !bytes.HasSuffix(data, []byte("}\n")) {
		return 0
	}
	return int64(bytes.IndexByte(data, '\n'))
}
