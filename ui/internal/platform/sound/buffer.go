//go:build !js && !windows && !android

package sound

import "time"

// DeviceBuffer is how much sound the system is asked to hold.
const DeviceBuffer = 32 * time.Millisecond

// readAhead must cover all that a device takes at once, which may be its whole buffer.
const readAhead = DeviceBuffer
