//go:build !windows

package host

import "github.com/jeandeaual/go-locale"

// Languages returns the tags of those that the player has told the system, with the favourite first.
func Languages() []string {
	tags, _ := locale.GetLocales() // With none, the app speaks English.
	return tags
}
