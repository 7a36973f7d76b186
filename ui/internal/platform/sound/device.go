package sound

import (
	"io"
	"time"
)

// A device is given frames of one little-endian float32 for each channel.
const (
	SampleRate = 48000
	Channels   = 2

	sampleBytes = 4
	frameBytes  = Channels * sampleBytes
)

const (
	// ReadAheadBytes is how much a device should read before it is needed.
	ReadAheadBytes = int(readAhead*SampleRate/time.Second) * frameBytes

	// latency is how long a sample takes from the mixer to the ear. Cues begin that much early.
	latency = DeviceBuffer + readAhead
)

// Device is a loudspeaker that reads a stream for as long as it is not suspended.
type Device interface {
	Suspend() error
	Resume() error
}

// Opener returns a device for a stream that never ends. It may take long.
type Opener func(stream io.Reader) (Device, error)
