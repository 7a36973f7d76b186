//go:build ci || android

package speaker

import (
	"errors"
	"io"

	"tilewise/ui/internal/platform/sound"
)

// Open finds no device. Unit tests must open none, and on Android oto needs C++ that no build has tried.
func Open(io.Reader) (sound.Device, error) { return nil, errors.ErrUnsupported }
