//go:build !race

package playtest

// UnderRace reports whether the race detector is on, which makes plain computing ten times slower.
const UnderRace = false

const defaultStride = 1
