package sound

import "time"

// DeviceBuffer is how much sound the system is asked to hold. It is the least that Oboe grants.
const DeviceBuffer = 8 * time.Millisecond

// readAhead must cover all that a device takes at once. Oto takes three of Oboe's buffers, and each is 40 ms on
// an output that has no low latency, such as Bluetooth.
const readAhead = 3 * 40 * time.Millisecond
