package asset

import "golang.org/x/sync/errgroup"

// kept has the translations and fonts that have come. The one thread guards it.
var kept = map[string][]byte{}

// Fetch downloads translations and fonts side by side, so that they are at hand. It tries once, and nothing
// waits with it.
func Fetch(paths ...string) error {
	var downloads errgroup.Group
	for _, path := range Missing(paths...) {
		downloads.Go(func() error {
			content, err := fetch(path)
			if err == nil {
				kept[path] = content
			}
			return err
		})
	}
	return downloads.Wait()
}

// Missing returns those of some translations and fonts that are not at hand.
func Missing(paths ...string) (missing []string) {
	for _, path := range paths {
		if kept[path] == nil {
			missing = append(missing, path)
		}
	}
	return missing
}

// Read returns a translation or a font that is at hand.
func Read(path string) []byte { return kept[path] }
