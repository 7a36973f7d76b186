// Package textfile reads text as editors save it.
package textfile

import (
	"bytes"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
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

// Unicode returns as UTF-8 a text that is that already, or else Latin-1 as Windows extends it.
func Unicode(data []byte) string {
	// The library goes by a short sample, and passes over its last character. ASCII tells it nothing.
	const sampleSize = 1024
	telling := bytes.TrimLeftFunc(data, func(r rune) bool { return r < utf8.RuneSelf })
	sample := slices.Concat(telling[:min(len(telling), sampleSize)], []byte("\n"))
	encoding, _, _ := charset.DetermineEncoding(sample, "")
	text, _ := encoding.NewDecoder().Bytes(data) // Neither can fail.
	return string(text)
}

// Read returns a file of at most limit bytes as UTF-8.
func Read(files storage.Files, path string, limit int64) ([]byte, error) {
	data, err := files.Read(path, limit)
	return Text(data), err
}
