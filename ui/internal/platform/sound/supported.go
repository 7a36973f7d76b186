//go:build !android || oboe

package sound

// Supported is true where package speaker has a device.
const Supported = true
