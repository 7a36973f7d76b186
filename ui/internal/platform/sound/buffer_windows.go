package sound

import "time"

// DeviceBuffer is how much sound the system is asked to hold. Windows's waveOut stutters with much less.
const DeviceBuffer = 96 * time.Millisecond

// readAhead is nothing, as the device's buffers are filled straight from the stream.
const readAhead time.Duration = 0
