// Package released has only tests. They hold the exported Go names to what was released.
package released
