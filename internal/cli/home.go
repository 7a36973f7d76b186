package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tilewise/internal/base/storage"
)

var inHome = regexp.MustCompile(`^(--[\w-]+=)?(~(?:[/\\].*)?)$`)

// withHome writes out the home folder in each path that begins with ~. Windows's shells leave that to the
// program, and so does any shell after a "=". A path that exists as it is written stays, as games may be there.
func withHome(args []string) []string {
	home, err := os.UserHomeDir()
	if err != nil {
		return args
	}
	args = slices.Clone(args)
	for i, arg := range args {
		parts := inHome.FindStringSubmatch(arg)
		if parts == nil {
			continue
		}
		flag, path := parts[1], parts[2]
		if _, err := storage.System().Stat(path); err != nil {
			args[i] = flag + filepath.Join(home, strings.TrimPrefix(path, "~"))
		}
	}
	return args
}
