//go:build !js

package pause

// Offer is for each millisecond or so of long work. Outside a browser it does nothing, and costs nothing.
func Offer() {}
