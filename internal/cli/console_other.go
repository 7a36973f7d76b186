//go:build !windows

package cli

func attachConsole() {}
