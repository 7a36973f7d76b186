// Package textfile reads text as editors save it.
package textfile

import (
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tilewise/internal/base/storage"
)

// Decode returns r as UTF-8, without a byte-order mark.
func Decode(r io.Reader) io.Reader { return transform.NewReader(r, toUTF8()) }

// Text is Decode for bytes.
func Text(data []byte) []byte {
	text, _, _ := transform.Bytes(toUTF8(), data) // What is not text becomes U+FFFD.
	return text
}

func toUTF8() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Unicode returns as UTF-8 a text that is that already, or else Latin-1 as Windows extends it. A replay from
// 2048verse is Latin-1 as a file and UTF-8 as a paste. A sniffer would misread one whose start is all ASCII.
func Unicode(data []byte) string {
	if !utf8.Valid(data) {
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data) // It cannot fail.
	}
	return string(data)
}

// Read returns a file of at most limit bytes as UTF-8.
func Read(files storage.Files, path string, limit int64) ([]byte, error) {
	data, err := files.Read(path, limit)
	return Text(data), err
}
