//go:build android && !oboe

package sound

// Supported is false, as Android has a device only with the tag oboe.
const Supported = false
