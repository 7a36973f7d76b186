//go:build !linux

package main

func newMemory() (*memory, error) { return new(memory), nil }
