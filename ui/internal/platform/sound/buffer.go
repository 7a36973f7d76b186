//go:build !js

package sound

import "time"

// DeviceBuffer is how much sound the system is asked to hold.
const DeviceBuffer = 32 * time.Millisecond
