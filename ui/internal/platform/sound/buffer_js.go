package sound

import "time"

// DeviceBuffer is how much sound the browser is asked to hold. It asks for more when half is left, and
// that must outlast a slow frame. It is 4096 frames, as over plain HTTP only a power of two will do.
const DeviceBuffer = 4096*time.Second/SampleRate + time.Microsecond

// readAhead must cover all that a device takes at once, which may be its whole buffer.
const readAhead = DeviceBuffer
