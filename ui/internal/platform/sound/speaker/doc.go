// Package speaker opens the system's sound device. It is the only package that links oto.
package speaker
