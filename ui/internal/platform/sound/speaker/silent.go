//go:build ci || (android && !oboe)

package speaker

import (
	"errors"
	"io"

	"tilewise/ui/internal/platform/sound"
)

// Open finds no device. Unit tests must open none, and on Android oto's C++ is built only on request.
func Open(io.Reader) (sound.Device, error) { return nil, errors.ErrUnsupported }
