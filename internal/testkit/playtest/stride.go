package playtest

import "flag"

var stride = flag.Int("stride", defaultStride, "take one in so many of the cases of each long sweep")

// Stride is the step of a test that sweeps over many like cases. It is 1 unless the race detector is on,
// and make test runs each package that uses it without that too.
func Stride() int { return max(1, *stride) }
