package sound

import "time"

// DeviceBuffer is how much sound the browser is asked to hold. It asks for more when half is left, and
// that must outlast a slow frame.
const DeviceBuffer = 64 * time.Millisecond
