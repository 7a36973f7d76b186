// Package textfile reads text as editors save it.
package textfile

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// TooLargeError says that a file is over its limit, in bytes.
type TooLargeError int64

func (limit TooLargeError) Error() string {
	return fmt.Sprintf("it is larger than %d MB", limit>>20)
}

// Decode returns r as UTF-8, without a byte-order mark.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Read returns a file as UTF-8, and reads no further than limit bytes to refuse a longer one.
func Read(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return nil, TooLargeError(limit)
	}
	return ReadAll(file, limit)
}

// ReadAll is Read for a stream.
func ReadAll(r io.Reader, limit int64) ([]byte, error) {
	raw := &io.LimitedReader{R: r, N: limit + 1}
	text, err := io.ReadAll(Decode(raw))
	if raw.N == 0 {
		return nil, TooLargeError(limit)
	}
	return text, err
}
